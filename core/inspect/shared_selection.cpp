#include "core/inspect/shared_selection.h"

#include "core/geometry/surfaces/surface_id.h"

#include <algorithm>
#include <cstring>

namespace wadwright {
namespace {

SharedSelection selectionOfSlot(const Frame& frame, BufferSlot place) {
    // Clicking a valid slot selects its entity, so the selection follows the entity when a kill moves its matrix.
    const bool isFaulty =
        frame.snapshot && std::ranges::any_of(frame.snapshot->validation.faults, [place](const Fault& fault) {
            return fault.buffer == place.buffer && fault.slot == place.slot;
        });
    const auto entity = isFaulty ? std::nullopt : frame.entityIn(place);
    return entity ? SharedSelection{.entity = entity} : SharedSelection::ofSlot(place);
}

} // namespace

std::optional<ModelInstance> drawListEntryAt(const Frame& frame, std::uint32_t element) {
    const std::vector<std::byte> bytes = frame[sceneBuffer::drawList].bytesOf(element);
    if (!frame.isOfScene || bytes.size() != sizeof(ModelInstance))
        return std::nullopt;
    ModelInstance instance;
    std::memcpy(static_cast<void*>(&instance), bytes.data(), bytes.size());
    return instance;
}

SharedSelection SharedSelection::ofSurfaces(std::vector<SurfaceId> ids) {
    SharedSelection selection{.surfaces = std::move(ids)};
    const auto addOnce = [](auto& list, auto id) {
        if (!std::ranges::contains(list, id))
            list.push_back(id);
    };
    for (const SurfaceId id : selection.surfaces) {
        if (const SurfaceRef name = SurfaceRef::of(id); name.isWall())
            addOnce(selection.elements.linedefs, LinedefId{name.element});
        else
            addOnce(selection.elements.sectors, SectorId{name.element});
    }
    return selection;
}

SharedSelection SharedSelection::at(const Frame& frame, BufferId buffer, std::uint32_t element) {
    if (frame[buffer].instances)
        return selectionOfSlot(frame, {buffer, element});
    const bool isDrawList = frame.isOfScene && buffer == sceneBuffer::drawList;
    if (const auto entry = isDrawList ? drawListEntryAt(frame, element) : std::nullopt;
        entry && (entry->slot & ModelInstance::standIn) == 0)
        return selectionOfSlot(frame, {sceneBuffer::matrices, entry->slot});

    SharedSelection selection;
    if (const Span* span = frame[buffer].description->spanAt(element);
        span && span->state == SpanState::Live && !isDrawList) {
        const Allocation* allocation = frame.allocationAt(buffer, element);
        if (frame[buffer].owners == BufferState::Owners::Batches)
            selection = ofSurface(span->item);
        else if (frame[buffer].owners == BufferState::Owners::Models && span->owner != noModel)
            selection.model = span->owner;
        else if (allocation && allocation->entity)
            selection.entity = allocation->entity->bits;
    }
    selection.element = {buffer, {element, 1}};
    return selection;
}

SharedSelection SharedSelection::of(const Frame& frame, const Fault& fault) {
    if (!fault.slot)
        return fault.entity || fault.model == noModel ? SharedSelection{.entity = fault.entity}
                                                      : SharedSelection{.model = fault.model};
    if (frame[fault.buffer].instances)
        return ofSlot({fault.buffer, *fault.slot});
    return {.entity = fault.kind == FaultKind::WrongJoints ? fault.entity : std::nullopt,
            .element = BufferRange{fault.buffer, {*fault.slot, 1}}};
}

std::vector<const Placement*> surfacesOf(const SharedSelection& selection, const Batcher& batcher,
                                         const ExtraSurfaces& extras) {
    std::vector<const Placement*> found;
    const auto add = [&](SurfaceId id) {
        if (const Placement* placed = batcher.find(id))
            found.push_back(placed);
    };
    if (!selection.surfaces.empty()) {
        std::ranges::for_each(selection.surfaces, add);
        return found;
    }
    for (const LinedefId line : selection.elements.linedefs)
        for (const SurfacePart part :
             {SurfacePart::Lower, SurfacePart::Middle, SurfacePart::Upper, SurfacePart::SkyWall})
            for (const bool isBack : {false, true}) {
                const SurfaceId baseSurface = SurfaceRef{line.index, part, isBack}.id();
                add(baseSurface);
                for (auto [extra, end] = extras.equal_range(baseSurface); extra != end; ++extra)
                    add(extra->second);
            }
    for (const SectorId sector : selection.elements.sectors)
        batcher.forEachSurfaceIn(sector.index, [&](const Placement& placed) { found.push_back(&placed); });
    return found;
}

} // namespace wadwright
