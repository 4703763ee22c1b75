#include "app/commands/surface_commands.h"

#include "views/panels/translate.h"
#include "views/view3d/view_3d.h"

#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

using Spec = ActionRegistry::Spec;

QList<QKeySequence> keys(const QString& text) {
    return {QKeySequence(text)};
}

struct SurfaceActions {
    ActionRegistry& registry;
    View3d& view;

    QAction* add(const Spec& spec, const std::function<void(SurfaceEditor&)>& run) const {
        return ActionRegistry::restrictToView(registry.add(spec, [&editor = view.editor(), run] { run(editor); }),
                                              view);
    }
    QAction* addRepeating(const Spec& spec, const std::function<void(SurfaceEditor&)>& run) const {
        QAction* action = add(spec, run);
        action->setAutoRepeat(true);
        return action;
    }
};

void addMotions(const SurfaceActions& actions, QMenu& menu) {
    const auto add = [&](const Spec& spec, Motion motion) {
        QAction* action = actions.add(spec, [&view = actions.view, motion](SurfaceEditor&) { view.step(motion); });
        actions.view.bindMotion(action, motion);
        menu.addAction(action);
    };
    add({"camera.forward", tr("&Forward"), keys("W")}, Motion::Forward);
    add({"camera.back", tr("&Back"), keys("S")}, Motion::Back);
    add({"camera.left", tr("&Left"), keys("A")}, Motion::Left);
    add({"camera.right", tr("&Right"), keys("D")}, Motion::Right);
    add({"camera.up", tr("&Up"), keys("Space")}, Motion::Up);
    add({"camera.down", tr("&Down"), keys("C")}, Motion::Down);
    add({"camera.turnLeft", tr("Turn L&eft"), keys("Alt+Left")}, Motion::TurnLeft);
    add({"camera.turnRight", tr("Turn R&ight"), keys("Alt+Right")}, Motion::TurnRight);
}

void addNudges(const SurfaceActions& actions, QMenu& menu) {
    for (const int step : {1, 8}) {
        const auto add = [&](const QString& key, const QString& title, glm::dvec2 direction) {
            menu.addAction(actions.addRepeating(
                {QString("surface.nudge%1%2").arg(key).arg(step), title.arg(step),
                 keys(step == 1 ? key : "Shift+" + key)},
                [delta = direction * static_cast<double>(step)](SurfaceEditor& editor) { editor.nudge(delta); }));
        };
        add("Left", tr("Left by %1"), {-1, 0});
        add("Right", tr("Right by %1"), {1, 0});
        add("Up", tr("Up by %1"), {0, -1});
        add("Down", tr("Down by %1"), {0, 1});
        menu.addSeparator();
    }
}

void addHeightAndLight(const SurfaceActions& actions, QMenu& menu) {
    const auto addRaise = [&](const Spec& spec, double delta) {
        menu.addAction(actions.addRepeating(spec, [delta](SurfaceEditor& editor) { editor.raise(delta); }));
    };
    addRaise({"surface.raise", tr("&Raise by 8"), keys("PgUp")}, 8);
    addRaise({"surface.lower", tr("&Lower by 8"), keys("PgDown")}, -8);
    addRaise({"surface.raise1", tr("Raise by 1"), keys("Shift+PgUp")}, 1);
    addRaise({"surface.lower1", tr("Lower by 1"), keys("Shift+PgDown")}, -1);
    menu.addSeparator();
    menu.addAction(actions.addRepeating({"surface.brighten", tr("&Brighten"), keys("Ctrl+PgUp")},
                                        [](SurfaceEditor& editor) { editor.brighten(1); }));
    menu.addAction(actions.addRepeating({"surface.darken", tr("&Darken"), keys("Ctrl+PgDown")},
                                        [](SurfaceEditor& editor) { editor.brighten(-1); }));
}

