#include "core/edit/document.h"

#include "core/edit/transaction.h"

namespace wadwright {

Document::Document(Map map) : m_map(std::move(map)), m_index(m_map) {}

Document::Subscription Document::listen(Listener listener) {
    std::erase_if(m_listeners, [](const auto& known) { return known.expired(); });
    auto subscription = std::make_shared<const Listener>(std::move(listener));
    m_listeners.emplace_back(subscription);
    return subscription;
}

bool Document::undo() {
    currentHistory();
    if (!canUndo())
        return false;
    jumpTo(position() - 1);
    return true;
}

bool Document::redo() {
    currentHistory();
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
        tellListeners();
}

Document::Revision Document::revision() const {
    return m_history.position == 0 ? 0 : m_history.entries[m_history.position - 1].revision;
}

std::optional<std::size_t> Document::savedPosition() const {
    if (m_saved == 0)
        return 0;
    const auto& entries = m_history.entries;
    const auto found = std::ranges::lower_bound(entries, m_saved, {}, &History::Entry::revision);
    if (found == entries.end() || found->revision != m_saved)
        return std::nullopt;
    return static_cast<std::size_t>(found - entries.begin()) + 1;
}

const Document::History& Document::history() const {
    return m_open ? m_open->m_history : m_history;
}

Document::History& Document::currentHistory() {
    if (!m_open)
        return m_history;
    m_open->recordWrites();
    return m_open->m_history;
}

void Document::record(History& history, std::string name, Step step) {
    if (step.changes().empty())
        return;
    history.entries.resize(history.position++);
    history.entries.push_back({std::move(name), std::move(step), ++m_lastRevision});
}

void Document::swap(Step& step) {
    step.swapWith(m_map);
    forEachKind([&]<class Element> {
        for (const auto& swapped : partOf<Element>(step)) {
            m_index.follow(swapped.id);
            partOf<Element>(m_untold).push_back(swapped.id);
        }
    });
}

void Document::tellListeners() {
    ChangeSet changes = std::exchange(m_untold, {});
    if (changes.empty())
        return;
    forEachKind([&]<class Element> { sortUnique(partOf<Element>(changes)); });
    // A copy, since a listener may add another.
    for (const auto& known : std::vector(m_listeners))
        if (const Subscription listener = known.lock())
            (*listener)(changes);
}

} // namespace wadwright
