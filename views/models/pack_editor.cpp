#include "views/models/pack_editor.h"

#include "core/mesh/pack/pack_manifest.h"
#include "core/mesh/pack/save_pack.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace wadwright {

PackEditor::PackEditor(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &PackWatcher::reloaded, this, &PackEditor::applyReloaded);
    connect(&m_watcher, &PackWatcher::failed, this, &PackEditor::reloadFailed);
}

const OpenPack* PackEditor::find(const QString& path) const {
    for (const auto* list : {&m_packs, &m_closedPacks})
        for (const OpenPack& pack : *list)
            if (pack.saved->path == path)
                return &pack;
    return nullptr;
}

void PackEditor::open(const std::vector<OpenPack>& packs) {
    std::vector<OpenPack> opened = packs;
    for (OpenPack& pack : opened)
        if (const OpenPack* previous = find(pack.saved->path))
            pack.edits = previous->edits;
    std::ranges::move(std::exchange(m_packs, std::move(opened)), std::back_inserter(m_closedPacks));
    std::erase_if(m_closedPacks, [&](const OpenPack& pack) {
        return std::ranges::contains(m_packs, pack.saved->path, [](const OpenPack& open) { return open.saved->path; });
    });
    notifyChanged();
}

void PackEditor::set(const QString& path, const PackModel& model) {
    change(path, [&](OpenPack& pack) { pack.set(model); });
}

void PackEditor::revert(const QString& path) {
    change(path, [](OpenPack& pack) { pack.edits.clear(); });
}

void PackEditor::revertThings(const QString& path) {
    change(path, [](OpenPack& pack) {
        for (auto& [name, edit] : pack.edits)
            edit.things.reset();
        std::erase_if(pack.edits, [](const auto& named) { return named.second == ModelEdit{named.second.entry}; });
    });
}

void PackEditor::save(const QString& path, const Done& done) {
    m_saveQueue.add(
        [this, path, done, snapshot = *find(path)] {
            return [this, path, done, snapshot, outcome = savePack(snapshot)] {
                // The pack's stamps are now out of date, so the watcher will reload it from the saved file.
                change(path, [&](OpenPack& pack) {
                    if (outcome && pack.edits == snapshot.edits)
                        pack = {std::make_shared<const MeshPack>(pack.edited())};
                });
                done(outcome);
            };
        },
        [done](const Error& error) { done(std::unexpected(error)); });
}

void PackEditor::saveCopy(const QString& path, const QString& folder, const Done& done) {
    m_saveQueue.add(
        [this, path, folder, done, snapshot = *find(path)] {
            return [this, path, done, snapshot, outcome = savePackCopy(snapshot, folder)] {
                change(path, [&](OpenPack& pack) {
                    if (outcome && pack.edits == snapshot.edits)
                        pack.edits.clear();
                });
                done(outcome);
            };
        },
        [done](const Error& error) { done(std::unexpected(error)); });
}

void PackEditor::change(const QString& path, const std::function<void(OpenPack&)>& edit) {
    const QString pathCopy = path; // NOLINT(performance-unnecessary-copy-initialization): it may be the pack's own.
    for (auto* list : {&m_packs, &m_closedPacks})
        for (OpenPack& pack : *list)
            if (pack.saved->path == pathCopy)
                edit(pack);
    notifyChanged();
}

void PackEditor::applyReloaded(const std::shared_ptr<const MeshPack>& pack) {
    QStringList warnings;
    for (const std::string& warning : pack->warnings)
        if (!std::ranges::contains(find(pack->path)->saved->warnings, warning))
            warnings << QString::fromStdString(warning);
    change(pack->path, [&](OpenPack& open) { open.saved = pack; });
    Q_EMIT reloaded(pack->path, warnings);
}

void PackEditor::notifyChanged() {
    std::erase_if(m_closedPacks, [](const OpenPack& pack) { return pack.edits.empty(); });
    m_watcher.watch(m_packs | std::views::transform(&OpenPack::saved) | std::ranges::to<std::vector>());
    Q_EMIT changed();
}

QString titleOf(const MeshPack& pack) {
    if (pack.isBuiltIn())
        return PackEditor::tr("Built-in pack");
    return QFileInfo(isManifestName(pack.path) ? pack.folder : pack.path).fileName();
}

} // namespace wadwright
