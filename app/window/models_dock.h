#pragma once

#include "app/window/scene_loader.h"
#include "views/models/pack_editor.h"
#include "views/panels/notice_bar.h"
#include "views/render/graphics_api.h"

#include <QPointer>

class QDockWidget;
class QMainWindow;
class QMessageBox;

namespace wadwright {

class ModelsPanel;

/// The Models panel in its dock, which is made when it is first shown. Whether it is or not, this keeps the level in
/// step with the packs' files and edits, and asks about unsaved edits before the window may close.
class ModelsDock final : public QObject {
    Q_OBJECT

public:
    /// The dock becomes a tab behind `neighbour`.
    ModelsDock(QMainWindow& window, QDockWidget& neighbour, LiveScene& live, SceneLoader& loader, NoticeBar& notices,
               GraphicsApi api);
    ~ModelsDock() override;

    [[nodiscard]] QDockWidget* dock() const { return m_dock; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Next = std::function<void()>;

    void setPanelActive(bool active);
    void takeLoaded();
    void takeChangedProject();
    /// The numbers of things mean something else in another game.
    void followGame();
    void updateLevel();
    [[nodiscard]] const OpenPack* firstUnsaved() const;
    /// `next` is called only if the edits have been saved or discarded.
    void askToSave(const OpenPack& pack, const Next& next);
    void askAboutClosedPacks();
    void save(const QString& path, const Next& next);
    void saveCopy(const QString& path, const Next& next);

    QMainWindow& m_window;
    LiveScene& m_live;
    SceneLoader& m_loader;
    NoticeBar& m_notices;
    GraphicsApi m_api;
    PackEditor m_editor;
    QDockWidget* m_dock;
    ModelsPanel* m_panel = nullptr;
    QPointer<QMessageBox> m_question;
    std::weak_ptr<const Project> m_project; ///< The latest on screen.
    Game m_game = Game::Doom;               ///< Of that project.
    QTimer m_levelDelay;
    bool m_hasFailed = false; ///< Whether a load has failed since the packs last changed.
};

} // namespace wadwright
