#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/map/kinds.h"

#include <map>

namespace wadwright {

/// One step in the making. Its writes reach the map and the index at once, and are rolled back unless it is committed.
///
/// Transactions nest like scopes, and only the innermost may be used. What an inner one commits is a step inside the
/// outer, which makes one step of them all. Every operation opens its own, so a script or a drag just opens one around.
///
/// These writes are raw: they keep no reference valid and no sector closed. The operations do that.
class Transaction {
public:
    /// The name is for menus, as in "Undo Draw lines".
    Transaction(Document& document, std::string name);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    [[nodiscard]] const Map& map() const { return m_document.map(); }
    [[nodiscard]] const MapIndex& index() const { return m_document.index(); }
    [[nodiscard]] NameId intern(std::string_view texture) { return m_document.m_map.names.intern(texture); }

    /// Makes `id` hold the element, or nothing.
    template <class Element>
    void set(Id<Element> id, std::type_identity_t<std::optional<Element>> element);

    template <class Element>
    Id<Element> add(Element element) {
        const Id<Element> id{partOf<Element>(map()).idLimit()};
        set(id, std::move(element));
        return id;
    }

    template <class Element>
    void remove(Id<Element> id) {
        if (partOf<Element>(map()).contains(id))
            set(id, std::nullopt);
    }

    /// Calls `alter(Element&)`, unless the element is gone.
    template <class Element>
    void change(Id<Element> id, auto alter) {
        if (auto element = partOf<Element>(map()).find(id)) {
            alter(*element);
            set(id, std::move(element));
        }
    }

    /// How far floors and ceilings (true) have been raised, and the heights of their corners with them.
    struct Raised {
        std::map<std::pair<SectorId, bool>, double> sectors;
        std::map<std::pair<VertexId, bool>, double> vertices;
        std::map<ThingId, double> things;
    };
    /// Since the outermost transaction opened. `setHeight` keeps it, to raise a shared corner only once.
    [[nodiscard]] Raised& raised() { return m_outer ? m_outer->raised() : m_raised; }

    /// Lets the listeners see the map as it is now, as a preview.
    void publish() { m_document.tellListeners(); }
    /// Takes back everything so far, and stays open.
    void restart();

    /// Ends the transaction. One that changed nothing leaves no step. If it wrote a value that the map's format
    /// cannot hold, it is rolled back, and the error names the value.
    [[nodiscard]] Result<> commit();

    /// Commits, and passes on an operation's result.
    template <class T>
    [[nodiscard]] Result<T> commit(T result) {
        return commit().transform([&] { return std::move(result); });
    }

private:
    friend class Document;

    /// What elements held before they were first written.
    struct Originals {
        template <class Element>
        using Of = std::map<Id<Element>, std::optional<Element>>;
        Of<Vertex> vertices;
        Of<Linedef> linedefs;
        Of<Sidedef> sidedefs;
        Of<Sector> sectors;
        Of<Thing> things;

        /// Of those that differ from the map.
        [[nodiscard]] Step takeStep(const Map& map);
    };

    /// Makes an inner step of the writes since the last.
    void recordWrites();
    /// All that is done, as one step.
    [[nodiscard]] Step takeStep();
    void close(Step step);

    Document& m_document;
    Transaction* m_outer;
    std::string m_name;
    Document::History m_history;
    Originals m_written;
    Raised m_raised;
    bool m_closed = false;
};

} // namespace wadwright
