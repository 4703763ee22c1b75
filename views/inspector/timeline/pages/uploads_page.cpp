#include "views/inspector/timeline/pages/uploads_page.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/text_formatting.h"

namespace wadwright {

UploadsPage::UploadsPage(Playhead& playhead)
    : TimelinePage(playhead),
      m_view(new DataTableView(
          "timeline.uploads",
          {{tr("Buffer"), {}, false, [this](std::size_t row) { return m_rows[row].buffer; }, {}},
           {tr("Changed"), tr("What got a new value in this frame"), true,
            [this](std::size_t row) { return m_rows[row].changed; }, "00.0 KiB"},
           {tr("Calls"), tr("The number of upload calls. A dash means that the trace does not record them"), true,
            [this](std::size_t row) { return m_rows[row].calls; }, "000"},
           {tr("Uploaded"), tr("What was sent to the GPU"), true,
            [this](std::size_t row) { return m_rows[row].uploaded; }, "00.0 KiB"},
           {tr("Unchanged"), tr("The part of the upload that the GPU already had"), true,
            [this](std::size_t row) { return m_rows[row].unchanged; }, "00.0 KiB"}})) {
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setPlaceholder(tr("Nothing was written or uploaded in this frame"));
    arrange(m_view);
}

void UploadsPage::refresh(const Frame& frame) {
    m_rows.clear();
    const auto& snapshot = playhead().snapshot();
    for (const BufferTraffic& traffic : snapshot ? snapshot->traffic : std::span<const BufferTraffic>()) {
        const DrawnBuffer& buffer = snapshot->buffer(traffic.buffer);
        Row& row = m_rows.emplace_back(titleOf(frame, traffic.buffer));
        if (buffer.hadWrite)
            row.changed = sizeText(buffer.settings, traffic.changed.size());
        if (!buffer.hadUpload && !buffer.settings.isStaged)
            continue;
        row.calls = qulonglong{traffic.uploads.size()};
        row.uploaded = sizeText(buffer.settings, traffic.uploadedElements);
        if (buffer.hadWrite)
            row.unchanged = sizeText(buffer.settings, traffic.unchangedElements.value_or(0));
    }
    // Without the size of a vertex, there is no total in bytes.
    if (m_rows.size() > 1 && std::ranges::all_of(snapshot->traffic, [&](const BufferTraffic& traffic) {
            return snapshot->buffer(traffic.buffer).settings.stride > 0;
        })) {
        const FrameSummary& total = snapshot->summary;
        m_rows.push_back(total.uploadCalls == 0 ? Row{tr("Total"), bytesText(total.bytesChanged)}
                                                : Row{tr("Total"), bytesText(total.bytesChanged), total.uploadCalls,
                                                      bytesText(total.bytesUploaded), bytesText(total.bytesUnchanged)});
    }
    m_view->table().refresh(m_rows.size());
}

} // namespace wadwright
