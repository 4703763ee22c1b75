#pragma once

#include "core/instance/layout.h"

#include <map>

namespace wadwright {

/// Tells which models the offsets table draws from each slot. Construction visits each slot at most twice, however much
/// the ranges overlap.
class SlotModels {
public:
    struct DrawnModels {
        std::optional<ModelId> model;
        std::optional<ModelId> otherModel; ///< If other models are also drawn from the slot, this is one of them.
    };

    /// Slots at or beyond `count` are ignored.
    SlotModels(std::span<const ModelRange> ranges, std::uint32_t count);

    /// Returns the slot after the last one that is drawn.
    [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(m_slots.size()); }
    [[nodiscard]] const DrawnModels& operator[](std::uint32_t slot) const { return m_slots[slot]; }
    [[nodiscard]] bool draws(ModelId model, std::uint32_t slot) const;

private:
    std::map<ModelId, std::vector<Range>> m_runs; ///< Each model's ranges are sorted and do not overlap.
    std::vector<DrawnModels> m_slots;
};

} // namespace wadwright
