#include "core/scene/inspection/frame_source.h"

namespace wadwright {
namespace {

std::string pageName(const Material& material) {
    constexpr std::array blends{"opaque", "masked", "sky", "translucent"};
    static_assert(blends.size() == blendCount);
    return formatted("page {}, {}", material.page, blends[std::to_underlying(material.blend)]);
}

InstanceTable instanceTableOf(const Scene& scene) {
    const Layout& layout = scene.actors().layout();
    InstanceTable table{.layout = std::string(layout.name()),
                        .ranges = {layout.ranges().begin(), layout.ranges().end()},
                        .staticSegment = layout.segment(InstanceKind::Static),
                        .skinnedSegment = layout.segment(InstanceKind::Skinned)};
    for (ModelId id = 0; id < scene.models().size(); ++id)
        table.modelNames.push_back(scene.models()[id].name);
    return table;
}

/// Records the writes since `cursor` in `frame`. Returns true if the buffer has been replaced or rebuilt since the last
/// call.
bool takeWrites(BufferState& frame, const BufferView& buffer, WriteCursor& cursor) {
    const bool isNew = cursor.history != buffer.log->cursor().history;
    frame.writes = buffer.log->since(cursor, 0).value_or(mergeRanges({{0, buffer.capacity()}}, 0));
    frame.uploadedBytes = buffer.bytesToCatchUp(cursor);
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
    for (const Batch& batch : batcher.batches()) {
        table.rowIndices[batch.id] = table.rows.size();
        table.rows.push_back({batch, batcher.strategy() == Strategy::Merged
                                         ? pageName(batch.material)
                                         : level.materials()[batch.material.id].name});
    }
    return table;
}

const Frame& FrameSource::capture(const Scene& scene, const InspectorState& inspectorState,
                                  const std::shared_ptr<const DrawList>& drawn) {
    // The matrix cursor becomes invalid when the source switches between the live scene and a recording.
    if (std::exchange(m_showsRecording, inspectorState.playback != nullptr) != (inspectorState.playback != nullptr))
        m_matrixCursor = {};
    if (inspectorState.showsLevel()) {
        captureLevel(scene);
    } else if (m_frame.batcher) {
        *this = {};
        m_showsRecording = true;
    }
    if (!inspectorState.playback) {
        captureInstances(scene);
        m_frame.snapshot = inspectorState.snapshot;
    } else if (m_frame.snapshot != inspectorState.snapshot || m_matrixCursor == WriteCursor{}) {
        m_frame.showInstancesOf(inspectorState.snapshot);
        // The joint buffer's owners are model ids of our catalog, which do not match another engine's ids.
        if (!inspectorState.playback->traceTransform.isFromThisScene) {
            m_frame.joints = {};
            m_jointCursor = {};
        }
        m_matrixCursor = inspectorState.playback->matrices.cursor();
    } else {
        m_frame.matrices.writes.clear();
    }
    captureDraws(drawn);
    return m_frame;
}

void FrameSource::captureLevel(const Scene& scene) {
    const Batcher& batcher = scene.level().batcher();
    m_frame.batcher = &batcher;
    m_frame.extras = &scene.level().extras();
    m_frame.vertices.contents = [&batcher] { return batcher.vertices().buffer().view().bytes; };
    m_frame.indices.contents = [&batcher] { return batcher.indices().buffer().view().bytes; };
    takeWrites(m_frame.indices, batcher.indices().buffer().view(), m_indexCursor);
    if (takeWrites(m_frame.vertices, batcher.vertices().buffer().view(), m_vertexCursor) ||
        m_batchRevision != batcher.layoutRevision()) {
        m_batchRevision = batcher.layoutRevision();
        m_frame.vertices.description = shared(batcher.describeVertices());
        m_frame.indices.description = shared(batcher.describeIndices());
        m_frame.batches = shared(batchTableOf(scene.level()));
    }
}

void FrameSource::captureInstances(const Scene& scene) {
    const ActorList& actors = scene.actors();
    m_frame.matrices.contents = [&actors] { return actors.layout().matrices().view().bytes; };
    m_frame.slotOf = [&actors](EntityId id) {
        return actors.handleOf(id).transform([&](Handle handle) { return actors.layout().slotOf(handle).value(); });
    };
    m_frame.entityOfThing = [&scene](std::uint32_t thing) {
        return scene.actorOf({thing}).transform([&](Handle handle) { return scene.actors().find(handle)->id; });
    };
    m_frame.entityIn = [&actors](std::uint32_t slot) {
        return actors.layout().ownerOf(slot).transform([&](Handle handle) { return actors.find(handle)->id; });
    };
    if (takeWrites(m_frame.matrices, actors.layout().matrices().view(), m_matrixCursor) ||
        m_instanceRevision != actors.revision()) {
        m_instanceRevision = actors.revision();
        m_frame.matrices.description = shared(actors.layout().describe());
        m_frame.instances = shared(instanceTableOf(scene));
    }
    m_frame.joints.contents = [&scene] { return scene.models().joints().view().bytes; };
    if (takeWrites(m_frame.joints, scene.models().joints().view(), m_jointCursor))
        m_frame.joints.description = shared(scene.models().describeJoints());
}

void FrameSource::captureDraws(const std::shared_ptr<const DrawList>& drawn) {
    if (!drawn || std::exchange(m_drawList, drawn) == drawn)
        return;
    BufferDescription description{.elementBytes = sizeof(ModelInstance)};
    for (const InstanceRun& run : drawn->modelRuns)
        description.append(run.instances.count, SpanState::Live, run.owner);
    // The draw list is rewritten in full for every frame, so no range of it is marked as written.
    m_frame.modelInstances = {.description = shared(std::move(description)),
                              .uploadedBytes = std::span(drawn->models).size_bytes(),
                              .contents = [drawn] { return std::as_bytes(std::span(drawn->models)); }};
    std::vector<Draw> draws = drawn->level;
    draws.insert(draws.end(), drawn->beyondDrawLimit.begin(), drawn->beyondDrawLimit.end());
    m_frame.draws = shared(std::move(draws));
}

} // namespace wadwright
