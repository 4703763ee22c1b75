#include "core/scene/inspection/frame_source.h"

#include "core/inspect/recorded_frame.h"

namespace wadwright {
namespace {

std::string materialName(const Level& level, const Material& material) {
    constexpr std::array blends{"opaque", "masked", "sky", "translucent"};
    static_assert(blends.size() == blendCount);
    return level.batcher().strategy() == Strategy::Merged
               ? formatted("page {}, {}", material.page, blends[std::to_underlying(material.blend)])
               : level.materials()[material.id].name;
}

template <class T>
std::shared_ptr<const T> shared(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// Lists the draws in the order in which SceneRenderer issues them, without the editor's overlays.
std::vector<DrawRow> drawRowsOf(const Scene& scene, const DrawList& list, const BatchTable& batches) {
    std::vector<DrawRow> rows;
    const auto addLevel = [&](bool isTranslucent) {
        for (const Draw& draw : list.level) {
            const BatchRow* row = batches.find(draw.batch);
            if (!row || (draw.material.blend == Blend::Translucent) != isTranslucent)
                continue;
            const Range vertices = row->batch.vertices.shifted(draw.baseVertex);
            rows.push_back({.name = row->material,
                            .pass = isTranslucent ? "translucent" : "level",
                            .triangles = draw.triangles,
                            .vertices = ElementRange{sceneBuffer::vertices, vertices.first, vertices.count},
                            .indices = ElementRange{sceneBuffer::indices, draw.indices.first, draw.indices.count},
                            .batch = draw.batch});
        }
    };
    addLevel(false);
    for (const auto& [id, instances, owner] : list.modelRuns) {
        const BakedModel& baked = id == placeholderBoxId ? placeholderBox() : scene.models()[id];
        const std::vector<ModelPart>& parts = baked.model->parts;
        for (std::size_t part = 0; part < parts.size(); ++part)
            rows.push_back({.name = parts.size() == 1 ? baked.name : formatted("{} (part {})", baked.name, part + 1),
                            .pass = "models",
                            .instances = instances.count,
                            .triangles = std::uint64_t{parts[part].indices.count} / 3 * instances.count,
                            .slots = ElementRange{sceneBuffer::drawList, instances.first, instances.count},
                            .model = owner});
    }
    for (const InstanceRun& run : list.spriteRuns)
        rows.push_back({.name = formatted("sprite page {}", run.key),
                        .pass = "sprites",
                        .instances = run.instances.count,
                        .triangles = std::uint64_t{2} * run.instances.count});
    addLevel(true);
    return rows;
}

} // namespace

BatchTable batchTableOf(const Level& level) {
    BatchTable table{std::string(nameOf(level.batcher().strategy()))};
    for (const Batch& batch : level.batcher().batches()) {
        table.rowIndices[batch.id] = table.rows.size();
        table.rows.push_back({batch, materialName(level, batch.material)});
    }
    return table;
}

const Frame& FrameSource::capture(const Scene& scene, const InspectorState& inspectorState,
                                  const std::shared_ptr<const DrawList>& drawn) {
    if (inspectorState.playback && m_frame.isRecorded && m_frame.snapshot == inspectorState.snapshot) {
        for (BufferState& buffer : m_frame.buffers)
            buffer.writes.clear();
    } else if (inspectorState.playback) {
        *this = {};
        m_frame = frameOf(inspectorState.snapshot, !inspectorState.showsTrace());
    } else {
        if (m_frame.isRecorded || m_frame.buffers.empty()) {
            *this = {};
            m_frame.isOfScene = true;
            for (BufferId id = 0; id < sceneBuffer::count; ++id)
                m_frame.buffers.push_back({.settings = settingsOfSceneBuffer(id),
                                           .fields = fieldsOfSceneBuffer(id),
                                           .uploads = UploadTotals()});
        }
        m_frame.snapshot = inspectorState.snapshot;
        captureLevel(scene);
        captureInstances(scene);
    }
    // The views draw the level as it is now, also together with the instances of a past frame.
    if (m_frame.isOfScene) {
        captureBatches(scene);
        captureDraws(scene, drawn);
    }
    return m_frame;
}

bool FrameSource::takeWrites(BufferId id, const std::function<BufferView()>& view) {
    const BufferView buffer = view();
    BufferState& state = m_frame.buffers[id];
    const bool isNew = m_cursors[id].history != buffer.log->cursor().history;
    state.writes = buffer.log->since(m_cursors[id], 0).value_or(mergeRanges({{0, buffer.capacity()}}, 0));
    const std::vector<Range> uploads = buffer.catchUp(m_cursors[id]);
    state.uploads = {uploads.size(), RangeSet(uploads).size()};
    state.bytesOf = [view](std::uint32_t element) {
        const BufferView now = view();
        const auto bytes = now.bytesOf(clipped({element, 1}, now.capacity()));
        return std::vector(bytes.begin(), bytes.end());
    };
    return isNew;
}

void FrameSource::captureBatches(const Scene& scene) {
    const Batcher& batcher = scene.level().batcher();
    m_frame.batcher = &batcher;
    m_frame.extras = &scene.level().extras();
    const std::pair state(batcher.vertices().buffer().cursor().history, batcher.layoutRevision());
    if (std::exchange(m_batchState, state) != state)
        m_frame.batches = shared(batchTableOf(scene.level()));
}

void FrameSource::captureLevel(const Scene& scene) {
    const Batcher& batcher = scene.level().batcher();
    takeWrites(sceneBuffer::indices, [&batcher] { return batcher.indices().buffer().view(); });
    const bool isNew = takeWrites(sceneBuffer::vertices, [&batcher] { return batcher.vertices().buffer().view(); });
    if (std::exchange(m_levelRevision, batcher.layoutRevision()) == batcher.layoutRevision() && !isNew)
        return;
    m_frame.buffers[sceneBuffer::vertices].description = shared(batcher.describeVertices());
    m_frame.buffers[sceneBuffer::indices].description = shared(batcher.describeIndices());
    for (const BufferId id : {sceneBuffer::vertices, sceneBuffer::indices})
        m_frame.buffers[id].owners = BufferState::Owners::Batches;
}

void FrameSource::captureInstances(const Scene& scene) {
    const ActorList& actors = scene.actors();
    m_frame.slotOf = [&actors](EntityId id) {
        return actors.handleOf(id).transform(
            [&](Handle handle) { return BufferSlot{sceneBuffer::matrices, actors.layout().slotOf(handle).value()}; });
    };
    m_frame.entityOfThing = [&scene](std::uint32_t thing) {
        return scene.actorOf({thing}).transform([&](Handle handle) { return scene.actors().find(handle)->id; });
    };
    m_frame.entityIn = [&actors](BufferSlot place) {
        const auto owner = place.buffer == sceneBuffer::matrices ? actors.layout().ownerOf(place.slot) : std::nullopt;
        return owner.transform([&](Handle handle) { return actors.find(handle)->id; });
    };
    const bool isNew = takeWrites(sceneBuffer::matrices, [&actors] { return actors.layout().matrices().view(); });
    if (std::exchange(m_instanceRevision, actors.revision()) != actors.revision() || isNew) {
        const Layout& layout = actors.layout();
        BufferState& matrices = m_frame.buffers[sceneBuffer::matrices];
        matrices.description = shared(layout.describe());
        matrices.instances = shared(InstanceTable{std::string(layout.name()),
                                                  {layout.ranges().begin(), layout.ranges().end()},
                                                  layout.segment(InstanceKind::Static),
                                                  layout.segment(InstanceKind::Skinned)});
    }
    if (takeWrites(sceneBuffer::joints, [&scene] { return scene.models().joints().view(); })) {
        m_frame.buffers[sceneBuffer::joints].description = shared(scene.models().describeJoints());
        m_frame.modelNames = shared(modelNamesOf(scene.models()));
    }
}

void FrameSource::captureDraws(const Scene& scene, const std::shared_ptr<const DrawList>& drawn) {
    if (!drawn || std::exchange(m_drawList, drawn) == drawn)
        return;
    std::vector<Draw> draws = drawn->level;
    draws.insert(draws.end(), drawn->beyondDrawLimit.begin(), drawn->beyondDrawLimit.end());
    m_frame.levelDraws = shared(std::move(draws));
    m_frame.draws =
        shared(DrawLister([&scene, drawn, batches = m_frame.batches] { return drawRowsOf(scene, *drawn, *batches); }));
    if (m_frame.isRecorded)
        return;

    BufferDescription description{.elementBytes = sizeof(ModelInstance)};
    for (const InstanceRun& run : drawn->modelRuns)
        description.append(run.instances.count, SpanState::Live, run.owner);
    // The draw list is rewritten in full for every frame, so no range of it is marked as written.
    BufferState& list = m_frame.buffers[sceneBuffer::drawList];
    list.description = shared(std::move(description));
    list.uploads = {drawn->models.empty() ? 0U : 1U, drawn->models.size()};
    list.bytesOf = [drawn](std::uint32_t element) {
        const auto bytes = element < drawn->models.size() ? std::as_bytes(std::span(&drawn->models[element], 1))
                                                          : std::span<const std::byte>();
        return std::vector(bytes.begin(), bytes.end());
    };
}

std::vector<std::string> modelNamesOf(const ModelCatalog& models) {
    std::vector<std::string> names;
    names.reserve(models.size());
    for (ModelId model = 0; model < models.size(); ++model)
        names.push_back(models[model].name);
    return names;
}

} // namespace wadwright
