#include "core/edit/document/transaction.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/document/rejected_values.h"

namespace wadwright {

UndoStep Transaction::Originals::takeStep(const Map& map) {
    UndoStep step;
    forEachKind([&]<class Element> {
        for (auto& [id, original] : std::exchange(elementsOf<Element>(*this), {}))
            if (original != elementsOf<Element>(map).find(id))
                elementsOf<Element>(step).push_back({id, std::move(original)});
    });
    return step;
}

Transaction::Transaction(Document& document, std::string name)
    : m_document(document), m_outer(document.m_openTransaction), m_name(std::move(name)) {
    if (m_outer)
        m_outer->recordWrites();
    document.m_openTransaction = this;
}

// NOLINTNEXTLINE(bugprone-exception-escape): if rolling back runs out of memory, the map cannot be restored.
Transaction::~Transaction() {
    if (m_closed)
        return;
    restart();
    close({});
}

template <class Element>
void Transaction::set(Id<Element> id, std::type_identity_t<std::optional<Element>> element) {
    elementsOf<Element>(m_originals)
        .try_emplace(id, elementsOf<Element>(m_document.m_map).exchange(id, std::move(element)));
    elementsOf<Element>(m_document.m_pendingChanges).push_back(id);
    m_document.m_index.update(id);
}

template void Transaction::set(VertexId, std::optional<Vertex>);
template void Transaction::set(LinedefId, std::optional<Linedef>);
template void Transaction::set(SidedefId, std::optional<Sidedef>);
template void Transaction::set(SectorId, std::optional<Sector>);
template void Transaction::set(ThingId, std::optional<Thing>);

void Transaction::restart() {
    UndoStep step = takeStep();
    m_document.swap(step);
}

Result<> Transaction::commit() {
    UndoStep step = takeStep();
    Result<> limitCheck = checkFormatLimits(map(), step).and_then([&] {
        return m_document.target() ? checkTargetLimits(m_document, step, m_outer == nullptr) : Result<>();
    });
    if (!limitCheck) {
        m_document.swap(step);
        step = {};
    }
    close(std::move(step));
    return limitCheck;
}

void Transaction::recordWrites() {
    m_document.record(m_history, m_name, m_originals.takeStep(map()));
}

UndoStep Transaction::takeStep() {
    recordWrites();
    Document::History history = std::exchange(m_history, {});
    history.entries.resize(history.position);
    Originals all;
    for (Document::History::Entry& entry : history.entries) {
        forEachKind([&]<class Element> {
            for (auto& [id, original] : elementsOf<Element>(entry.step))
                elementsOf<Element>(all).try_emplace(id, std::move(original));
        });
    }
    return all.takeStep(map());
}

void Transaction::close(UndoStep step) {
    m_closed = true;
    m_document.m_openTransaction = m_outer;
    forEachKind([&]<class Element> {
        for (const auto& swapped : elementsOf<Element>(step))
            elementsOf<Element>(m_document.m_pendingChanges).push_back(swapped.id);
    });
    m_document.record(m_document.currentHistory(), std::move(m_name), std::move(step));
    if (!m_outer)
        m_document.notifyListeners();
}

} // namespace wadwright
