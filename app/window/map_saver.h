#pragma once

#include "app/window/background_job.h"
#include "app/window/renumberer.h"
#include "app/window/window_parts.h"

namespace wadwright {

/// Save, Save As and Save Into, and the question before unsaved edits would be lost. A save works on a copy of the
/// map, so editing goes on meanwhile. If it leaves anything out, the document stays unsaved.
class MapSaver final : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(bool yes)>;

    explicit MapSaver(const WindowParts& parts);

    /// A map without a file of its own goes to Save As. `done` hears yes if it is saved and there is nothing to tell.
    void save(const Answer& done = {});
    void saveAs(const Answer& done = {});
    void saveInto();

    /// Nothing is unsaved, and no save is under way.
    [[nodiscard]] bool isAllSaved() const;
    /// Whether the document may go. It waits for a save under way, and asks if there are unsaved edits.
    void askToLeave(const Answer& mayGo);
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    /// The loader has the new home.
    void saved();
    /// As in Renumberer.
    void renumbered(const Renumbering& numbers);

private:
    struct Request {
        std::function<SaveResult(const Map&, const MapHome&, const SaveOptions&)> write;
        QString path;
        bool isInto = false;
        Answer done;
        bool overwrite = false;
    };

    void start(const Request& request);
    void finish(const Request& request, const SaveResult& result, const std::shared_ptr<const Container>& file);
    [[nodiscard]] QString suggestedPath() const;

    WindowParts m_parts;
    std::vector<Answer> m_waiting; ///< For the save under way.
    /// What is being saved; none once another document has taken its place.
    std::optional<Document::Revision> m_revision;
    Renumberer m_renumberer;
    BackgroundJob m_job;
};

} // namespace wadwright
