#include "core/inspect/recorded_frame.h"

#include "core/base/text.h"

namespace wadwright {
namespace {

BufferState bufferStateOf(const std::shared_ptr<const FrameSnapshot>& snapshot, BufferId id, bool isOfScene) {
    using enum BufferState::Owners;
    const DrawnBuffer& buffer = snapshot->buffer(id);
    const bool holdsInstances = buffer.settings.kind == BufferKind::Instance;
    LayoutStructure structure = snapshot->structureOf(id);
    BufferState state{.description = std::make_shared<const BufferDescription>(std::move(structure.description)),
                      .settings = buffer.settings,
                      .fields = isOfScene ? fieldsOfSceneBuffer(id) : fieldsOf(buffer.settings)};
    const auto listsSlots = [id](const DrawCall& draw) { return draw.instances.buffer == id && !draw.slots.empty(); };
    if (holdsInstances)
        state.instances = std::make_shared<const InstanceTable>(
            structure.name, snapshot->drawnRuns(id), structure.staticSegment, structure.skinnedSegment,
            std::ranges::any_of(*snapshot->renderer.draws, listsSlots));
    else if (isOfScene)
        state.owners = id == sceneBuffer::joints ? Models : Batches;
    else if (buffer.allocations)
        state.owners = Allocations;

    if (buffer.hadUpload || buffer.settings.isStaged)
        state.uploads.emplace();
    if (const BufferTraffic* traffic = snapshot->trafficOf(id)) {
        state.writes = traffic->written.ranges();
        state.changedElements = traffic->changed.size();
        if (state.uploads)
            state.uploads = {traffic->uploads.size(), traffic->uploadedElements};
    }
    state.bytesOf = [snapshot, &buffer](std::uint32_t element) -> std::vector<std::byte> {
        if (!buffer.isWritten(element))
            return buffer.elements.known.contains(element) ? buffer.elements.read({element, 1})
                                                           : std::vector<std::byte>();
        const auto bytes = std::as_bytes(std::span(&buffer.matrices[element], 1));
        return {bytes.begin(), bytes.end()};
    };
    return state;
}

std::vector<DrawRow> drawRowsOf(const FrameSnapshot& snapshot) {
    std::vector<DrawRow> rows;
    rows.reserve(snapshot.renderer.draws->size());
    for (const DrawCall& draw : *snapshot.renderer.draws) {
        const std::string model = snapshot.nameOf(draw.model);
        rows.push_back(
            {.name = draw.mesh.empty()       ? model
                     : draw.model == noModel ? std::string(draw.mesh.text())
                                             : formatted("{} ({})", model, draw.mesh.text()),
             .pass = std::string(draw.pass.empty() ? "main" : draw.pass.text()),
             .instances = draw.instanceCount(),
             .triangles = draw.triangleTotal(),
             .vertices = draw.vertices,
             .indices = draw.indices,
             .slots = draw.instancing == DrawCall::Instancing::Range ? std::optional(draw.instances) : std::nullopt,
             .gpuMilliseconds = draw.gpuMilliseconds,
             .source = std::string(draw.source.text()),
             .model = draw.model});
    }
    return rows;
}

} // namespace

Frame frameOf(const std::shared_ptr<const FrameSnapshot>& snapshot, bool isOfScene) {
    Frame frame{.isOfScene = isOfScene,
                .isRecorded = true,
                .modelNames = {snapshot, &snapshot->modelNames},
                .draws = std::make_shared<const DrawLister>([snapshot] { return drawRowsOf(*snapshot); }),
                .snapshot = snapshot};
    for (BufferId id = 0; id < snapshot->renderer.buffers.size(); ++id)
        frame.buffers.push_back(bufferStateOf(snapshot, id, isOfScene));
    frame.slotOf = [snapshot](EntityId id) {
        const LiveEntity* entity = snapshot->find(id);
        return entity && entity->slot ? std::optional(BufferSlot{entity->buffer, *entity->slot}) : std::nullopt;
    };
    frame.entityIn = [snapshot](BufferSlot place) {
        const LiveEntity* entity = snapshot->entityIn(place);
        return entity ? std::optional(entity->id) : std::nullopt;
    };
    return frame;
}

} // namespace wadwright
