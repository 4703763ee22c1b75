#pragma once

#include "core/edit/map_index.h"
#include "core/edit/step.h"

#include <functional>
#include <limits>
#include <memory>

namespace wadwright {

class TargetEngine;
class Transaction;
struct Renumbering;

/// A map that is being edited, with its history and its index. Only a Transaction changes it.
///
/// While a transaction is open, the history is that of the steps committed inside it, so undo goes back to its start
/// and no further.
class Document {
public:
    /// Names a state of the map. Undo and redo return to a state's revision, and no other state ever has it.
    using Revision = std::uint64_t;
    /// Must not edit the document.
    using Listener = std::function<void(const ChangeSet&)>;
    /// Keeps a listener listening. It may outlive the document.
    using Subscription = std::shared_ptr<const Listener>;

    explicit Document(Map map);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const Map& map() const { return m_map; }
    [[nodiscard]] const MapIndex& index() const { return m_index; }
    /// The name is the file's business, and no step of the history.
    void rename(std::string name) { m_map.name = std::move(name); }

    /// The engine that edits must suit. Without one, only the format limits them.
    [[nodiscard]] const std::shared_ptr<const TargetEngine>& target() const { return m_target; }
    void setTarget(std::shared_ptr<const TargetEngine> target) { m_target = std::move(target); }

    /// The listener hears of every element that was added, changed or removed, each id once, after each outermost
    /// commit or rollback, each undo and redo outside a transaction, and each `Transaction::publish`. A commit lists
    /// its whole step, published or not, so a journal may ignore what it hears while `isEditing()`.
    [[nodiscard]] Subscription listen(Listener listener);
    /// A transaction is open.
    [[nodiscard]] bool isEditing() const { return m_open != nullptr; }

    /// Gives the elements other ids, in the map and all through its history. It is no step, but every state gets a new
    /// revision, and the listeners hear of each id that holds something else now. No transaction may be open.
    void renumber(const Renumbering& numbers);

    /// Takes over a map that `convertMap` has made of the present one, as one step. So undo and redo may change the
    /// format, and the listeners are then told even if no element has changed. No transaction may be open.
    void convert(const Map& converted, std::string name);

    /// False if there was no step to take.
    bool undo();
    bool redo();
    /// Undoes or redoes until `position()` is this, and tells the listeners once.
    void jumpTo(std::size_t position);

    /// The steps that are done come first, then those that were undone.
    [[nodiscard]] std::size_t stepCount() const { return history().entries.size(); }
    [[nodiscard]] const std::string& stepName(std::size_t step) const { return history().entries[step].name; }
    /// The number of steps that are done.
    [[nodiscard]] std::size_t position() const { return history().position; }
    [[nodiscard]] bool canUndo() const { return position() > 0; }
    [[nodiscard]] bool canRedo() const { return position() < stepCount(); }

    /// Open transactions do not count.
    [[nodiscard]] Revision revision() const;
    /// Takes the revision that was written, since editing may go on during a save.
    void markSaved(Revision revision) { m_saved = revision; }
    /// No undo or redo leads back to what is stored.
    void markUnsaved() { m_saved = std::numeric_limits<Revision>::max(); }
    [[nodiscard]] bool isSaved() const { return revision() == m_saved; }
    /// Where in the history the saved state is, unless undo and redo can no longer reach it.
    [[nodiscard]] std::optional<std::size_t> savedPosition() const;

private:
    friend class Transaction;

    struct History {
        struct Entry {
            std::string name;
            Step step;
            Revision revision = 0; ///< After the step.
        };
        std::vector<Entry> entries;
        std::size_t position = 0;
    };

    [[nodiscard]] const History& history() const;
    /// That of the innermost transaction, brought up to date with its writes.
    History& currentHistory();
    void record(History& history, std::string name, Step step);
    void swap(Step& step);
    void tellListeners();

    Map m_map;
    MapIndex m_index;
    std::shared_ptr<const TargetEngine> m_target;
    History m_history;
    Transaction* m_open = nullptr; ///< The innermost.
    ChangeSet m_untold;
    bool m_isFormatUntold = false;
    std::vector<std::weak_ptr<const Listener>> m_listeners;
    Revision m_firstRevision = 0; ///< Before any step.
    Revision m_lastRevision = 0;
    Revision m_saved = 0;
};

} // namespace wadwright
