#include "core/scene/frame_source.h"

namespace wadwright {
namespace {

std::string pageName(const Material& material) {
    constexpr std::array blends{"opaque", "masked", "sky"};
    return formatted("page {}, {}", material.page, blends[std::to_underlying(material.blend)]);
}

InstanceTable instanceTableOf(const Scene& scene) {
    const Layout& layout = scene.population().layout();
    InstanceTable table{.layout = std::string(layout.name()),
                        .ranges = {layout.ranges().begin(), layout.ranges().end()},
                        .staticSegment = layout.segment(InstanceKind::Static),
                        .skinnedSegment = layout.segment(InstanceKind::Skinned)};
    for (ModelId id = 0; id < scene.models().size(); ++id)
        table.modelNames.push_back(scene.models()[id].name);
    return table;
}

/// True if this is another buffer than last time, or one that was built again.
bool takeWrites(BufferFrame& frame, const BufferView& buffer, WriteCursor& cursor) {
    const bool isNew = cursor.history != buffer.log->cursor().history;
    frame.writes = buffer.catchUp(cursor);
    return isNew;
}

template <class T>
std::shared_ptr<const T> shared(T value) {
    return std::make_shared<const T>(std::move(value));
}

} // namespace

BatchTable batchTableOf(const Level& level) {
    const Batcher& batcher = level.batcher();
    BatchTable table{std::string(nameOf(batcher.strategy()))};
    for (const Batch& batch : batcher.batches())
        table.rows.push_back({batch, batcher.strategy() == Strategy::Merged
                                         ? pageName(batch.material)
                                         : level.materials()[batch.material.id].name});
    return table;
}

const Frame& FrameSource::capture(const Scene& scene) {
    const Batcher& batcher = scene.level().batcher();
    takeWrites(m_frame.indices, batcher.indices().buffer().view(), m_indices);
    if (takeWrites(m_frame.vertices, batcher.vertices().buffer().view(), m_vertices) ||
        m_batchRevision != batcher.layoutRevision()) {
        m_batchRevision = batcher.layoutRevision();
        m_frame.vertices.description = shared(batcher.describeVertices());
        m_frame.indices.description = shared(batcher.describeIndices());
        m_frame.batches = shared(batchTableOf(scene.level()));
    }

    const Population& population = scene.population();
    if (takeWrites(m_frame.matrices, population.layout().matrices().view(), m_matrices) ||
        m_instanceRevision != population.revision()) {
        m_instanceRevision = population.revision();
        m_frame.matrices.description = shared(population.layout().describe());
        m_frame.instances = shared(instanceTableOf(scene));
    }

    if (takeWrites(m_frame.joints, scene.models().joints().view(), m_joints))
        m_frame.joints.description = shared(scene.models().describeJoints());
    return m_frame;
}

} // namespace wadwright
