#include "core/map/convert/losses.h"

#include "core/base/text.h"

namespace wadwright {

void Losses::add(const std::string& what) {
    if (const auto [entry, isNew] = m_indices.try_emplace({m_kind, what}, m_losses.size()); isNew)
        m_losses.push_back({what, formatted("{} {}", m_kind, m_index)});
    else
        ++m_losses[entry->second].more;
}

std::vector<std::string> Losses::lines() const {
    std::vector<std::string> lines;
    lines.reserve(m_losses.size());
    for (const Loss& loss : m_losses)
        lines.push_back(loss.more == 0 ? formatted("{} ({})", loss.what, loss.first)
                                       : formatted("{} ({} and {} more)", loss.what, loss.first, loss.more));
    return lines;
}

} // namespace wadwright
