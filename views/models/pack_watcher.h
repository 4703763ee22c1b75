#pragma once

#include "core/mesh/mesh_pack.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace wadwright {

/// Reads packs again, off the UI thread, once their files have changed and come to rest.
class PackWatcher final : public QObject {
    Q_OBJECT

public:
    using Packs = std::vector<std::shared_ptr<const MeshPack>>;

    explicit PackWatcher(QObject* parent = nullptr);
    ~PackWatcher() override { m_stop.request_stop(); }

    /// In place of those before. What has changed since they were read counts too.
    void watch(Packs packs);

Q_SIGNALS:
    /// It is watched only once it is given to `watch`.
    void reloaded(const std::shared_ptr<const MeshPack>& pack);
    void failed(const QString& path, const QString& cause);

private:
    void check();
    void finish(const std::shared_ptr<const MeshPack>& before, const Result<MeshPack>& after);
    void arm(const QStringList& paths);

    Packs m_packs;
    QFileSystemWatcher m_files;
    QTimer m_quiet;
    std::stop_source m_stop;
    QThreadPool m_worker; ///< Last, so that it waits for its job before the rest goes.
};

} // namespace wadwright
