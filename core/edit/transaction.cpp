#include "core/edit/transaction.h"

#include "core/edit/format_limits.h"
#include "core/edit/target_limits.h"

namespace wadwright {

Step Transaction::Originals::takeStep(const Map& map) {
    Step step;
    forEachKind([&]<class Element> {
        for (auto& [id, original] : std::exchange(partOf<Element>(*this), {}))
            if (original != partOf<Element>(map).find(id))
                partOf<Element>(step).push_back({id, std::move(original)});
    });
    return step;
}

Transaction::Transaction(Document& document, std::string name)
    : m_document(document), m_outer(document.m_open), m_name(std::move(name)) {
    if (m_outer)
        m_outer->recordWrites();
    document.m_open = this;
}

// NOLINTNEXTLINE(bugprone-exception-escape): if rolling back runs out of memory, no whole map is left to go on with.
Transaction::~Transaction() {
    if (m_closed)
        return;
    restart();
    close({});
}

template <class Element>
void Transaction::set(Id<Element> id, std::type_identity_t<std::optional<Element>> element) {
    partOf<Element>(m_written).try_emplace(id, partOf<Element>(m_document.m_map).exchange(id, std::move(element)));
    partOf<Element>(m_document.m_untold).push_back(id);
    m_document.m_index.follow(id);
}

template void Transaction::set(VertexId, std::optional<Vertex>);
template void Transaction::set(LinedefId, std::optional<Linedef>);
template void Transaction::set(SidedefId, std::optional<Sidedef>);
template void Transaction::set(SectorId, std::optional<Sector>);
template void Transaction::set(ThingId, std::optional<Thing>);

void Transaction::restart() {
    Step step = takeStep();
    m_document.swap(step);
}

Result<> Transaction::commit() {
    Step step = takeStep();
    Result<> fits = checkFormatLimits(map(), step).and_then([&] {
        return m_document.target() ? checkTargetLimits(*m_document.target(), map(), step) : Result<>();
    });
    if (!fits) {
        m_document.swap(step);
        step = {};
    }
    close(std::move(step));
    return fits;
}

void Transaction::recordWrites() {
    m_document.record(m_history, m_name, m_written.takeStep(map()));
}

Step Transaction::takeStep() {
    recordWrites();
    Document::History history = std::exchange(m_history, {});
    history.entries.resize(history.position);
    Originals all;
    for (Document::History::Entry& entry : history.entries) {
        forEachKind([&]<class Element> {
            for (auto& [id, original] : partOf<Element>(entry.step))
                partOf<Element>(all).try_emplace(id, std::move(original));
        });
    }
    return all.takeStep(map());
}

void Transaction::close(Step step) {
    m_closed = true;
    m_document.m_open = m_outer;
    forEachKind([&]<class Element> {
        for (const auto& swapped : partOf<Element>(step))
            partOf<Element>(m_document.m_untold).push_back(swapped.id);
    });
    m_document.record(m_document.currentHistory(), std::move(m_name), std::move(step));
    if (!m_outer)
        m_document.tellListeners();
}

} // namespace wadwright
