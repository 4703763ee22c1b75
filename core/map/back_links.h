#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace wadwright {

/// A reverse index. Each source points at one target or none, and this class finds all the sources of a target. Sources
/// and targets are small integers. The sources of one target form a doubly linked list, so changing a source's target
/// takes constant time.
class BackLinks {
public:
    void set(std::uint32_t source, std::optional<std::uint32_t> target);

    [[nodiscard]] std::optional<std::uint32_t> targetOf(std::uint32_t source) const {
        const bool hasTarget = source < m_links.size() && m_links[source].target != none;
        return hasTarget ? std::optional(m_links[source].target) : std::nullopt;
    }
    /// Visits the target's sources in no particular order.
    void forEachSourceOf(std::uint32_t target, const auto& visit) const {
        for (std::uint32_t current = target < m_heads.size() ? m_heads[target] : none; current != none;
             current = m_links[current].next)
            visit(current);
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Link {
        std::uint32_t target = none;
        std::uint32_t previous = none;
        std::uint32_t next = none;
    };

    std::vector<Link> m_links;          ///< Indexed by source.
    std::vector<std::uint32_t> m_heads; ///< The first source of each target, indexed by target.
};

} // namespace wadwright
