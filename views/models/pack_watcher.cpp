#include "views/models/pack_watcher.h"

#include "core/base/guarded.h"
#include "core/mesh/pack/pack_changes.h"

#include <algorithm>

namespace wadwright {

PackWatcher::PackWatcher(QObject* parent) : QObject(parent) {
    connect(&m_files, &FileWatcher::checkDue, this, &PackWatcher::check);
}

void PackWatcher::watch(Packs packs) {
    std::erase_if(packs, [](const auto& pack) { return pack->isBuiltIn(); });
    if (std::exchange(m_packs, packs) != packs)
        m_files.scheduleCheck();
}

void PackWatcher::check() {
    if (m_tasks.isBusy()) {
        m_files.scheduleCheck();
        return;
    }
    m_tasks.start([this, packs = m_packs](const std::stop_token& stop) {
        std::vector<std::pair<std::shared_ptr<const MeshPack>, Result<MeshPack>>> reloads;
        QStringList paths;
        for (const auto& pack : packs) {
            const auto checked = guarded([&] {
                if (hasChanged(*pack))
                    reloads.emplace_back(pack, reloadMeshPack(*pack, stop));
                paths << pathsToWatch(*pack);
            });
            if (!checked)
                reloads.emplace_back(pack, std::unexpected(checked.error()));
        }
        return [this, reloads = std::move(reloads), paths] {
            for (const auto& [before, after] : reloads)
                finish(before, after);
            m_files.watch(paths);
        };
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

} // namespace wadwright