void addTextureCommands(const SurfaceActions& actions) {
    actions.add({"surface.copy", tr("Copy Text&ure"), keys("Ctrl+C")}, &SurfaceEditor::pickTexture);
    actions.add({"surface.paste", tr("&Paste Texture"), keys("Ctrl+V")},
                [](SurfaceEditor& editor) { editor.paste(false); });
    actions.add({"surface.flood", tr("Fl&ood-fill Texture"), keys("Ctrl+Shift+V")}, &SurfaceEditor::flood);
    actions.add({"surface.selectJoined", tr("Select Ad&joining Surfaces"), keys("J")}, &SurfaceEditor::selectConnected);
    const auto addAlign = [&](const Spec& spec, AlignAxes axes) {
        actions.add(spec, [axes](SurfaceEditor& editor) { editor.align(axes); });
    };
    addAlign({"surface.align", tr("Auto-&align"), keys("Ctrl+A")}, AlignAxes::Both);
    addAlign({"surface.alignAcross", tr("Auto-align &X Only")}, AlignAxes::Horizontal);
    addAlign({"surface.alignDown", tr("Auto-align &Y Only")}, AlignAxes::Vertical);
    actions.add({"surface.fit", tr("&Fit Texture"), keys("Ctrl+Alt+F")}, &SurfaceEditor::fit);
    actions.add({"surface.resetOffsets", tr("&Reset Offsets"), keys("Shift+R")}, &SurfaceEditor::resetOffsets);
    actions.add({"surface.unpegUpper", tr("Toggle Upp&er Unpegged"), keys("U")},
                [](SurfaceEditor& editor) { editor.toggleFlag(LineFlag::UpperUnpegged); });
    actions.add({"surface.unpegLower", tr("Toggle &Lower Unpegged"), keys("L")},
                [](SurfaceEditor& editor) { editor.toggleFlag(LineFlag::LowerUnpegged); });
}

} // namespace

void addSurfaceMenu(ActionRegistry& actions, const CommandTargets& targets) {
    const SurfaceActions surface{actions, targets.view3d};
    addTextureCommands(surface);
    surface.add({"surface.insert", tr("&Insert Thing"), keys("Ins")}, &SurfaceEditor::insertThing);
    surface.add({"surface.delete", tr("&Delete Thing or Texture"), keys("Del")}, &SurfaceEditor::remove);
    ActionRegistry::restrictToView(actions.addToggle({"camera.walk", tr("Walk with &Gravity"), keys("G"), "walk"},
                                                     false,
                                                     [targets](bool on) {
                                                         targets.view3d.setWalking(on);
                                                         targets.session.report(on ? tr("Walking") : tr("Flying"));
                                                     }),
                                   targets.view3d)
        ->setIconText(tr("Walk"));

    QMenu& menu = *targets.window.menuBar()->addMenu(tr("3&D"));
    actions.fill(menu, {"camera.walk"});
    addMotions(surface, *menu.addMenu(tr("&Move Camera")));
    menu.addSeparator();
    addHeightAndLight(surface, *actions.addMenu(menu, "surface.levels", tr("&Height and Light")));
    actions.fill(menu,
                 {"surface.selectJoined", "", "surface.copy", "surface.paste", "surface.flood", "", "surface.align",
                  "surface.alignAcross", "surface.alignDown", "surface.fit", "surface.resetOffsets"});
    addNudges(surface, *menu.addMenu(tr("&Nudge Texture")));
    actions.fill(menu, {"surface.unpegUpper", "surface.unpegLower", "", "surface.insert", "surface.delete"});

    QObject::connect(&targets.view3d, &View3d::contextMenuRequested, &targets.view3d,
                     [&actions, &view = targets.view3d](QPoint globalPosition) {
                         const auto hovered = view.editor().hoveredSurface();
                         auto* popup = new QMenu(&view);
                         popup->setAttribute(Qt::WA_DeleteOnClose);
                         if (hovered)
                             actions.fill(*popup, {"surface.copy", "surface.paste", "surface.flood", "browse.textures",
                                                   "surface.selectJoined", ""});
                         if (hovered && hovered->isWall())
                             actions.fill(*popup, {"surface.align", "surface.fit", "surface.resetOffsets",
                                                   "surface.unpegUpper", "surface.unpegLower", ""});
                         actions.fill(*popup, {"surface.insert", "surface.delete", "", "camera.walk", "test.here"});
                         popup->popup(globalPosition);
                     });
}

} // namespace wadwright
