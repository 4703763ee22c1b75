#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace wadwright {

class ActionRegistry;
class FindPanel;
class Map2dEditor;
class SurfaceEditor;
class TextureBrowser;
class ThingBrowser;
struct Renumbering;

/// Creates the Textures, Things and Find docks, and connects the user's choices in them to the editors.
class BrowserDocks final : public QObject {
    Q_OBJECT

public:
    BrowserDocks(QMainWindow& window, Map2dEditor& editor, SurfaceEditor& surfaces);
    ~BrowserDocks() override;

    /// Registers "browse.textures", "browse.things" and "edit.find".
    void addActions(ActionRegistry& actions);
    [[nodiscard]] QList<QDockWidget*> docks() const { return {m_texturesDock, m_thingsDock, m_findDock}; }
    /// Updates the stored element ids after the document has been renumbered.
    void applyRenumbering(const Renumbering& numbers);

private:
    void connectTextures(SurfaceEditor& surfaces);
    void connectThings();

    Map2dEditor& m_editor;
    TextureBrowser* m_textures;
    ThingBrowser* m_things;
    FindPanel* m_find;
    QDockWidget* m_texturesDock;
    QDockWidget* m_thingsDock;
    QDockWidget* m_findDock;
};

} // namespace wadwright
