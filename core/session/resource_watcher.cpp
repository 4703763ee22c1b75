#include "core/session/resource_watcher.h"

namespace wadwright {

ResourceWatcher::ResourceWatcher(MapSession& session, SceneLoader& loader) : m_session(session), m_loader(loader) {
    connect(&m_files, &FileWatcher::checkDue, this, &ResourceWatcher::check);
    connect(&session, &MapSession::locationChanged, this, &ResourceWatcher::check);
    connect(&loader, &SceneLoader::loaded, this, &ResourceWatcher::check);
    connect(&loader, &SceneLoader::projectChanged, this, &ResourceWatcher::check);
}

void ResourceWatcher::check() {
    if (!m_session.project())
        return;
    if (m_tasks.isBusy()) {
        m_files.scheduleCheck();
        return;
    }
    m_tasks.add(
        [this, open = m_session.project()->containers] {
            return [this, result = m_changes.poll(open)] { finish(result); };
        },
        [this](const Error& error) {
            m_session.report(tr("Cannot look for changed resources: %1").arg(QString::fromStdString(error.message)));
        });
}

void ResourceWatcher::finish(const ResourceChanges::PollResult& result) {
    m_files.watch(result.toWatch);
    m_needsReload |= !result.changed.isEmpty();
    if (result.isSettled && m_loader.mayInterrupt() && std::exchange(m_needsReload, false))
        m_loader.reloadResources();
    if (m_needsReload || !result.isSettled)
        m_files.scheduleCheck();
}

} // namespace wadwright
