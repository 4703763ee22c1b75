#include "core/scene/inspection/scene_recorder.h"

#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {
namespace {

/// Returns a description in which each owner's consecutive spans are one reserved span.
BufferDescription blocksOf(const BufferDescription& description) {
    BufferDescription blocks{description.elementBytes};
    for (const Span& span : description.spans) {
        const SpanState state = span.state == SpanState::Free ? SpanState::Free : SpanState::Reserved;
        if (!blocks.spans.empty() && blocks.spans.back().state == state && blocks.spans.back().owner == span.owner)
            blocks.spans.back().range.count += span.range.count;
        else
            blocks.append(span.range.count, state, span.owner);
    }
    return blocks;
}

} // namespace

void SceneRecorder::Buffer::recordWrites(const BufferView& view, FrameRecord& frame, LabelPool& labels) {
    if (std::exchange(count, view.capacity()) != view.capacity())
        frame.buffers.push_back({id, settingsOfSceneBuffer(id), count});
    if (cursor == view.log->cursor())
        return;
    sources.update(view, labels);
    for (const Range written : view.log->since(cursor, 0).value_or(mergeRanges({{0, view.capacity()}}, 0)))
        sources.forEachPart(written, [&](Range part, Label source) {
            const std::span<const std::byte> bytes = view.bytesOf(part);
            frame.elementWrites.push_back({id, part, {bytes.begin(), bytes.end()}, source});
        });
    for (const Range range : view.catchUp(cursor))
        frame.uploads.push_back({id, range});
}

void SceneRecorder::Buffer::recordAllocations(const BufferDescription& description, StoredFrame& frame,
                                              const std::function<Label(const Span&)>& labelOf) {
    using enum HeapOperation::Kind;
    frame.structure.blocks[id] = std::make_shared<const BufferDescription>(blocksOf(description));
    const std::vector<Span> before = std::exchange(allocations, {});
    std::ranges::copy_if(description.spans, std::back_inserter(allocations),
                         [](const Span& span) { return span.state == SpanState::Live; });
    const auto without = [](const std::vector<Span>& spans, const std::vector<Span>& others) {
        const auto keyOf = [](const Span& span) { return std::pair(span.range, span.item); };
        std::vector<Span> rest;
        std::ranges::set_difference(spans, others, std::back_inserter(rest), {}, keyOf, keyOf);
        return rest;
    };
    std::map<std::uint64_t, std::uint32_t> removed; // The length of each allocation that is no longer where it was.
    for (const Span& span : without(before, allocations))
        removed[span.item] = span.range.count;

    std::vector<HeapOperation> moves;
    std::vector<HeapOperation> additions;
    for (const Span& span : without(allocations, before)) {
        if (const auto old = removed.find(span.item); old != removed.end() && old->second == span.range.count) {
            moves.push_back({Move, id, TraceId::ofUnsigned(span.item), span.range.first});
            removed.erase(old);
        } else {
            additions.push_back(
                {Alloc, id, TraceId::ofUnsigned(span.item), span.range.first, span.range.count, {}, labelOf(span)});
        }
    }
    std::vector<HeapOperation>& heap = frame.record.heap;
    for (const auto& [item, length] : removed)
        heap.push_back({Free, id, TraceId::ofUnsigned(item)});
    heap.append_range(moves);
    heap.append_range(additions);
}

bool SceneRecorder::wasLevelRebuilt(const Scene& scene) const {
    return m_vertices.cursor.history != scene.level().batcher().vertices().buffer().cursor().history;
}

bool SceneRecorder::hasLevelChanged(const Scene& scene) const {
    const Batcher& batcher = scene.level().batcher();
    return m_vertices.cursor != batcher.vertices().buffer().cursor() ||
           m_indices.cursor != batcher.indices().buffer().cursor() || m_layoutRevision != batcher.layoutRevision();
}

StoredFrame SceneRecorder::record(const Scene& scene, FrameRecord frame, LabelPool& labels) {
    StoredFrame stored = m_instances.record(scene.actors().layout(), std::move(frame), labels);
    const Batcher& batcher = scene.level().batcher();
    if (std::exchange(m_layoutRevision, batcher.layoutRevision()) != batcher.layoutRevision() ||
        wasLevelRebuilt(scene)) {
        const auto nameOfSurface = [&labels](const Span& span) {
            return labels.labelOf(SurfaceRef::of(span.item).text());
        };
        m_vertices.recordAllocations(batcher.describeVertices(), stored, nameOfSurface);
        m_indices.recordAllocations(batcher.describeIndices(), stored, nameOfSurface);
    }
    const ModelCatalog& models = scene.models();
    if (m_joints.cursor != models.joints().cursor()) {
        BufferDescription poses = models.describeJoints();
        for (Span& span : poses.spans)
            span.item = span.owner;
        m_joints.recordAllocations(poses, stored,
                                   [&](const Span& span) { return labels.labelOf(models[span.owner].name); });
    }
    m_vertices.recordWrites(batcher.vertices().buffer().view(), stored.record, labels);
    m_indices.recordWrites(batcher.indices().buffer().view(), stored.record, labels);
    m_joints.recordWrites(models.joints().view(), stored.record, labels);
    return stored;
}

} // namespace wadwright
