#pragma once

#include "core/session/scene_loader.h"
#include "views/models/pack_editor.h"
#include "views/panels/notice_bar.h"
#include "views/render/graphics_api.h"

#include <QPointer>

class QDockWidget;
class QMainWindow;
class QMessageBox;

namespace wadwright {

class ModelsPanel;

/// Creates the Models dock. The panel inside is created when the dock is first shown. Even without the panel, this
/// updates the level when mesh packs are edited or change on disk, and asks about unsaved packs before the window
/// closes.
class ModelsDock final : public QObject {
    Q_OBJECT

public:
    /// The dock becomes a tab behind `neighbour`.
    ModelsDock(QMainWindow& window, QDockWidget& neighbour, MapSession& session, SceneLoader& loader,
               NoticeBar& notices, GraphicsApi api);
    ~ModelsDock() override;

    [[nodiscard]] QDockWidget* dock() const { return m_dock; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Continuation = std::function<void()>;

    void setPanelActive(bool active);
    void onMapLoaded();
    void onProjectChanged();
    /// Resets the built-in pack's thing assignments when the game changes, because thing types differ between games.
    void onGameChange();
    void updateLevel();
    [[nodiscard]] const OpenPack* firstUnsavedPack() const;
    /// `next` is called only if the edits have been saved or discarded.
    void askToSave(const OpenPack& pack, const Continuation& next);
    void askAboutClosedPacks();
    void save(const QString& path, const Continuation& next);
    void saveCopy(const QString& path, const Continuation& next);

    QMainWindow& m_window;
    MapSession& m_session;
    SceneLoader& m_loader;
    NoticeBar& m_notices;
    GraphicsApi m_api;
    PackEditor m_editor;
    QDockWidget* m_dock;
    ModelsPanel* m_panel = nullptr;
    QPointer<QMessageBox> m_savePrompt;
    std::weak_ptr<const Project> m_project; ///< This is the most recently displayed project.
    Game m_game = Game::Doom;               ///< This is the game of `m_project`.
    QTimer m_levelRebuildTimer;
    bool m_hasFailed = false; ///< This is set if a load has failed since the packs last changed.
};

} // namespace wadwright
