#pragma once

#include "app/documents/renumberer.h"
#include "app/window/status_task.h"
#include "app/window/window_context.h"

namespace wadwright {

/// Implements Save, Save As and Save Into, and asks before unsaved edits would be lost. A save works on a copy of the
/// map, so editing can continue meanwhile. If the save has to omit anything, the document stays marked as unsaved.
class MapSaver final : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(bool yes)>;

    explicit MapSaver(const WindowContext& context);

    /// Saves the map, using Save As if it has no file yet. `done` receives true if it was saved without warnings.
    void save(const Answer& done = {});
    void saveAs(const Answer& done = {});
    void saveInto();

    /// Returns true if there are no unsaved edits and no save is in progress.
    [[nodiscard]] bool isAllSaved() const;
    /// Finds out whether the document can be closed. It waits for a save in progress, and asks the user if there are
    /// unsaved edits.
    void confirmClose(const Answer& canClose);
    [[nodiscard]] bool isBusy() const { return m_saveTask.isRunning(); }

Q_SIGNALS:
    /// This is emitted after the loader has been given the map's new location.
    void saved();
    /// After a save, the elements were renumbered to match the file. Code that keeps element ids must update them.
    void renumbered(const Renumbering& numbers);

private:
    struct Request {
        std::function<SaveResult(const Map&, const MapLocation&, const SaveOptions&)> write;
        QString path;
        bool isSaveInto = false;
        Answer done;
        bool overwrite = false;
    };

    void start(const Request& request);
    void finish(const Request& request, const SaveResult& result, const std::shared_ptr<const Container>& file);
    [[nodiscard]] QString suggestedPath() const;

    WindowContext m_context;
    std::vector<Answer> m_afterSaveCallbacks; ///< These are called when the save in progress ends.
    /// This is the revision being saved. It is cleared if another document replaces this one.
    std::optional<Document::Revision> m_revisionBeingSaved;
    Renumberer m_renumberer;
    StatusTask m_saveTask;
};

} // namespace wadwright
