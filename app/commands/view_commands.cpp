#include "app/commands/view_commands.h"

#include "app/window/view_area.h"
#include "app/window/workspaces.h"
#include "core/scene/camera/start_camera.h"
#include "views/map2d/view_2d.h"
#include "views/panels/translate.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>

namespace wadwright {
namespace {

constexpr double zoomStep = 1.5;

void addWorkspaces(ActionRegistry& actions, Workspaces& workspaces) {
    auto* actionGroup = new QActionGroup(&workspaces);
    const auto add = [&](const ActionRegistry::Spec& spec, const QString& shortTitle, Workspace workspace) {
        QAction* action = actionGroup->addAction(
            actions.addToggle(spec, workspaces.current() == workspace, [&workspaces, workspace](bool on) {
                if (on)
                    workspaces.switchTo(workspace);
            }));
        action->setIconText(shortTitle);
        QObject::connect(&workspaces, &Workspaces::switched, action,
                         [action, &workspaces, workspace] { action->setChecked(workspaces.current() == workspace); });
    };
    add({"workspace.design", tr("D&esign Workspace"), {QKeySequence("F2")}, "design", false}, tr("Design"),
        Workspace::Design);
    add({"workspace.inspect", tr("Inspect &Workspace"), {QKeySequence("Shift+F2")}, "inspect", false}, tr("Inspect"),
        Workspace::Inspect);
}

void addMap2dDisplayOptions(ActionRegistry& actions, View2d& view, QMenu& menu) {
    const auto add = [&](const ActionRegistry::Spec& spec, bool on,
                         const std::function<void(Map2dSettings&, bool)>& applySetting) {
        QAction* action = actions.addToggle(spec, on, [&editor = view.editor(), applySetting](bool checked) {
            Map2dSettings settings = editor.settings();
            applySetting(settings, checked);
            editor.setSettings(settings);
        });
        menu.addAction(action);
        return ActionRegistry::restrictToView(action, view);
    };
    auto* actionGroup = new QActionGroup(&menu);
    const auto addFill = [&](const ActionRegistry::Spec& spec, const QString& shortTitle, SectorFill fill) {
        actionGroup
            ->addAction(add(spec, fill == view.editor().settings().fill,
                            [fill](Map2dSettings& settings, bool on) { settings.fill = on ? fill : settings.fill; }))
            ->setIconText(shortTitle);
    };
    addFill({"fill.plain", tr("Plain Sectors in 2D"), {QKeySequence("1")}}, tr("Plain"), SectorFill::Plain);
    addFill({"fill.floors", tr("Floors in 2D"), {QKeySequence("2")}}, tr("Floors"), SectorFill::Floors);
    addFill({"fill.ceilings", tr("Ceilings in 2D"), {QKeySequence("3")}}, tr("Ceilings"), SectorFill::Ceilings);
    addFill({"fill.light", tr("&Light in 2D"), {QKeySequence("4")}}, tr("Light"), SectorFill::Light);
    add({"view.arrows", tr("All Trigger &Arrows"), {QKeySequence("A")}, "arrows"}, false,
        [](Map2dSettings& settings, bool on) { settings.showsAllArrows = on; });
}

} // namespace

void addViewMenu(ActionRegistry& actions, const CommandTargets& targets) {
    actions.add({"view.fit", tr("&Fit Map in 2D View"), {QKeySequence("Home")}, "fit"},
                [targets] { targets.view2d.fit(); });
    actions
        .add({"view.zoomIn", tr("Zoom &In"), {QKeySequence("+"), QKeySequence("=")}},
             [targets] { targets.view2d.zoomBy(zoomStep); })
        ->setAutoRepeat(true);
    actions
        .add({"view.zoomOut", tr("Zoom &Out"), {QKeySequence("-")}}, [targets] { targets.view2d.zoomBy(1 / zoomStep); })
        ->setAutoRepeat(true);
    actions.add({"view.start", tr("&Camera to Player Start"), {QKeySequence("Ctrl+Home")}},
                [targets] { targets.session.view().setCamera(startCameraOf(*targets.session.scene())); });
    const auto addViewOption = [&](const ActionRegistry::Spec& spec, bool ViewOptions::* member) {
        actions.addToggle(spec, targets.session.view().options().*member, [targets, member](bool on) {
            ViewOptions options = targets.session.view().options();
            options.*member = on;
            targets.session.view().setOptions(options);
        });
    };
    addViewOption({"view.things", tr("Show &Things")}, &ViewOptions::things);
    addViewOption({"view.overlays", tr("Show Editor &Markers")}, &ViewOptions::overlays);
    addViewOption({"view.bright", tr("Full &Brightness"), {QKeySequence("B")}}, &ViewOptions::fullBright);
    addViewOption({"view.smooth", tr("&Smooth Textures")}, &ViewOptions::smooth);
    addViewOption({"view.palette", tr("The Game's &Palette Lighting")}, &ViewOptions::paletteLight);
    addViewOption({"batching.cull", tr("&Cull Hidden Sectors")}, &ViewOptions::cull);
    addViewOption({"batching.tint", tr("T&int the Level by Batch")}, &ViewOptions::tintBatches);
    actions.addToggle({"batching.freeze", tr("&Freeze Culling")}, false, [targets](bool on) {
        ViewOptions options = targets.session.view().options();
        options.cullFrom = on ? std::optional(targets.session.view().camera()) : std::nullopt;
        targets.session.view().setOptions(options);
        if (on)
            targets.session.report(
                tr("Culling is frozen at this position. Move the camera to see what is still drawn"));
    });
    actions.add({"view.switch", tr("Switch Between 2D and 3&D"), {QKeySequence("Q")}}, [targets, &actions] {
        targets.views.switchView();
        targets.session.report(
            tr("%1 shows both views").arg(actions["view.both"]->shortcut().toString(QKeySequence::NativeText)));
    });
    actions.add({"view.both", tr("Show Both &Views"), {QKeySequence("Shift+Q")}, {}, false},
                [targets] { targets.views.showBoth(); });
    actions.add({"view.reset", tr("&Reset This Workspace"), {}, {}, false}, [targets] { targets.workspaces.reset(); });
    addWorkspaces(actions, targets.workspaces);

    QMenu* menu = targets.window.menuBar()->addMenu(tr("&View"));
    actions.fill(*menu, {"workspace.design", "workspace.inspect", "view.reset"});
    QMenu* panels = menu->addMenu(tr("Pa&nels"));
    for (const QDockWidget* dock : targets.docks) {
        actions.registerAction("show." + dock->objectName(), dock->toggleViewAction());
        panels->addAction(dock->toggleViewAction());
    }
    actions.fill(*menu, {"browse.textures", "browse.things", "", "view.switch", "view.both", "view.fit", "view.zoomIn",
                         "view.zoomOut", "view.start", ""});
    addMap2dDisplayOptions(actions, targets.view2d, *menu);
    actions.fill(*menu, {"", "view.things", "view.overlays", "view.bright", "view.smooth", "view.palette"});
}

} // namespace wadwright
