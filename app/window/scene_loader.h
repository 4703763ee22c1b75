#pragma once

#include "views/viewport/live_scene.h"

#include <QThreadPool>

namespace wadwright {

/// Opens files and maps off the UI thread and puts them on screen. What is on screen stays until its successor is
/// whole, and of several loads under way only the latest counts.
class SceneLoader final : public QObject {
    Q_OBJECT

public:
    explicit SceneLoader(LiveScene& live, QObject* parent = nullptr);

    void open(const OpenRequest& request);
    /// Over what is open, as `requestOver` says.
    void openOrAdd(const QStringList& files);
    void switchTo(const QString& map);
    /// The same map from its start, with the camera where it is.
    void restart();
    /// The same map and camera in the project that `change` makes of the open one, off the UI thread. It takes the
    /// place of a load under way, so wait until nothing is busy. It ends in `projectChanged`, not in `loaded`.
    void changeProject(std::function<std::shared_ptr<const Project>(const Project&)> change);

    [[nodiscard]] bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void busyChanged(bool busy);
    void loaded(const std::vector<std::string>& warnings);
    void projectChanged();
    void failed(const QString& cause);

private:
    struct Loaded {
        std::unique_ptr<Scene> scene;
        bool keepView = false;
        bool onlyProjectChanged = false;
    };

    /// Called on the UI thread. What it returns is called on the worker, and gives a copy of the map on screen.
    [[nodiscard]] std::function<Result<Map>()> openMap() const;
    void run(std::function<Result<Loaded>(Strategy)> job);
    void finish(Result<Loaded> result);
    [[nodiscard]] static Result<Loaded> loadedFrom(Result<std::unique_ptr<Scene>> scene, bool keepView);

    LiveScene& m_live;
    std::atomic<int> m_latest = 0;
    bool m_busy = false;
    QThreadPool m_worker; ///< Last, so that it waits for its job before the rest goes.
};

} // namespace wadwright
