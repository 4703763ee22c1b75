#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace wadwright {

class ActionRegistry;
class FindPanel;
class PlanEditor;
class SurfaceEditor;
class TextureBrowser;
class ThingBrowser;
struct Renumbering;

/// Textures, Things and Find in their docks, and what choosing in them does.
class BrowserDocks final : public QObject {
    Q_OBJECT

public:
    BrowserDocks(QMainWindow& window, PlanEditor& plan, SurfaceEditor& surfaces);
    ~BrowserDocks() override;

    /// "browse.textures", "browse.things" and "edit.find".
    void addActions(ActionRegistry& actions);
    [[nodiscard]] QList<QDockWidget*> docks() const { return {m_texturesDock, m_thingsDock, m_findDock}; }
    /// The document has been given these ids.
    void takeRenumbering(const Renumbering& numbers);

private:
    void connectTextures(SurfaceEditor& surfaces);
    void connectThings();

    PlanEditor& m_plan;
    TextureBrowser* m_textures;
    ThingBrowser* m_things;
    FindPanel* m_find;
    QDockWidget* m_texturesDock;
    QDockWidget* m_thingsDock;
    QDockWidget* m_findDock;
};

} // namespace wadwright
