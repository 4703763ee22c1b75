#pragma once

#include "core/edit/selection/selection.h"
#include "core/inspect/frame.h"
#include "core/inspect/model_instance.h"

namespace wadwright {

struct BufferRange {
    BufferId buffer = 0;
    Range range;

    friend bool operator==(BufferRange, BufferRange) = default;
};

/// The selection that all views and panels share. It is stored in the terms of the view or panel where it was made, and
/// each of the others derives what to highlight.
struct SharedSelection {
    Selection elements;              ///< The selected map elements.
    std::vector<SurfaceId> surfaces; ///< If not empty, only these surfaces of the lines and sectors are selected.
    std::optional<std::uint32_t> batch;
    std::optional<ModelId> model;
    std::optional<EntityId> entity;    ///< An entity, whichever slot it is in.
    std::optional<std::uint32_t> slot; ///< A slot of `slotBuffer`, whatever it holds.
    BufferId slotBuffer = 0;
    std::optional<std::size_t> draw;    ///< The index of one of a trace's draws.
    std::optional<BufferRange> element; ///< The buffer element that was clicked.

    [[nodiscard]] static SharedSelection ofSurface(SurfaceId id) { return ofSurfaces({id}); }
    [[nodiscard]] static SharedSelection ofSurfaces(std::vector<SurfaceId> ids);
    [[nodiscard]] static SharedSelection ofSlot(BufferSlot place) {
        return {.slot = place.slot, .slotBuffer = place.buffer};
    }
    /// Returns a selection of whatever a buffer element belongs to.
    [[nodiscard]] static SharedSelection at(const Frame& frame, BufferId buffer, std::uint32_t element);
    [[nodiscard]] static SharedSelection of(const Frame& frame, const Fault& fault);

    [[nodiscard]] bool empty() const { return *this == SharedSelection{}; }
    friend bool operator==(const SharedSelection&, const SharedSelection&) = default;
};

/// Returns the batched surfaces that belong to the selected surfaces, lines or sectors.
[[nodiscard]] std::vector<const Placement*> surfacesOf(const SharedSelection& selection, const Batcher& batcher,
                                                       const ExtraSurfaces& extras);

/// Returns an entry of the scene's draw list, or nothing if the frame has no such entry.
[[nodiscard]] std::optional<ModelInstance> drawListEntryAt(const Frame& frame, std::uint32_t element);

} // namespace wadwright
