#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/map/element_kinds.h"

#include <map>

namespace wadwright {

/// An undo step in progress. Its writes update the map and the index immediately, and are rolled back unless the
/// transaction is committed.
///
/// Transactions nest like scopes, and only the innermost one may be used. An inner transaction commits a step to the
/// outer one, which combines all of its steps into one. Every operation opens its own transaction, so a script or a
/// drag can group operations by opening another one around them.
///
/// The write functions are low-level: they do not keep references valid or sectors closed. The operations do that.
class Transaction {
public:
    /// The name appears in menus, as in "Undo Draw lines".
    Transaction(Document& document, std::string name);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    [[nodiscard]] const Map& map() const { return m_document.map(); }
    [[nodiscard]] const MapIndex& index() const { return m_document.index(); }
    [[nodiscard]] NameId intern(std::string_view texture) { return m_document.m_map.names.intern(texture); }

    /// Stores the element under `id`, or removes the element with that id if `element` is empty.
    template <class Element>
    void set(Id<Element> id, std::type_identity_t<std::optional<Element>> element);

    template <class Element>
    Id<Element> add(Element element) {
        const Id<Element> id{elementsOf<Element>(map()).idLimit()};
        set(id, std::move(element));
        return id;
    }

    template <class Element>
    void remove(Id<Element> id) {
        if (elementsOf<Element>(map()).contains(id))
            set(id, std::nullopt);
    }

    /// Calls `modify(Element&)`, unless the element has been deleted.
    template <class Element>
    void change(Id<Element> id, auto modify) {
        if (auto element = elementsOf<Element>(map()).find(id)) {
            modify(*element);
            set(id, std::move(element));
        }
    }

    /// Records how far floors, ceilings and their vertex heights have been raised. The bool is true for a ceiling.
    struct HeightChanges {
        std::map<std::pair<SectorId, bool>, double> sectors;
        std::map<std::pair<VertexId, bool>, double> vertices;
        std::map<ThingId, double> things;
    };
    /// Returns the changes since the outermost transaction opened. `setHeight` uses them to raise a shared vertex only
    /// once.
    [[nodiscard]] HeightChanges& heightChanges() { return m_outer ? m_outer->heightChanges() : m_heightChanges; }

    /// Notifies the listeners of the changes so far, so that they can display a preview.
    void publish() { m_document.notifyListeners(); }
    /// Rolls back all changes so far, and keeps the transaction open.
    void restart();

    /// Ends the transaction. If it changed nothing, no undo step is recorded. If it wrote a value that the map's format
    /// or the target engine does not allow, it is rolled back, and the error names the value.
    [[nodiscard]] Result<> commit();

    /// Commits the transaction, and returns `result` if that succeeds.
    template <class T>
    [[nodiscard]] Result<T> commit(T result) {
        return commit().transform([&] { return std::move(result); });
    }

private:
    friend class Document;

    /// The values that elements had before they were first written.
    struct Originals {
        template <class Element>
        using Of = std::map<Id<Element>, std::optional<Element>>;
        Of<Vertex> vertices;
        Of<Linedef> linedefs;
        Of<Sidedef> sidedefs;
        Of<Sector> sectors;
        Of<Thing> things;

        /// Moves the originals that differ from the map's current elements into an undo step.
        [[nodiscard]] UndoStep takeStep(const Map& map);
    };

    /// Records the writes since the last inner step as a new inner step.
    void recordWrites();
    /// Combines all applied inner steps into one undo step, and clears the transaction's history.
    [[nodiscard]] UndoStep takeStep();
    void close(UndoStep step);

    Document& m_document;
    Transaction* m_outer;
    std::string m_name;
    Document::History m_history;
    Originals m_originals;
    HeightChanges m_heightChanges;
    bool m_closed = false;
};

} // namespace wadwright
