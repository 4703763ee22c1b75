#include "app/docks/gpu_check.h"

#include "core/inspect/selection_marks.h"
#include "core/scene/inspection/frame_source.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/text_formatting.h"

namespace wadwright {
namespace {

QString differenceText(const BufferComparison& comparison, const Frame& frame) {
    std::uint64_t count = 0;
    for (const Range range : comparison.difference.elements)
        count += range.count;
    const std::uint32_t first = comparison.difference.elements.front().first;
    const ElementField& field = *std::ranges::find_if(frame[comparison.buffer].fields, [&](const ElementField& each) {
        return each.attribute.offset <= comparison.difference.firstByte &&
               comparison.difference.firstByte < each.attribute.end();
    });
    const auto valueIn = [&](const QByteArray& bytes) {
        return bytes.isEmpty() ? GpuCheck::tr("missing")
                               : QString::fromStdString(field.textIn(std::as_bytes(std::span(bytes))));
    };
    return GpuCheck::tr("%1: %2 on the GPU. Element %3 (%4) at byte %5: %6 is %7 on the GPU, and %8 on the CPU.")
        .arg(titleOf(frame, comparison.buffer),
             count == 1 ? GpuCheck::tr("1 differs") : GpuCheck::tr("%1 differ").arg(countText(count)), countText(first),
             QString::fromStdString(ownerText(frame, comparison.buffer, first)),
             countText(std::uint64_t{first} * static_cast<std::uint64_t>(comparison.onCpu.size()) +
                       comparison.difference.firstByte),
             toQString(field.attribute.name), valueIn(comparison.onGpu), valueIn(comparison.onCpu));
}

} // namespace

GpuCheck::GpuCheck(MapSession& session, View3d& view, BuffersPanel& panel)
    : m_session(session), m_view(view), m_panel(panel) {
    connect(&view, &View3d::buffersCompared, this, &GpuCheck::show, Qt::QueuedConnection);
    connect(&session, &MapSession::sceneReplaced, this, &GpuCheck::clear);
    connect(&session.simulation(), &Simulation::layoutChanged, this, &GpuCheck::clear);
    connect(&session.batching(), &Batching::rebuilt, this, &GpuCheck::clear);
}

Frame GpuCheck::frame() const {
    return FrameSource().capture(*m_session.scene(), m_session.view().inspectorState());
}

void GpuCheck::clear() {
    for (BufferId buffer = 0; buffer < sceneBuffer::count; ++buffer)
        m_panel.setDifferences(buffer, {});
    m_panel.setMessage({});
}

bool GpuCheck::showsPresent() {
    const InspectorState& state = m_session.view().inspectorState();
    if (state.playback)
        m_session.report(state.showsTrace() ? tr("A trace is open, and its buffers are not on this GPU")
                                            : tr("Go to the latest frame first"));
    return !state.playback;
}

void GpuCheck::compare() {
    if (!showsPresent())
        return;
    if (m_view.visibleRegion().isEmpty())
        m_session.report(tr("The 3D view is hidden, so its buffers are not kept up to date"));
    else
        m_view.compareBuffersWithGpu();
}

void GpuCheck::corruptSelection() {
    if (!showsPresent())
        return;
    const SelectionMarks marks(m_session.selection(), frame());
    std::optional<BufferRange> target = m_session.selection().element;
    for (const BufferId buffer : {sceneBuffer::vertices, sceneBuffer::matrices})
        if (!target && !marks[buffer].empty())
            target = {buffer, marks[buffer].front()};
    if (!target || ownerText(frame(), target->buffer, target->range.first).empty()) {
        m_session.report(tr("Select a wall, a model or an allocated range first"));
        return;
    }
    m_view.corruptGpuElement(target->buffer, target->range.first);
    m_session.report(tr("%1: changed element %2 on the GPU only")
                         .arg(titleOf(frame(), target->buffer), countText(target->range.first)));
}

void GpuCheck::reupload() {
    m_view.reuploadBuffers();
    compare();
}

void GpuCheck::show(const std::vector<BufferComparison>& comparisons) {
    clear();
    if (!showsPresent())
        return;
    const Frame currentFrame = frame();
    std::uint64_t bytes = 0;
    QStringList findings;
    for (const BufferComparison& comparison : comparisons) {
        bytes += comparison.difference.comparedBytes;
        if (comparison.difference.elements.empty())
            continue;
        m_panel.setDifferences(comparison.buffer, comparison.difference.elements);
        if (findings.isEmpty())
            m_session.select(
                SharedSelection::at(currentFrame, comparison.buffer, comparison.difference.elements.front().first));
        findings << differenceText(comparison, currentFrame);
    }
    m_panel.setMessage(findings.join(' '));
    m_session.report(comparisons.empty() ? tr("This graphics driver cannot read buffers back")
                     : !findings.isEmpty()
                         ? tr("The GPU's buffers differ from the CPU's")
                         : tr("The GPU's buffers equal the CPU's: %1 compared").arg(bytesText(bytes)));
}

} // namespace wadwright
