#pragma once

#include "core/background/task_queue.h"
#include "core/mesh/pack/pack_edits.h"
#include "views/models/pack_watcher.h"

namespace wadwright {

/// Holds the open packs: the latest state of their files, plus the user's unsaved edits. Packs are identified by path.
/// Edits are kept until they are saved or reverted, even if their pack is closed.
class PackEditor final : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<>&)>;

    explicit PackEditor(QObject* parent = nullptr);

    [[nodiscard]] const std::vector<OpenPack>& packs() const { return m_packs; }
    /// Returns the packs that were closed with unsaved edits.
    [[nodiscard]] const std::vector<OpenPack>& closed() const { return m_closedPacks; }
    /// Returns the open or closed pack with that path, or null.
    [[nodiscard]] const OpenPack* find(const QString& path) const;

    /// Replaces the open packs with ones that have just been loaded.
    void open(const std::vector<OpenPack>& packs);
    /// Calls OpenPack::set on the pack at `path`.
    void set(const QString& path, const PackModel& model);
    void revert(const QString& path);
    /// Reverts only the assignments of thing types.
    void revertThings(const QString& path);
    /// `save` and `saveCopy` write on a background thread. Edits that are made in the meantime remain unsaved.
    void save(const QString& path, const Done& done);
    /// Saves the edits in the copy, and removes them from the original pack.
    void saveCopy(const QString& path, const QString& folder, const Done& done);

Q_SIGNALS:
    void changed();
    /// `warnings` contains only the warnings that are new since the previous load.
    void reloaded(const QString& path, const QStringList& warnings);
    void reloadFailed(const QString& path, const QString& cause);

private:
    void change(const QString& path, const std::function<void(OpenPack&)>& edit);
    void applyReloaded(const std::shared_ptr<const MeshPack>& pack);
    void notifyChanged();

    std::vector<OpenPack> m_packs;
    std::vector<OpenPack> m_closedPacks;
    PackWatcher m_watcher;
    TaskQueue m_saveQueue{this};
};

/// Returns the name of a pack that is shown to the user.
[[nodiscard]] QString titleOf(const MeshPack& pack);

} // namespace wadwright
