#include "core/edit/document/document.h"

#include "core/edit/document/transaction.h"
#include "core/map/renumbering.h"

namespace wadwright {

Document::Document(Map map) : m_map(std::move(map)), m_index(m_map) {}

Document::Subscription Document::listen(Listener listener) {
    std::erase_if(m_listeners, [](const auto& weakListener) { return weakListener.expired(); });
    auto subscription = std::make_shared<const Listener>(std::move(listener));
    m_listeners.emplace_back(subscription);
    return subscription;
}

void Document::renumber(const Renumbering& numbers) {
    const std::optional<std::size_t> saved = savedPosition();
    m_initialRevision = ++m_lastRevision;
    for (History::Entry& entry : m_history.entries) {
        entry.revision = ++m_lastRevision;
        forEachKind([&]<class Element> {
            for (auto& [id, other] : elementsOf<Element>(entry.step)) {
                id = numbers.of(id);
                other = numbers.of(std::move(other));
            }
        });
    }
    saved ? markSaved(m_initialRevision + *saved) : markUnsaved();

    UndoStep renumberingStep;
    forEachKind([&]<class Element> {
        const Elements<Element>& elements = elementsOf<Element>(m_map);
        for (Id<Element> id; id.index < elements.idLimit(); ++id.index)
            if (auto element = numbers.of(elements.find(id)); element != elements.find(numbers.of(id)))
                elementsOf<Element>(renumberingStep).push_back({numbers.of(id), std::move(element)});
    });
    swap(renumberingStep);
    notifyListeners();
}

void Document::convert(const Map& converted, std::string name) {
    UndoStep step{.header = UndoStep::Header{converted.format, converted.nodeVertexCount, converted.fields,
                                             converted.foreignBlocks}};
    forEachKind([&]<class Element> {
        const Elements<Element>& elements = elementsOf<Element>(m_map);
        for (const Id<Element> id : elements.ids())
            if (auto element = elementsOf<Element>(converted).find(id); element != elements[id])
                elementsOf<Element>(step).push_back({id, std::move(element)});
    });
    // A conversion only adds names, so the existing name ids stay valid.
    m_map.names = converted.names;
    swap(step);
    record(m_history, std::move(name), std::move(step));
    notifyListeners();
}

bool Document::undo() {
    if (m_openTransaction)
        m_openTransaction->recordWrites();
    if (!canUndo())
        return false;
    jumpTo(position() - 1);
    return true;
}

bool Document::redo() {
    if (m_openTransaction)
        m_openTransaction->recordWrites();
    if (!canRedo())
        return false;
    jumpTo(position() + 1);
    return true;
}

void Document::jumpTo(std::size_t position) {
    History& history = currentHistory();
    while (history.position > position)
        swap(history.entries[--history.position].step);
    while (history.position < std::min(position, history.entries.size()))
        swap(history.entries[history.position++].step);
    if (!isEditing())
        notifyListeners();
}

Document::Revision Document::revision() const {
    return m_history.position == 0 ? m_initialRevision : m_history.entries[m_history.position - 1].revision;
}

std::optional<std::size_t> Document::savedPosition() const {
    if (m_savedRevision == m_initialRevision)
        return 0;
    const auto& entries = m_history.entries;
    const auto found = std::ranges::lower_bound(entries, m_savedRevision, {}, &History::Entry::revision);
    if (found == entries.end() || found->revision != m_savedRevision)
        return std::nullopt;
    return static_cast<std::size_t>(found - entries.begin()) + 1;
}

const Document::History& Document::history() const {
    return m_openTransaction ? m_openTransaction->m_history : m_history;
}

Document::History& Document::currentHistory() {
    if (!m_openTransaction)
        return m_history;
    m_openTransaction->recordWrites();
    return m_openTransaction->m_history;
}

void Document::record(History& history, std::string name, UndoStep step) {
    if (step.changes().empty() && !step.header)
        return;
    history.entries.resize(history.position++);
    history.entries.push_back({std::move(name), std::move(step), ++m_lastRevision});
}

void Document::swap(UndoStep& step) {
    step.swapWith(m_map);
    m_hasPendingFormatChange |= step.header.has_value();
    forEachKind([&]<class Element> {
        for (const auto& swapped : elementsOf<Element>(step)) {
            m_index.update(swapped.id);
            elementsOf<Element>(m_pendingChanges).push_back(swapped.id);
        }
    });
}

void Document::notifyListeners() {
    ChangeSet changes = std::exchange(m_pendingChanges, {});
    if (!std::exchange(m_hasPendingFormatChange, false) && changes.empty())
        return;
    forEachKind([&]<class Element> { sortUnique(elementsOf<Element>(changes)); });
    // Iterate over a copy, because a listener may add another listener.
    for (const auto& weakListener : std::vector(m_listeners))
        if (const Subscription listener = weakListener.lock())
            (*listener)(changes);
}

} // namespace wadwright
