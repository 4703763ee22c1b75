#pragma once

#include "core/instance/layout.h"

#include <map>

namespace wadwright {

/// Which models draw each slot. However the ranges overlap, making it visits a slot twice at most.
class SlotClaims {
public:
    struct Claim {
        std::optional<ModelId> model;
        std::optional<ModelId> rival; ///< One of any other models that draw the slot too.
    };

    /// Slots from `count` on are left out.
    SlotClaims(std::span<const ModelRange> ranges, std::uint32_t count);

    /// No slot from here on is drawn.
    [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(m_claims.size()); }
    [[nodiscard]] const Claim& operator[](std::uint32_t slot) const { return m_claims[slot]; }
    [[nodiscard]] bool draws(ModelId model, std::uint32_t slot) const;

private:
    std::map<ModelId, std::vector<Range>> m_runs; ///< Each model's are in order, and apart.
    std::vector<Claim> m_claims;
};

} // namespace wadwright
