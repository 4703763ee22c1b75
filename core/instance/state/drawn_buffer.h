#pragma once

#include "core/instance/state/allocations.h"
#include "core/instance/state/element_store.h"
#include "core/instance/state/matrix_info.h"

namespace wadwright {

/// What happened to one buffer in one frame.
struct BufferTraffic {
    BufferId buffer = 0;
    RangeSet written;
    RangeSet changed;           ///< The written elements that got a new value.
    std::vector<Range> uploads; ///< There is one range for each call.
    std::uint64_t uploadedElements = 0;
    /// The uploaded elements that the GPU already had. This is empty if the buffer's writes are not recorded.
    std::optional<std::uint64_t> unchangedElements;
};

/// One of an engine's buffers, after all frames so far have been applied.
struct DrawnBuffer {
    std::uint32_t count = 0; ///< The buffer's size, in elements.
    /// The contents of an instance buffer. The list ends at the last written slot, which may be before `count`.
    std::vector<glm::mat4> matrices;
    std::vector<bool> written;      ///< Whether each slot of `matrices` holds a recorded matrix.
    std::vector<ModelRange> ranges; ///< The offsets table: the distinct ranges that the main pass draws.
    BufferSettings settings;
    std::vector<MatrixInfo> infos;      ///< This has one entry for each of `matrices`.
    std::vector<glm::mat4> gpuMatrices; ///< For a staged instance buffer, the matrices as they were last uploaded.
    RangeSet unrecorded;                ///< The slots that were written without their contents.
    ElementStore elements;              ///< The contents of a vertex, index or joint buffer.
    RangeSet notUploaded;               ///< For a staged buffer, the elements written since their last upload.
    RangeSet changedSinceUpload;        ///< Those of `notUploaded` that got a new value.
    std::shared_ptr<const Allocations> allocations; ///< This is null until the buffer has a heap operation.
    bool hadWrite = false;
    bool hadUpload = false;

    void configure(const BufferSettings& newSettings);
    void resize(std::uint32_t newCount);
    // These append the elements within the buffer to `touched`, and those that got a new value to `changed`.
    void write(const MatrixRun& run, std::vector<Range>& touched, std::vector<Range>& changed);
    void write(const ElementWrite& run, std::vector<Range>& touched, std::vector<Range>& changed);
    /// Takes a frame's writes and uploads from `traffic`, and fills in its totals.
    void upload(BufferTraffic& traffic);

    [[nodiscard]] bool isWritten(std::uint32_t slot) const { return slot < written.size() && written[slot]; }
    /// The slot must have been written.
    [[nodiscard]] glm::vec3 translationAt(std::uint32_t slot) const { return matrices[slot][3]; }
};

} // namespace wadwright
