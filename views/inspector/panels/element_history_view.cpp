#include "views/inspector/panels/element_history_view.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QLabel>
#include <QVBoxLayout>

namespace wadwright {

ElementHistoryView::ElementHistoryView(Playhead& playhead, const QString& id)
    : m_playhead(playhead), m_title(plainLabel(id + "Title")), m_view(new DataTableView(id, columns())) {
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_title->setFont(smallFont(font()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_title);
    layout->addWidget(m_view, 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    m_pause.callOnTimeout(this, &ElementHistoryView::search);
    connect(m_view, &DataTableView::rowChosen, this, [this](std::size_t row) { m_playhead.seek(entryIn(row).index); });
    connect(&playhead, &Playhead::changed, this, [this] {
        m_history == m_playhead.history() ? search() : restart();
        highlightDisplayedFrame();
    });
    restart();
}

std::vector<DataTableModel::Column> ElementHistoryView::columns() const {
    return {{tr("Frame"), tr("Click a row to go to its frame"), false,
             [this](std::size_t row) { return framesText(entryIn(row).firstFrame, entryIn(row).lastFrame); },
             "000–0000"},
            {tr("Event"),
             {},
             false,
             [this](std::size_t row) {
                 const ElementHistory::Entry& entry = entryIn(row);
                 return toQString(nameOf(entry.action)) + (entry.times > 1 ? " ×" + countText(entry.times) : "");
             },
             "uploaded ×000"},
            {tr("Source"), tr("The line of code, if the engine recorded it"), false,
             [this](std::size_t row) { return toQString(entryIn(row).source); }, "manager_layout.cpp:0000"},
            {tr("Details"),
             {},
             false,
             [this](std::size_t row) { return toQString(entryIn(row).detail); },
             "allocation 000 of cinderling 000"}};
}

void ElementHistoryView::setElement(const std::optional<BufferRange>& element, const QString& name) {
    m_title->setText(element ? tr("History of %1").arg(name) : tr("History"));
    if (std::exchange(m_element, element) != element)
        restart();
}

void ElementHistoryView::showEvent(QShowEvent* /*event*/) {
    search();
}

void ElementHistoryView::restart() {
    if (const auto running = std::exchange(m_running, std::nullopt))
        running->cancel();
    m_pause.stop();
    m_history = m_playhead.history();
    m_error.clear();
    m_found = m_element ? std::make_shared<const ElementHistory>(m_element->buffer, m_element->range.first) : nullptr;
    showEntries();
    search();
}

void ElementHistoryView::search() {
    if (!isVisible() || !m_found || !m_history || m_running || m_pause.isActive() || !m_error.isEmpty() ||
        m_found->end() >= m_history->extent().end)
        return;
    const auto finish = [this](std::shared_ptr<const ElementHistory> found, const Result<>& outcome) {
        m_running.reset();
        m_found = std::move(found);
        m_error = outcome ? QString() : sentence(outcome.error().message);
        m_pause.start();
        showEntries();
    };
    m_running = m_tasks.start(
        [finish, history = m_history, before = m_found](const std::stop_token& stop) {
            auto found = std::make_shared<ElementHistory>(*before);
            return [finish, found, outcome = found->read(history->recordedFrames(), stop)] { finish(found, outcome); };
        },
        [this, finish](const Error& error) { finish(m_found, std::unexpected(error)); });
}

void ElementHistoryView::showEntries() {
    m_view->table().refresh(m_found ? m_found->entries().size() : 0);
    m_view->setPlaceholder(!m_error.isEmpty() ? m_error
                           : !m_history ? tr("Frames are recorded while the Timeline or Instances panel is visible")
                           : !m_found   ? tr("Click an element or a hole to see who wrote, uploaded and freed it")
                           : m_found->end() == 0 ? tr("Searching…")
                                                 : tr("Nothing has happened to it in the recorded frames"));
    highlightDisplayedFrame();
}

void ElementHistoryView::highlightDisplayedFrame() {
    const auto& snapshot = m_playhead.snapshot();
    if (!m_found || !snapshot || !isVisible())
        return;
    if (const QModelIndex current = m_view->currentIndex();
        m_view->selectionModel()->isSelected(current) && entryIn(m_view->rowOf(current)).index == snapshot->index)
        return;
    const auto& entries = m_found->entries();
    const auto later = std::ranges::upper_bound(entries, snapshot->index, {}, &ElementHistory::Entry::index);
    const auto row = static_cast<std::size_t>(entries.end() - later);
    if (row == entries.size())
        m_view->highlightRow(std::nullopt, false);
    else if (!m_view->selectionModel()->isRowSelected(static_cast<int>(row)))
        m_view->highlightRow(row, true);
}

} // namespace wadwright
