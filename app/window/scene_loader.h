#pragma once

#include "core/archive/wad_saving.h"
#include "core/recovery/journal_records.h"
#include "views/viewport/live_scene.h"

#include <QThreadPool>

namespace wadwright {

/// Opens files and maps off the UI thread and puts them on screen. What is on screen stays until its successor is
/// whole, and of several loads under way only the latest counts. A load that keeps the map keeps its document.
class SceneLoader final : public QObject {
    Q_OBJECT

public:
    /// Says whether the document may go, at once or later.
    using Gate = std::function<void(std::function<void(bool mayGo)> answer)>;

    explicit SceneLoader(LiveScene& live, QObject* parent = nullptr);

    /// It is asked when another map is ready, so a load that fails asks nothing, and no edit comes after the answer.
    void setGate(Gate gate) { m_gate = std::move(gate); }

    /// It goes under files that come without one, in place of one that would be found.
    void setIwad(const QString& path) { m_iwad = path; }
    /// Puts it under what is open, in place of the IWAD there. If a map of that or the demo level is on screen, it
    /// opens the new one's first map.
    void changeIwad(const QString& path);

    void open(OpenRequest request);
    /// Over what is open, as `requestOver` says.
    void openOrAdd(const QStringList& files);
    void switchTo(const QString& map);
    /// An empty map in no file, over the open ones, for a port that then counts as chosen.
    void startNew(const Map& map, Port port);
    /// As `openRecovered`. `shown` is called after `loaded`.
    void recover(const JournalContents& journal, bool homeChanged, const std::function<void()>& shown);
    /// The same map and camera, with the textures that the files have now. It ends in `projectChanged`.
    void rereadFiles();
    /// The same, for another game or port.
    void changeTarget(const GameChoice& choice);
    /// As that, and then `resourcesReloaded`.
    void reloadResources();
    /// The same map from its start, with the camera where it is.
    void restart();
    /// The same map and camera in the project that `change` makes of the open one, off the UI thread. It takes the
    /// place of a load under way, so wait until nothing is busy. It ends in `projectChanged`, not in `loaded`.
    void changeProject(const std::function<std::shared_ptr<const Project>(const Project&)>& change);

    /// The scene's, but for the saves since that was made.
    [[nodiscard]] const std::shared_ptr<const Project>& project() const { return m_project; }
    /// Of the document.
    [[nodiscard]] const MapHome& home() const { return m_home; }
    /// After a save. Its `file`, from `containerOf`, takes the place of the open file `replaced`, if there is one.
    void moveHome(const MapHome& home, const std::shared_ptr<const Container>& file, const QString& replaced);
    /// The document is given these ids.
    void renumberHome(const Renumbering& numbers) { m_home.renumber(numbers); }

    [[nodiscard]] bool isLoading() const { return m_isLoading; }
    /// Also while a loaded map waits at the gate.
    [[nodiscard]] bool isBusy() const { return m_isLoading || m_isAtGate; }
    /// Whether a load that nobody asked for may start: it would replace one under way, and end a gesture.
    [[nodiscard]] bool mayInterrupt() const {
        return !isBusy() && std::ranges::none_of(m_holds, [](const auto& holds) { return holds(); });
    }
    /// Adds something that the user may be in the midst of.
    void holdWhile(std::function<bool()> isUnderWay) { m_holds.push_back(std::move(isUnderWay)); }

Q_SIGNALS:
    void busyChanged(bool busy);
    void loaded(const std::vector<std::string>& warnings);
    void projectChanged();
    void resourcesReloaded(const std::vector<std::string>& warnings);
    void failed(const QString& cause);
    /// The gate kept the document.
    void stayed();

private:
    struct Loaded {
        std::unique_ptr<Scene> scene;
        std::unique_ptr<Document> document; ///< Null if the one on screen stays.
        MapHome home;
        std::vector<std::string> warnings;
        bool onlyProjectChanged = false;
        bool isReload = false;
        std::shared_ptr<const TargetEngine> target;
        std::function<void()> shown;
    };

    /// What a job starts from. It runs on the worker, and may touch nothing else.
    struct Start {
        std::shared_ptr<const Project> project; ///< Null, and the map empty, if nothing is open.
        Map map;                                ///< A copy of the document's.
        Strategy strategy = Strategy::Merged;
        QStringList iwadFolders;
        std::shared_ptr<const TargetEngine> target; ///< The document's.
        MapHome home;

        [[nodiscard]] Loaded sameMap(std::shared_ptr<const Project> in);
        [[nodiscard]] Result<std::shared_ptr<const Project>> reopened(const GameChoice& choice) const;
        [[nodiscard]] Result<Loaded> reread(const GameChoice& choice, bool isReload);
        [[nodiscard]] TargetEngine targetOf(const Loaded& made) const;
        [[nodiscard]] Loaded of(std::shared_ptr<const Project> in, std::unique_ptr<Document> document,
                                MapHome home) const;
        [[nodiscard]] Result<Loaded> stored(const std::shared_ptr<const Project>& in, std::string_view name) const;
    };
    using Job = std::function<Result<Loaded>(Start&)>;

    void run(Job job);
    void finish(const std::shared_ptr<Result<Loaded>>& result);
    void show(Loaded& made);

    LiveScene& m_live;
    Gate m_gate = [](const auto& answer) { answer(true); };
    std::shared_ptr<const Project> m_project;
    MapHome m_home;
    QString m_iwad;
    Job m_job;          ///< The latest, which starts again if a save changes the files under it.
    ChangeSet m_missed; ///< The edits since it started.
    std::atomic<int> m_latest = 0;
    bool m_isLoading = false;
    bool m_isAtGate = false;
    std::vector<std::function<bool()>> m_holds;
    QThreadPool m_worker; ///< Last, so that it waits for its job before the rest goes.
};

} // namespace wadwright
