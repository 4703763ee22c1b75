#pragma once

// What the inspector shows. It reads frames and never the editor, so that anything that can make a frame can be
// inspected. Parts that did not change are shared with the frame before, and comparing pointers tells which.

#include "core/batch/batcher.h"
#include "core/instance/layout.h"

#include <memory>
#include <string>

namespace wadwright {

struct BufferFrame {
    std::shared_ptr<const BufferDescription> description = std::make_shared<BufferDescription>();
    std::vector<Range> writes; ///< What a GPU copy uploads to get here from the frame before.

    [[nodiscard]] std::uint64_t writtenBytes() const;
};

struct BatchRow {
    Batch batch;
    std::string material;
};

struct BatchTable {
    std::string strategy;
    std::vector<BatchRow> rows;

    [[nodiscard]] std::uint64_t triangles() const;
};

struct InstanceTable {
    std::string layout;
    std::vector<std::string> modelNames; ///< By ModelId.
    std::vector<ModelRange> ranges;
    Range staticSegment;
    Range skinnedSegment;

    [[nodiscard]] std::uint32_t countOf(InstanceKind kind) const;
};

struct Frame {
    BufferFrame vertices; ///< The spans of these two are owned by batches.
    BufferFrame indices;
    BufferFrame matrices; ///< The spans of these two are owned by models.
    BufferFrame joints;
    std::shared_ptr<const BatchTable> batches = std::make_shared<BatchTable>();
    std::shared_ptr<const InstanceTable> instances = std::make_shared<InstanceTable>();
};

} // namespace wadwright
