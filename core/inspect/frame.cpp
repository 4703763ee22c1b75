#include "core/inspect/frame.h"

#include "core/instance/drawn_frame.h"

namespace wadwright {

std::span<const std::byte> BufferState::bytesOf(std::uint32_t element) const {
    const auto bytes = contents ? contents() : std::span<const std::byte>();
    const std::size_t size = description->elementBytes;
    return element < bytes.size() / size ? bytes.subspan(element * size, size) : std::span<const std::byte>();
}

const BatchRow* BatchTable::find(std::uint32_t batch) const {
    const auto found = rowIndices.find(batch);
    return found == rowIndices.end() ? nullptr : &rows[found->second];
}

std::uint64_t BatchTable::triangles() const {
    std::uint64_t total = 0;
    for (const BatchRow& row : rows)
        total += row.batch.triangles;
    return total;
}

std::uint64_t InstanceTable::countOf(InstanceKind kind) const {
    std::uint64_t total = 0;
    for (const ModelRange& range : ranges)
        total += range.kind == kind ? range.run.count : 0;
    return total;
}

std::string InstanceTable::nameOf(ModelId model) const {
    return modelName(modelNames, model);
}

const BufferState& Frame::operator[](BufferKind kind) const {
    constexpr std::array members{&Frame::vertices, &Frame::indices, &Frame::matrices, &Frame::joints,
                                 &Frame::modelInstances};
    return this->*members[static_cast<std::size_t>(kind)];
}

void Frame::showInstancesOf(std::shared_ptr<const FrameSnapshot> recorded) {
    snapshot = std::move(recorded);
    LayoutStructure structure = snapshot->bufferStructure();
    matrices = {std::make_shared<const BufferDescription>(std::move(structure.description)), snapshot->writes,
                snapshot->summary.bytesUploaded,
                [captured = snapshot] { return std::as_bytes(std::span(captured->buffer.matrices)); }};
    instances = std::make_shared<const InstanceTable>(structure.name, snapshot->modelNames, snapshot->buffer.ranges,
                                                      structure.staticSegment, structure.skinnedSegment);
    entityOfThing = Frame().entityOfThing;
    slotOf = [captured = snapshot](EntityId id) {
        const LiveEntity* entity = captured->find(id);
        return entity ? entity->slot : std::nullopt;
    };
    entityIn = [captured = snapshot](std::uint32_t slot) {
        const LiveEntity* entity = captured->entityIn(slot);
        return entity ? std::optional(entity->id) : std::nullopt;
    };
}

} // namespace wadwright
