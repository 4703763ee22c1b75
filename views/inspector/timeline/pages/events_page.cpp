#include "views/inspector/timeline/pages/events_page.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/text_formatting.h"

namespace wadwright {

EventsPage::EventsPage(Playhead& playhead)
    : TimelinePage(playhead),
      m_view(new DataTableView(
          "timeline.events",
          {{tr("Event"), {}, false, [this](std::size_t row) { return cellsOf(row).operation; }, "spawn"},
           {tr("Entity"), tr("The entity or, for a heap operation, the allocation"), false,
            [this](std::size_t row) { return cellsOf(row).subject; }, "cinderling 0000"},
           {tr("Position"), tr("The transform or, for a heap operation, the range"), false,
            [this](std::size_t row) { return cellsOf(row).details; }, "-000.00, -000.00, 00"},
           {tr("Source"), tr("The line of code, if the engine recorded it"), false,
            [this](std::size_t row) { return cellsOf(row).source; }, "enemies.cpp:000"}})) {
    arrange(m_view);
    connect(m_view, &DataTableView::rowChosen, this, [this](std::size_t row) { Q_EMIT selected(selectionOf(row)); });
    connect(m_view, &DataTableView::doubleClicked, this, &TimelinePage::activated);
}

EventsPage::Cells EventsPage::cellsOf(std::size_t row) const {
    if (row < m_events.size()) {
        const GameEvent& event = *m_events[row];
        QString details = event.hasTransform() ? pointText(event.at) : QString();
        if (event.scale)
            details += tr(" · scale %1").arg(pointText(*event.scale));
        if (const auto& turn = event.rotation)
            details += tr(" · rotation %1, %2").arg(pointText({turn->x, turn->y, turn->z})).arg(turn->w, 0, 'g', 5);
        return {toQString(eventNames[static_cast<std::size_t>(event.op)]),
                event.endsAll() ? tr("all") : toQString(m_snapshot->nameOf(event)), details,
                toQString(event.source.text())};
    }
    const HeapOperation& operation = *m_operations[row - m_events.size()];
    const bool isFailure = operation.op == HeapOperation::Kind::Fail;
    return {toQString(heapOperationNames[std::to_underlying(operation.op)]),
            isFailure                 ? QString()
            : operation.label.empty() ? tr("allocation %1").arg(toQString(operation.id.text()))
                                      : toQString(operation.label.text()),
            tr("%1 in %2")
                .arg(isFailure ? countText(static_cast<std::uint64_t>(operation.count))
                               : rangeText(ElementRange{0, operation.first, operation.count}),
                     toQString(m_snapshot->buffer(operation.buffer).settings.name)),
            toQString(operation.source.text())};
}

SharedSelection EventsPage::selectionOf(std::size_t row) const {
    if (row < m_events.size())
        return {.entity = m_events[row]->endsAll() ? std::nullopt : std::optional(m_events[row]->id)};
    const HeapOperation& operation = *m_operations[row - m_events.size()];
    const Range range =
        ElementRange{0, operation.first, operation.op == HeapOperation::Kind::Fail ? 0 : operation.count}.within(~0U);
    return range.empty() ? SharedSelection() : SharedSelection{.element = BufferRange{operation.buffer, range}};
}

void EventsPage::refresh(const Frame& /*frame*/) {
    if (m_snapshot == playhead().snapshot() && m_filter == playhead().filter())
        return;
    m_events.clear();
    m_operations.clear();
    m_snapshot = playhead().snapshot();
    m_filter = playhead().filter();
    bool hasSources = false;
    for (const GameEvent& event : m_snapshot ? m_snapshot->events : std::span<const GameEvent>()) {
        if (m_filter.accepts(event.op, event.id, event.model))
            m_events.push_back(&event);
        hasSources = hasSources || !event.source.empty();
    }
    for (const HeapOperation& operation : m_snapshot ? m_snapshot->heap : std::span<const HeapOperation>()) {
        if (!m_filter.event && !m_filter.model &&
            (!m_filter.entity || (operation.entity && operation.entity->bits == m_filter.entity)))
            m_operations.push_back(&operation);
        hasSources = hasSources || !operation.source.empty();
    }
    m_view->table().refresh(m_events.size() + m_operations.size());
    m_view->setColumnHidden(3, !hasSources);
    m_view->setPlaceholder(m_filter.empty() ? tr("No events in this frame")
                                            : tr("No events in this frame match the filter"));
}

void EventsPage::showSelection(const SharedSelection& selection, bool isNew) {
    // Several rows may be for the selected entity. If so, the one that was clicked stays highlighted.
    const QModelIndex current = m_view->currentIndex();
    if (!selection.empty() && m_view->selectionModel()->isSelected(current) &&
        selectionOf(m_view->rowOf(current)) == selection)
        return;
    const auto found = std::ranges::find_if(
        m_events, [&](const GameEvent* event) { return !event->endsAll() && event->id == selection.entity; });
    m_view->highlightRow(found == m_events.end() ? std::nullopt : std::optional<std::size_t>(found - m_events.begin()),
                         isNew);
}

} // namespace wadwright
