#pragma once

#include "core/inspect/shared_selection.h"

namespace wadwright {

/// The buffer ranges, batches, model and slot that a selection highlights in one frame.
struct SelectionMarks {
    std::map<BufferId, std::vector<Range>> ranges; ///< Each list is sorted, and is not empty.
    std::vector<std::uint32_t> batches;
    std::optional<ModelId> model;
    std::optional<BufferSlot> slot;

    SelectionMarks() = default;
    SelectionMarks(const SharedSelection& selection, const Frame& frame);

    [[nodiscard]] const std::vector<Range>& operator[](BufferId buffer) const;

private:
    void mark(BufferId buffer, Range range);
    void markLevel(const SharedSelection& selection, const Frame& frame);
    void markInstances(const SharedSelection& selection, const Frame& frame);
    void markSceneModels(const SharedSelection& selection, const Frame& frame);
    void markTraceDraws(const SharedSelection& selection, const Frame& frame);
};

} // namespace wadwright
