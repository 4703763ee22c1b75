#include "views/inspector/timeline/pages/episodes_page.h"

#include "views/inspector/inspector_text.h"

namespace wadwright {

EpisodesPage::EpisodesPage(Playhead& playhead)
    : TimelinePage(playhead),
      m_view(new DataTableView(
          "timeline.episodes",
          {{tr("Frames"), tr("Click a row to go to its first frame"), false,
            [this](std::size_t row) { return m_rows[row].frames; }, "000–0000"},
           {tr("Faults"), {}, false, [this](std::size_t row) { return m_rows[row].kinds; }, "allocation-overlap"},
           {tr("Cause"), {}, false, [this](std::size_t row) { return m_rows[row].explanation; }, {}}})) {
    arrange(m_view);
    connect(m_view, &DataTableView::rowChosen, this,
            [this](std::size_t row) { this->playhead().seek(m_rows[row].firstIndex); });
}

void EpisodesPage::refresh(const Frame& /*frame*/) {
    constexpr std::size_t maxRows = 5000;
    m_rows.clear();
    if (const auto& history = playhead().history())
        history->withStatistics([this](const FrameStatistics& statistics) {
            for (const RecordedEpisode& recorded : statistics.episodes()) {
                const Episode& episode = recorded.episode;
                if (m_rows.size() < maxRows && playhead().filter().accepts(recorded))
                    m_rows.push_back({recorded.firstIndex, recorded.endIndex(),
                                      framesText(episode.firstFrame, episode.lastFrame),
                                      recorded.isNote() ? tr("note: %1").arg(toQString(Note::kind))
                                                        : toQString(kindNames(episode.kinds)),
                                      toQString(episode.explanation)});
            }
        });
    m_view->table().refresh(m_rows.size());
    m_view->setPlaceholder(playhead().filter().empty() ? tr("No frame has a fault")
                                                       : tr("No episode matches the filter"));

    const std::size_t index = playhead().snapshot() ? playhead().snapshot()->index : 0;
    const auto includesFrame = [index](const Row& row) { return row.firstIndex <= index && index < row.endIndex; };
    if (const QModelIndex current = m_view->currentIndex();
        m_view->selectionModel()->isSelected(current) && m_rows[m_view->rowOf(current)].firstIndex == index)
        return;
    const auto newest = std::ranges::find_last_if(m_rows, includesFrame);
    m_view->highlightRow(newest.empty() ? std::nullopt : std::optional<std::size_t>(newest.begin() - m_rows.begin()),
                         false);
}

} // namespace wadwright
