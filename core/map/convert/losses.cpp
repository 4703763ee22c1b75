#include "core/map/convert/losses.h"

#include "core/base/text.h"

namespace wadwright {

void Losses::add(const std::string& message) {
    if (const auto [entry, isNew] = m_indices.try_emplace({m_kind, message}, m_losses.size()); isNew)
        m_losses.push_back({message, formatted("{} {}", m_kind, m_index)});
    else
        ++m_losses[entry->second].moreCount;
}

std::vector<std::string> Losses::lines() const {
    std::vector<std::string> lines;
    lines.reserve(m_losses.size());
    for (const Loss& loss : m_losses)
        lines.push_back(loss.moreCount == 0
                            ? formatted("{} ({})", loss.message, loss.firstElement)
                            : formatted("{} ({} and {} more)", loss.message, loss.firstElement, loss.moreCount));
    return lines;
}

} // namespace wadwright
