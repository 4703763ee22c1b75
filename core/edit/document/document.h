#pragma once

#include "core/edit/document/undo_step.h"
#include "core/edit/index/map_index.h"

#include <functional>
#include <limits>
#include <memory>
#include <set>

namespace wadwright {

class TargetEngine;
class Transaction;
struct Renumbering;

/// A map that is being edited, together with its undo history and its index. All edits go through a Transaction.
///
/// While a transaction is open, the history contains only the steps committed inside that transaction, so undo cannot
/// go back past its start.
class Document {
public:
    /// Identifies a state of the map. Undo and redo restore a state's revision, and no two states share a revision.
    using Revision = std::uint64_t;
    /// A listener must not edit the document.
    using Listener = std::function<void(const ChangeSet&)>;
    /// The listener is called for as long as its subscription exists. A subscription may outlive the document.
    using Subscription = std::shared_ptr<const Listener>;

    explicit Document(Map map);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const Map& map() const { return m_map; }
    [[nodiscard]] const MapIndex& index() const { return m_index; }
    /// Renames the map. The name belongs to the file, so renaming is not an undo step.
    void rename(std::string name) { m_map.name = std::move(name); }

    /// Returns the engine whose limits edits are checked against. If it is null, only the format's limits apply.
    [[nodiscard]] const std::shared_ptr<const TargetEngine>& target() const { return m_target; }
    void setTarget(std::shared_ptr<const TargetEngine> target) { m_target = std::move(target); }
    /// Returns the reasons (see RejectedValue) of the values that the target rejects, but that an edit may write all
    /// the same. These are the values that the map holds, or held when an open transaction began, so that they can be
    /// copied; and those of deleted elements, so that a cut can be pasted. If `undone` is given, the answer is for the
    /// map as it was before that step. The document must have a target.
    template <class Element>
    [[nodiscard]] std::set<std::string> toleratedValues(const UndoStep* undone = nullptr) const;

    /// The listener receives the id of every element that was added, changed or removed, without duplicates. It is
    /// called after each outermost commit or rollback, each undo or redo outside a transaction, and each
    /// `Transaction::publish`. A commit reports its whole step, including changes that were already published, so a
    /// journal can ignore the calls that it gets while `isEditing()` is true.
    [[nodiscard]] Subscription listen(Listener listener);
    /// Returns true while a transaction is open.
    [[nodiscard]] bool isEditing() const { return m_openTransaction != nullptr; }

    /// Changes element ids in the map and throughout its history. This is not an undo step, but every state gets a new
    /// revision, and listeners are notified of each id whose element changed. No transaction may be open.
    void renumber(const Renumbering& numbers);

    /// Replaces the map with the result of `convertMap`, as one undo step. Undo and redo can therefore change the
    /// format, and listeners are then notified even if no element changed. No transaction may be open.
    void convert(const Map& converted, std::string name);

    /// Returns false if there is nothing to undo.
    bool undo();
    /// Returns false if there is nothing to redo.
    bool redo();
    /// Undoes or redoes steps until the history is at `position`, then notifies the listeners once.
    void jumpTo(std::size_t position);

    /// Returns the length of the history. Applied steps come first, followed by the steps that were undone.
    [[nodiscard]] std::size_t stepCount() const { return history().entries.size(); }
    [[nodiscard]] const std::string& stepName(std::size_t step) const { return history().entries[step].name; }
    /// Returns the number of steps that are currently applied.
    [[nodiscard]] std::size_t position() const { return history().position; }
    [[nodiscard]] bool canUndo() const { return position() > 0; }
    [[nodiscard]] bool canRedo() const { return position() < stepCount(); }

    /// Returns the current revision, ignoring changes made in open transactions.
    [[nodiscard]] Revision revision() const;
    /// Records which revision was saved. It may not be the current one, because editing can continue during a save.
    void markSaved(Revision revision) { m_savedRevision = revision; }
    /// Records that no state in the history matches the saved file.
    void markUnsaved() { m_savedRevision = std::numeric_limits<Revision>::max(); }
    [[nodiscard]] bool isSaved() const { return revision() == m_savedRevision; }
    /// Returns the history position of the saved state, or nothing if undo and redo can no longer reach it.
    [[nodiscard]] std::optional<std::size_t> savedPosition() const;

private:
    friend class Transaction;

    struct History {
        struct Entry {
            std::string name;
            UndoStep step;
            Revision revision = 0; ///< The map's revision after this step.
        };
        std::vector<Entry> entries;
        std::size_t position = 0;
    };

    [[nodiscard]] const History& history() const;
    /// Returns the innermost open transaction's history, including its latest writes, or the document's own history if
    /// no transaction is open.
    History& currentHistory();
    void record(History& history, std::string name, UndoStep step);
    /// Undoes or redoes the step, and updates the index.
    void swap(UndoStep& step);
    void notifyListeners();

    Map m_map;
    MapIndex m_index;
    std::shared_ptr<const TargetEngine> m_target;
    History m_history;
    Transaction* m_openTransaction = nullptr; ///< The innermost open transaction, if any.
    ChangeSet m_pendingChanges;
    bool m_hasPendingFormatChange = false;
    std::vector<std::weak_ptr<const Listener>> m_listeners;
    Revision m_initialRevision = 0; ///< The revision before the first step.
    Revision m_lastRevision = 0;
    Revision m_savedRevision = 0;
};

} // namespace wadwright
