#include "views/models/pack_watcher.h"

#include "core/base/guarded.h"
#include "core/mesh/pack_changes.h"

#include <QSet>

#include <algorithm>

namespace wadwright {
namespace {

/// An exporter writes several files, each in many pieces.
constexpr int quietTime = 250; // ms

} // namespace

PackWatcher::PackWatcher(QObject* parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietTime);
    connect(&m_quiet, &QTimer::timeout, this, &PackWatcher::check);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_files, signal, &m_quiet, qOverload<>(&QTimer::start));
}

void PackWatcher::watch(Packs packs) {
    std::erase_if(packs, [](const auto& pack) { return pack->isBuiltIn(); });
    if (std::exchange(m_packs, packs) != packs)
        m_quiet.start();
}

void PackWatcher::check() {
    if (m_worker.activeThreadCount() > 0) {
        m_quiet.start();
        return;
    }
    m_worker.start([this, packs = m_packs, stop = m_stop.get_token()] {
        QStringList paths;
        for (const auto& pack : packs) {
            const auto looked = guarded([&] {
                if (hasChanged(*pack))
                    QMetaObject::invokeMethod(
                        this, [this, pack, after = reloadMeshPack(*pack, stop)] { finish(pack, after); });
                paths << pathsToWatch(*pack);
            });
            if (!looked)
                QMetaObject::invokeMethod(
                    this, [this, pack, cause = looked.error()] { finish(pack, std::unexpected(cause)); });
        }
        QMetaObject::invokeMethod(this, [this, paths] { arm(paths); });
    });
}

void PackWatcher::finish(const std::shared_ptr<const MeshPack>& before, const Result<MeshPack>& after) {
    if (!std::ranges::contains(m_packs, before))
        return;
    if (after)
        Q_EMIT reloaded(std::make_shared<const MeshPack>(*after));
    else
        Q_EMIT failed(before->path, QString::fromStdString(after.error().message));
}

void PackWatcher::arm(const QStringList& paths) {
    // A file that was saved by renaming another has dropped out of the watcher, and comes back here.
    const QStringList watched = m_files.files() + m_files.directories();
    const QSet<QString> before(watched.begin(), watched.end());
    const QSet<QString> wanted(paths.begin(), paths.end());
    if (const QStringList surplus = (before - wanted).values(); !surplus.isEmpty())
        m_files.removePaths(surplus);
    // Nothing was told of what happened to the new ones between the check and now.
    if (const QStringList fresh = (wanted - before).values();
        !fresh.isEmpty() && m_files.addPaths(fresh).size() < fresh.size())
        m_quiet.start();
}

} // namespace wadwright
