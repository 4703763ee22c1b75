#pragma once

#include "core/background/file_watcher.h"
#include "core/background/task_queue.h"
#include "core/mesh/pack/mesh_pack.h"

namespace wadwright {

/// Reloads packs on a background thread when their files have changed and are no longer being written.
class PackWatcher final : public QObject {
    Q_OBJECT

public:
    using Packs = std::vector<std::shared_ptr<const MeshPack>>;

    explicit PackWatcher(QObject* parent = nullptr);

    /// Replaces the watched packs. Changes made between loading a pack and this call are detected too.
    void watch(Packs packs);

Q_SIGNALS:
    /// The reloaded pack is not watched until it is passed to `watch`.
    void reloaded(const std::shared_ptr<const MeshPack>& pack);
    void failed(const QString& path, const QString& cause);

private:
    void check();
    void finish(const std::shared_ptr<const MeshPack>& before, const Result<MeshPack>& after);

    Packs m_packs;
    FileWatcher m_files;
    TaskQueue m_tasks;
};

} // namespace wadwright
