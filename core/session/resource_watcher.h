#pragma once

#include "core/archive/resource_changes.h"
#include "core/background/file_watcher.h"
#include "core/session/scene_loader.h"

namespace wadwright {

/// Makes the loader reload the resources after they have changed on disk and are no longer being written.
class ResourceWatcher final : public QObject {
    Q_OBJECT

public:
    ResourceWatcher(MapSession& session, SceneLoader& loader);

private:
    void check();
    void finish(const ResourceChanges::PollResult& result);

    MapSession& m_session;
    SceneLoader& m_loader;
    ResourceChanges m_changes; ///< Only the background task uses it.
    bool m_needsReload = false;
    FileWatcher m_files;
    TaskQueue m_tasks;
};

} // namespace wadwright
