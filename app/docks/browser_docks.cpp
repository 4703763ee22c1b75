#include "app/docks/browser_docks.h"

#include "app/commands/action_registry.h"
#include "app/docks/docks.h"
#include "core/edit/properties/properties.h"
#include "views/browsers/browser.h"
#include "views/browsers/find_panel.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/panels/text_formatting.h"
#include "views/view3d/tools/surface_editor.h"

#include <QDockWidget>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace wadwright {
namespace {

void addContextMenu(TileList& list, const std::function<void(QMenu&, const Tile&)>& fill) {
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&list, &QWidget::customContextMenuRequested, &list, [&list, fill](QPoint position) {
        if (!list.indexAt(position).isValid() || !list.current())
            return;
        auto* menu = new QMenu(&list);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu, *list.current());
        menu->popup(list.viewport()->mapToGlobal(position));
    });
}

} // namespace

BrowserDocks::BrowserDocks(QMainWindow& window, Map2dEditor& editor, SurfaceEditor& surfaces)
    : m_editor(editor), m_textures(new TextureBrowser(editor.session())), m_things(new ThingBrowser(editor.session())),
      m_find(new FindPanel(editor)),
      m_texturesDock(addDock(window, Qt::RightDockWidgetArea, "textures", tr("Textures"), m_textures)),
      m_thingsDock(addDock(window, Qt::RightDockWidgetArea, "things", tr("Things"), m_things)),
      m_findDock(addDock(window, Qt::BottomDockWidgetArea, "find", tr("Find"), m_find)) {
    connectTextures(surfaces);
    connectThings();
    // A dock behind another tab still counts as shown, so the browsers must be told when they are really visible.
    connect(m_texturesDock, &QDockWidget::visibilityChanged, m_textures, &Browser::setActive, Qt::QueuedConnection);
    connect(m_thingsDock, &QDockWidget::visibilityChanged, m_things, &Browser::setActive, Qt::QueuedConnection);
}

BrowserDocks::~BrowserDocks() {
    // The window would delete these panels only after the scene that they read has been destroyed.
    delete m_textures;
    delete m_things;
    delete m_find;
}

void BrowserDocks::connectTextures(SurfaceEditor& surfaces) {
    TileList& list = m_textures->list();
    connect(&list, &TileList::chosen, this, [this, &list, &surfaces] {
        const Tile tile = *list.current();
        surfaces.chooseTexture(tile.kind, tile.picture);
        m_editor.report(
            tr("%1 is the current texture. In the 3D view, middle click pastes it and Shift+middle click flood-fills")
                .arg(tile.title));
    });
    connect(&list, &TileList::applied, this, [this, &list, &surfaces] {
        const Tile tile = *list.current();
        const bool showsCeilings = m_editor.settings().fill == SectorFill::Ceilings;
        surfaces.applyTexture(tile.kind, tile.picture,
                              showsCeilings != QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
    connect(&surfaces, &SurfaceEditor::textureChosen, this, [this](TextureKind kind, const QString& name) {
        m_textures->reveal(
            [&](const Tile& tile) { return tile.kind == kind && tile.title.compare(name, Qt::CaseInsensitive) == 0; });
    });
    addContextMenu(list, [this, &surfaces](QMenu& menu, const Tile& tile) {
        const bool isFlat = tile.kind == TextureKind::Flat;
        menu.addAction(isFlat ? tr("Apply to Selected &Floors") : tr("&Apply to Selected Walls"), this,
                       [&surfaces, tile] { surfaces.applyTexture(tile.kind, tile.picture, false); });
        if (isFlat)
            menu.addAction(tr("Apply to Selected Sectors' &Ceilings"), this,
                           [&surfaces, tile] { surfaces.applyTexture(tile.kind, tile.picture, true); });
        menu.addAction(tr("Find &Uses"), this, [this, isFlat, tile] {
            bringForward(*m_findDock);
            m_find->search(isFlat ? FindWhat::Flat : FindWhat::WallTexture, tile.title);
        });
    });
}

void BrowserDocks::applyRenumbering(const Renumbering& numbers) {
    m_find->applyRenumbering(numbers);
}

void BrowserDocks::connectThings() {
    TileList& list = m_things->list();
    const auto changeThingType = [this](int type) {
        if (checkCanEdit(m_editor))
            runAndReport(m_editor, tr("Cannot change the type"), [&]() -> Result<> {
                if (m_editor.selection().things.empty())
                    return fail("no thing is selected");
                return changeElements(m_editor.document(), "Change thing type", m_editor.selection().things,
                                      [type](Thing& thing) { thing.type = type; });
            });
    };
    connect(&list, &TileList::chosen, this, [this, &list] {
        m_editor.chooseThing(list.current()->number);
        m_editor.report(tr("%1 in either view, or a right click in the 2D view, inserts %2")
                            .arg(shortcutText("edit.insert"), list.current()->title));
    });
    connect(&list, &TileList::applied, this, [&list, changeThingType] { changeThingType(list.current()->number); });
    addContextMenu(list, [this, changeThingType](QMenu& menu, const Tile& tile) {
        menu.addAction(tr("&Apply to Selected Things"), this,
                       [changeThingType, tile] { changeThingType(tile.number); });
        menu.addAction(tr("Find &Uses"), this, [this, tile] {
            bringForward(*m_findDock);
            m_find->search(FindWhat::ThingType, QString::number(tile.number));
        });
    });
}

void BrowserDocks::addActions(ActionRegistry& actions) {
    const auto add = [&](const ActionRegistry::Spec& spec, QDockWidget* dock, auto* panel) {
        actions.add(spec, [dock, panel] {
            bringForward(*dock);
            panel->startSearch();
        });
    };
    add({"browse.textures", tr("Search Te&xtures"), {QKeySequence("Ctrl+B")}}, m_texturesDock, m_textures);
    add({"browse.things", tr("Search Thin&gs"), {QKeySequence("Ctrl+Shift+B")}}, m_thingsDock, m_things);
    add({"edit.find", tr("Find and &Replace"), {QKeySequence("F3")}, "find"}, m_findDock, m_find);
}

} // namespace wadwright
