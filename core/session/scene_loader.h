#pragma once

#include "core/background/task_queue.h"
#include "core/recovery/journal_records.h"
#include "core/session/map_session.h"

namespace wadwright {

/// Loads files and maps on a worker thread and displays them. The current scene stays until the new one is complete,
/// and if several loads are in progress only the latest is used. A load that keeps the map also keeps its document.
class SceneLoader final : public QObject {
    Q_OBJECT

public:
    /// Decides whether the current document can be closed. It may answer immediately or later.
    using CloseConfirmation = std::function<void(std::function<void(bool canClose)> answer)>;

    explicit SceneLoader(MapSession& session, QObject* parent = nullptr);

    /// The function is called only when another map has finished loading. So a failed load asks nothing, and no edit
    /// can be made after the answer.
    void setCloseConfirmation(CloseConfirmation confirmClose) { m_confirmClose = std::move(confirmClose); }

    /// Sets the IWAD to load with files that do not include one, in preference to searching for one.
    void setIwad(const QString& path) { m_iwad = path; }
    /// Replaces the IWAD below the open files. If the displayed map belongs to the old IWAD or is the demo level, it
    /// opens the new IWAD's first map instead.
    void changeIwad(const QString& path);

    void open(OpenRequest request);
    /// Opens the files, on top of the open ones or in their place, as `openRequestFor` decides.
    void openOrAdd(const QStringList& files);
    void switchTo(const QString& map);
    /// Starts an empty map that is not in any file yet. It uses the open resources, and `port` becomes the chosen port.
    void startNew(const Map& map, Port port);
    /// Loads a map with `openRecovered`. `onShown` is called after `loaded` is emitted.
    void recover(const JournalContents& journal, bool mapFileChanged, const std::function<void()>& onShown);
    /// Reloads the files' textures, keeping the map and the camera. It emits `projectChanged` when it is done.
    void rereadFiles();
    /// Works like `rereadFiles`, but for another game or port.
    void changeTarget(const GameChoice& choice);
    /// Works like `rereadFiles`, and then also emits `resourcesReloaded`.
    void reloadResources();
    /// Restarts the level, keeping the camera where it is.
    void restart();
    /// Replaces the project with the result of `change`, which runs on the worker thread. The map and the camera are
    /// kept. This cancels a load in progress, so wait until `isBusy` is false. It emits `projectChanged`, not `loaded`.
    void changeProject(const std::function<std::shared_ptr<const Project>(const Project&)>& change);

    [[nodiscard]] bool isLoading() const { return m_isLoading; }
    /// Returns true while loading, and while a loaded map waits for the confirmation to close the current one.
    [[nodiscard]] bool isBusy() const { return m_isLoading || m_isAwaitingConfirmation; }
    /// Returns whether an automatic reload can start now. It would cancel a load in progress, and end a drag or a
    /// drawing.
    [[nodiscard]] bool mayInterrupt() const {
        return !isBusy() && std::ranges::none_of(m_reloadBlockers, [](const auto& blocks) { return blocks(); });
    }
    /// Adds a condition, such as a drag in progress, during which `mayInterrupt` returns false.
    void blockReloadWhile(std::function<bool()> isInProgress) { m_reloadBlockers.push_back(std::move(isInProgress)); }

Q_SIGNALS:
    void busyChanged(bool busy);
    void loaded(const std::vector<std::string>& warnings);
    void projectChanged();
    void resourcesReloaded(const std::vector<std::string>& warnings);
    void failed(const QString& cause);
    /// This is emitted if the current document was not closed, so the loaded map was dropped.
    void cancelled();

private:
    struct LoadResult {
        std::unique_ptr<Scene> scene;
        std::unique_ptr<Document> document; ///< This is null if the current document is kept.
        MapLocation location;
        std::vector<std::string> warnings;
        bool onlyProjectChanged = false;
        bool isReload = false;
        std::shared_ptr<const TargetEngine> target;
        std::function<void()> onShown;
    };

    /// Holds copies of everything that a job needs. A job runs on the worker thread, and must not use anything else.
    struct JobInput {
        std::shared_ptr<const Project> project; ///< If nothing is open, this is null and `map` is empty.
        Map map;                                ///< This is a copy of the document's map.
        Strategy strategy = Strategy::Merged;
        QStringList iwadFolders;
        std::shared_ptr<const TargetEngine> target; ///< This is the document's target engine.
        MapLocation location;
        std::stop_token stop;

        /// Opens the files with the game and port that the user chose for them earlier.
        [[nodiscard]] Result<std::shared_ptr<const Project>> openFiles(OpenRequest request) const;
        [[nodiscard]] LoadResult withSameMap(std::shared_ptr<const Project> newProject);
        [[nodiscard]] Result<std::shared_ptr<const Project>> reopenProject(const GameChoice& choice) const;
        [[nodiscard]] Result<LoadResult> rereadProject(const GameChoice& choice, bool isReload);
        [[nodiscard]] TargetEngine targetOf(const LoadResult& loadResult) const;
        [[nodiscard]] LoadResult withDocument(std::shared_ptr<const Project> newProject,
                                              std::unique_ptr<Document> document, MapLocation location) const;
        [[nodiscard]] Result<LoadResult> loadStoredMap(const std::shared_ptr<const Project>& newProject,
                                                       std::string_view name) const;
    };
    using Job = std::function<Result<LoadResult>(JobInput&)>;

    void run(Job job);
    void finish(const std::shared_ptr<Result<LoadResult>>& result);
    void show(LoadResult& loadResult);

    MapSession& m_session;
    CloseConfirmation m_confirmClose = [](const auto& answer) { answer(true); };
    QString m_iwad;
    Job m_job; ///< The latest job is kept, because it is restarted if a save changes the files that it reads.
    ChangeSet m_editsDuringJob; ///< These edits were made after the job started.
    int m_latestJobNumber = 0;
    Task m_task;
    bool m_isLoading = false;
    bool m_isAwaitingConfirmation = false;
    std::vector<std::function<bool()>> m_reloadBlockers;
    TaskQueue m_tasks;
};

} // namespace wadwright
