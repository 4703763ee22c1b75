// Decides which of the values that the target engine rejects are new, so that the edit must be refused.

#include "core/edit/document/rejected_values.h"
#include "core/edit/document/transaction.h"

#include <ranges>

namespace wadwright {
namespace {

/// Returns the elements that the step wrote. A linedef also counts if one of its sidedefs was written.
template <class Element>
std::vector<Id<Element>> writtenBy(const UndoStep& step, const MapIndex& index) {
    std::vector<Id<Element>> ids;
    for (const auto& written : elementsOf<Element>(step))
        ids.push_back(written.id);
    if constexpr (std::same_as<Element, Linedef>) {
        for (const auto& written : step.sidedefs)
            for (const LineSide user : index.usersOf(written.id))
                ids.push_back(user.line);
        sortUnique(ids);
    }
    return ids;
}

} // namespace

template <class Element>
std::set<std::string> Document::toleratedValues(const UndoStep* undone) const {
    std::set<std::string> reasons = RejectedValues(*m_target, m_map, true, undone).reasons<Element>();
    const auto addOldValues = [&](const History& history, bool onlyDeleted) {
        for (const History::Entry& entry : history.entries | std::views::take(history.position) | std::views::reverse) {
            // The steps before a conversion are in another format.
            if (entry.step.header)
                break;
            const RejectedValues old(*m_target, m_map, true, &entry.step);
            for (const Id<Element> id : writtenBy<Element>(entry.step, m_index))
                if (!onlyDeleted || !elementsOf<Element>(m_map).contains(id))
                    for (RejectedValue& value : old.of(id))
                        reasons.insert(std::move(value.reason));
        }
    };
    addOldValues(m_history, true);
    for (const Transaction* open = m_openTransaction; open; open = open->m_outer)
        addOldValues(open->m_history, false);
    return reasons;
}

template std::set<std::string> Document::toleratedValues<Vertex>(const UndoStep*) const;
template std::set<std::string> Document::toleratedValues<Linedef>(const UndoStep*) const;
template std::set<std::string> Document::toleratedValues<Sidedef>(const UndoStep*) const;
template std::set<std::string> Document::toleratedValues<Sector>(const UndoStep*) const;
template std::set<std::string> Document::toleratedValues<Thing>(const UndoStep*) const;

Result<> checkTargetLimits(const Document& document, const UndoStep& step, bool isFinal) {
    const TargetEngine& target = *document.target();
    const MapIndex& index = document.index();
    const RejectedValues now(target, index.map(), isFinal);
    std::optional<RejectedValues> before;
    const auto check = [&]<class Element> -> Result<> {
        std::optional<std::set<std::string>> tolerated;
        for (const Id<Element> id : writtenBy<Element>(step, index)) {
            for (const RejectedValue& value : now.of(id)) {
                if (!before)
                    before.emplace(target, index.map(), isFinal, &step);
                // An element that was already out of range, or already had a fractional value, can still be moved.
                const bool isMovable = value.nearest && value.advice.empty();
                if (std::ranges::any_of(before->of(id), [&](const RejectedValue& old) {
                        return old.reason == value.reason || (isMovable && old.key == value.key);
                    }))
                    continue;
                // A value that the map already has elsewhere is accepted, so that faulty elements can be split or
                // copied. The exception is a value that depends on its linedef, if that linedef is not new.
                if (!value.dependsOnLine || !before->find(id)) {
                    if (!tolerated)
                        tolerated = document.toleratedValues<Element>(&step);
                    if (tolerated->contains(value.reason))
                        continue;
                }
                return fail("{} {}: {}{}", kindName<Element>, id.index, value.reason,
                            value.advice.empty() ? "" : ", would crash the game. " + value.advice);
            }
        }
        return {};
    };
    Result<> status;
    forEachKind([&]<class Element> {
        if (status)
            status = check.template operator()<Element>();
    });
    return status;
}

} // namespace wadwright
