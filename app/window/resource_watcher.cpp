#include "app/window/resource_watcher.h"

#include "core/base/guarded.h"

#include <QGuiApplication>
#include <QSet>

namespace wadwright {
namespace {

/// A file counts as written when it has stayed the same for so long.
constexpr int quietTime = 200; // ms

} // namespace

ResourceWatcher::ResourceWatcher(SceneLoader& loader, QObject* parent) : QObject(parent), m_loader(loader) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(quietTime);
    connect(&m_delay, &QTimer::timeout, this, &ResourceWatcher::check);
    connect(&loader, &SceneLoader::loaded, this, &ResourceWatcher::check);
    connect(&loader, &SceneLoader::projectChanged, this, &ResourceWatcher::check);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_files, signal, this, &ResourceWatcher::checkSoon);
    // For files beyond the number that can be watched, and for network drives, which tell of no change.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ResourceWatcher::checkSoon);
}

void ResourceWatcher::checkSoon() {
    if (!m_delay.isActive())
        m_delay.start();
}

void ResourceWatcher::check() {
    if (!m_loader.project())
        return;
    if (std::exchange(m_isLooking, true)) {
        checkSoon();
        return;
    }
    m_worker.start([this, open = m_loader.project()->containers] {
        QMetaObject::invokeMethod(this, [this, verdict = guarded([&] { return m_changes.look(open); })] {
            m_isLooking = false;
            if (verdict)
                finish(*verdict);
            else
                Q_EMIT m_loader.failed(
                    tr("Cannot look for changed resources: %1").arg(QString::fromStdString(verdict.error().message)));
        });
    });
}

void ResourceWatcher::finish(const ResourceChanges::Verdict& verdict) {
    const QStringList watched = m_files.files() + m_files.directories();
    const QSet<QString> before(watched.begin(), watched.end());
    const QSet<QString> wanted(verdict.toWatch.begin(), verdict.toWatch.end());
    if (const QStringList surplus = (before - wanted).values(); !surplus.isEmpty())
        m_files.removePaths(surplus);
    // Nothing has told of what happened to the new ones since the look.
    const QStringList fresh = (wanted - before).values();
    const bool hasNew = !fresh.isEmpty() && m_files.addPaths(fresh).size() < fresh.size();

    m_owesReload |= !verdict.changed.isEmpty();
    if (verdict.isSettled && m_loader.mayInterrupt() && std::exchange(m_owesReload, false))
        m_loader.reloadResources();
    if (hasNew || m_owesReload || !verdict.isSettled)
        checkSoon();
}

} // namespace wadwright
