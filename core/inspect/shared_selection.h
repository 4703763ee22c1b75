#pragma once

#include "core/edit/selection/selection.h"
#include "core/inspect/frame.h"

namespace wadwright {

struct BufferRange {
    BufferKind buffer = BufferKind::Vertices;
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
    std::optional<EntityId> entity;     ///< An entity, whichever slot it is in.
    std::optional<std::uint32_t> slot;  ///< A matrix slot, whatever it holds.
    std::optional<BufferRange> element; ///< The buffer element that was clicked.

    [[nodiscard]] static SharedSelection ofSurface(SurfaceId id) { return ofSurfaces({id}); }
    [[nodiscard]] static SharedSelection ofSurfaces(std::vector<SurfaceId> ids);
    /// Returns a selection of whatever a buffer element belongs to.
    [[nodiscard]] static SharedSelection at(const Frame& frame, BufferKind buffer, std::uint32_t element);
    [[nodiscard]] static SharedSelection of(const Fault& fault);

    [[nodiscard]] bool empty() const { return *this == SharedSelection{}; }
    friend bool operator==(const SharedSelection&, const SharedSelection&) = default;
};

/// Returns the batched surfaces that belong to the selected surfaces, lines or sectors.
[[nodiscard]] std::vector<const Placement*> surfacesOf(const SharedSelection& selection, const Batcher& batcher,
                                                       const ExtraSurfaces& extras);

/// The buffer ranges, batches, model and slot that a selection highlights in one frame.
struct SelectionMarks {
    std::array<std::vector<Range>, allBuffers.size()> ranges; ///< Indexed by BufferKind. Each list is sorted.
    std::vector<std::uint32_t> batches;
    std::optional<ModelId> model;
    std::optional<std::uint32_t> slot;

    SelectionMarks() = default;
    SelectionMarks(const SharedSelection& selection, const Frame& frame);

    [[nodiscard]] const std::vector<Range>& operator[](BufferKind kind) const {
        return ranges[static_cast<std::size_t>(kind)];
    }
    friend bool operator==(const SelectionMarks&, const SelectionMarks&) = default;
};

} // namespace wadwright
