#pragma once

#include "core/mesh/pack_edits.h"
#include "views/models/pack_watcher.h"
#include "views/panels/task_queue.h"

namespace wadwright {

/// The open packs as the designer has them now: their files' latest state, and the edits on top. Packs are known by
/// their paths. Edits go only by being saved or reverted, even if their pack is closed.
class PackEditor final : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<>&)>;

    explicit PackEditor(QObject* parent = nullptr);

    [[nodiscard]] const std::vector<OpenPack>& packs() const { return m_packs; }
    /// Those that were closed with edits.
    [[nodiscard]] const std::vector<OpenPack>& closed() const { return m_closed; }
    /// Open or closed; null if it is neither.
    [[nodiscard]] const OpenPack* find(const QString& path) const;

    /// Takes packs that have just been read, in place of the open ones.
    void open(const std::vector<OpenPack>& packs);
    /// As OpenPack::set.
    void set(const QString& path, const PackModel& model);
    void revert(const QString& path);
    /// Reverts only the choices of thing types.
    void revertThings(const QString& path);
    /// Both write on another thread. Edits made meanwhile stay unsaved.
    void save(const QString& path, const Done& done);
    /// The edits go to the copy, and leave the pack itself.
    void saveCopy(const QString& path, const QString& folder, const Done& done);

Q_SIGNALS:
    void changed();
    /// `warnings` are those that it did not have before.
    void reloaded(const QString& path, const QStringList& warnings);
    void reloadFailed(const QString& path, const QString& cause);

private:
    void change(const QString& path, const std::function<void(OpenPack&)>& edit);
    void takeReloaded(const std::shared_ptr<const MeshPack>& pack);
    void announce();

    std::vector<OpenPack> m_packs;
    std::vector<OpenPack> m_closed;
    PackWatcher m_watcher;
    TaskQueue m_saves{this};
};

/// What the user knows a pack by.
[[nodiscard]] QString titleOf(const MeshPack& pack);

} // namespace wadwright
