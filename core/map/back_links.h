#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace wadwright {

/// Each source points at one target or none; this finds the sources of a target. Both are small numbers. The sources of
/// one target form a doubly linked list, so pointing one elsewhere takes constant time.
class BackLinks {
public:
    void set(std::uint32_t source, std::optional<std::uint32_t> target);

    [[nodiscard]] std::optional<std::uint32_t> targetOf(std::uint32_t source) const {
        const bool has = source < m_links.size() && m_links[source].target != none;
        return has ? std::optional(m_links[source].target) : std::nullopt;
    }
    /// In no particular order.
    void forEachSourceOf(std::uint32_t target, const auto& visit) const {
        for (std::uint32_t at = target < m_heads.size() ? m_heads[target] : none; at != none; at = m_links[at].next)
            visit(at);
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Link {
        std::uint32_t target = none;
        std::uint32_t previous = none;
        std::uint32_t next = none;
    };

    std::vector<Link> m_links;          ///< By source.
    std::vector<std::uint32_t> m_heads; ///< By target.
};

} // namespace wadwright
