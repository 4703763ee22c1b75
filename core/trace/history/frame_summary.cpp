#include "core/trace/history/frame_summary.h"

#include <numeric>

namespace wadwright {
namespace {

std::uint32_t saturated(std::uint64_t count) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, std::numeric_limits<std::uint32_t>::max()));
}

} // namespace

FrameSummary FrameSummary::of(const FrameRecord& frame, const EngineState& state, const Verdict& verdict) {
    FrameSummary summary{.number = frame.number,
                         .faults = saturated(std::reduce(verdict.counts.begin(), verdict.counts.end())),
                         .hasLabel = !frame.label.empty(),
                         .hasNotes = !verdict.notes.empty()};
    for (const GameEvent& event : frame.events) {
        summary.spawns += event.op == EventKind::Spawn ? 1 : 0;
        summary.kills += event.op == EventKind::Kill ? 1 : 0;
        summary.removesAllEntities = summary.removesAllEntities || event.endsAll();
    }
    for (const BufferTraffic& traffic : state.effects().traffic) {
        const std::uint64_t stride = state.renderer().buffers[traffic.buffer].settings.stride;
        summary.bytesUploaded += traffic.uploadedElements * stride;
        summary.bytesUnchanged += traffic.unchangedElements.value_or(0) * stride;
        summary.bytesChanged += traffic.changed.size() * stride;
        summary.uploadCalls += saturated(traffic.uploads.size());
    }
    std::uint64_t drawnSlots = 0;
    for (const DrawCall& draw : *state.renderer().draws) {
        summary.draws += draw.instanceCount() > 0 ? 1 : 0;
        summary.triangles += draw.triangleTotal().value_or(0);
        summary.gpuMilliseconds += draw.gpuMilliseconds.value_or(0);
        drawnSlots += draw.isInstanced() && draw.pass.empty() ? saturated(draw.instanceCount()) : 0;
    }
    summary.instances = saturated(state.hadEvent() ? state.roster().entities().size() : drawnSlots);
    return summary;
}

void RecordedParts::add(const FrameSummary& summary, const EngineState& state) {
    events = state.hadEvent();
    uploads = uploads || summary.uploadCalls > 0;
    triangles = triangles || summary.triangles > 0;
    gpuTime = gpuTime || summary.gpuMilliseconds > 0;
    layoutTime = layoutTime || summary.layoutMilliseconds > 0;
}

} // namespace wadwright
