#include "core/inspect/shared_selection.h"

#include "core/base/sorted.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/inspect/model_instance.h"
#include "core/trace/file/trace_format.h"

#include <algorithm>
#include <cstring>

namespace wadwright {
namespace {

std::optional<ModelInstance> drawListEntryAt(const Frame& frame, std::uint32_t element) {
    const auto bytes = frame.modelInstances.bytesOf(element);
    if (bytes.size() != sizeof(ModelInstance))
        return std::nullopt;
    ModelInstance instance;
    std::memcpy(static_cast<void*>(&instance), bytes.data(), bytes.size());
    return instance;
}

SharedSelection selectionOfSlot(const Frame& frame, std::uint32_t slot) {
    // Clicking a valid slot selects its entity, so the selection follows the entity when a kill moves its matrix.
    const bool isFaulty =
        frame.snapshot && std::ranges::contains(frame.snapshot->validation.faults, slot, &Fault::slot);
    const auto entity = isFaulty ? std::nullopt : frame.entityIn(slot);
    return entity ? SharedSelection{.entity = entity} : SharedSelection{.slot = slot};
}

} // namespace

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

SharedSelection SharedSelection::at(const Frame& frame, BufferKind buffer, std::uint32_t element) {
    if (buffer == BufferKind::Matrices)
        return selectionOfSlot(frame, element);
    if (const auto entry = buffer == BufferKind::DrawList ? drawListEntryAt(frame, element) : std::nullopt;
        entry && (entry->slot & ModelInstance::standIn) == 0)
        return selectionOfSlot(frame, entry->slot);
    SharedSelection selection;
    const Span* span = frame[buffer].description->spanAt(element);
    if (span && span->state == SpanState::Live && buffer == BufferKind::Joints)
        selection.model = span->owner;
    else if (span && span->state == SpanState::Live && buffer != BufferKind::DrawList)
        selection = ofSurface(span->item);
    selection.element = {buffer, {element, 1}};
    return selection;
}

SharedSelection SharedSelection::of(const Fault& fault) {
    return fault.slot ? SharedSelection{.slot = fault.slot} : SharedSelection{.entity = fault.entity};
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

SelectionMarks::SelectionMarks(const SharedSelection& selection, const Frame& frame) : model(selection.model) {
    const auto mark = [this](BufferKind kind, Range range) { ranges[static_cast<std::size_t>(kind)].push_back(range); };
    if (const Batcher* batcher = frame.batcher) {
        for (const Placement* placed : surfacesOf(selection, *batcher, *frame.extras)) {
            mark(BufferKind::Vertices, placed->vertices.shifted(batcher->vertices().base(placed->batch)));
            mark(BufferKind::Indices, placed->indices.shifted(batcher->indices().base(placed->batch)));
            batches.push_back(placed->batch);
        }
    }
    if (const BatchRow* row = selection.batch ? frame.batches->find(*selection.batch) : nullptr) {
        mark(BufferKind::Vertices, row->batch.vertices.shifted(row->batch.baseVertex));
        mark(BufferKind::Indices, row->batch.indices);
        batches.push_back(row->batch.id);
    }

    for (const ThingId thing : selection.elements.things) {
        if (const auto thingSlot = frame.entityOfThing(thing.index).and_then(frame.slotOf)) {
            mark(BufferKind::Matrices, {*thingSlot, 1});
            slot = thingSlot;
        }
    }
    if (selection.slot || selection.entity)
        slot = selection.slot.or_else([&] { return selection.entity.and_then(frame.slotOf); });
    for (const ModelRange& range : frame.instances->ranges) {
        const Range run = clipped(range.run, maxMarkedSlots);
        if (range.model == selection.model)
            mark(BufferKind::Matrices, run);
        else if (slot && run.contains(*slot))
            model = range.model;
    }
    if (slot) {
        mark(BufferKind::Matrices, clipped({*slot, 1}, maxMarkedSlots));
        for (std::uint32_t element = 0; const auto entry = drawListEntryAt(frame, element); ++element)
            if (entry->slot == *slot)
                mark(BufferKind::DrawList, {element, 1});
    }
    for (const BufferKind kind : {BufferKind::Joints, BufferKind::DrawList})
        for (const Span& span : frame[kind].description->spans)
            if (span.state == SpanState::Live && span.owner == (kind == BufferKind::Joints ? model : selection.model))
                mark(kind, span.range);

    if (selection.element && (*this)[selection.element->buffer].empty())
        mark(selection.element->buffer, selection.element->range);
    for (std::vector<Range>& list : ranges)
        list = mergeRanges(std::move(list), 0);
    sortUnique(batches);
}

} // namespace wadwright
