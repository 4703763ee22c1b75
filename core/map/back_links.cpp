#include "core/map/back_links.h"

namespace wadwright {

void BackLinks::set(std::uint32_t source, std::optional<std::uint32_t> target) {
    if (targetOf(source) == target)
        return;
    if (source >= m_links.size())
        m_links.resize(std::size_t{source} + 1);
    Link& link = m_links[source];
    if (link.target != none)
        (link.previous == none ? m_heads[link.target] : m_links[link.previous].next) = link.next;
    if (link.next != none)
        m_links[link.next].previous = link.previous;
    link = {};
    if (!target)
        return;

    if (*target >= m_heads.size())
        m_heads.resize(std::size_t{*target} + 1, none);
    link = {.target = *target, .next = m_heads[*target]};
    if (link.next != none)
        m_links[link.next].previous = source;
    m_heads[*target] = source;
}

} // namespace wadwright
