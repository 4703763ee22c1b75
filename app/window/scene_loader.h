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

    [[nodiscard]] bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void busyChanged(bool busy);
    void loaded(const std::vector<std::string>& warnings);
    void failed(const QString& cause);

private:
    struct Loaded {
        std::unique_ptr<Scene> scene;
        bool keepView = false;
    };

    void run(std::function<Result<Loaded>(Strategy)> job);
    void finish(Result<Loaded> result);
    [[nodiscard]] static Result<Loaded> loadedFrom(Result<std::unique_ptr<Scene>> scene, bool keepView);

    LiveScene& m_live;
    std::atomic<int> m_latest = 0;
    bool m_busy = false;
    QThreadPool m_worker; ///< Last, so that it waits for its job before the rest goes.
};

} // namespace wadwright
