#include "app/commands/make_commands.h"

#include "core/edit/operations/builders/light_gradient.h"
#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/builders/make_exit.h"
#include "core/edit/operations/builders/make_lift.h"
#include "core/edit/operations/builders/make_stairs.h"
#include "core/edit/operations/builders/make_teleporter.h"
#include "core/edit/operations/builders/special_presets.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/view_2d.h"
#include "views/panels/translate.h"

#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

using Sectors = std::vector<SectorId>;

const GameTables& tablesOf(const Map2dEditor& editor) {
    return editor.session().scene()->project()->tables;
}

void makeDoorCommand(Map2dEditor& editor, int lock) {
    runOnSectors(editor, "Cannot make a door",
                 [lock](Document& document, const Sectors& sectors, const EditDefaults& defaults) {
                     return makeDoors(document, sectors, lock, defaults);
                 });
}

void makeLiftCommand(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot make a lift",
                 [&](Document& document, const Sectors& sectors, const EditDefaults& defaults) {
                     return makeLift(document, sectors, tablesOf(editor).game, defaults);
                 });
}

void makeStairsCommand(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot make stairs",
                 [&](Document& document, const Sectors& sectors, const EditDefaults& defaults) {
                     return makeStairs(document, sectors, defaults).transform([&](const Sectors& steps) {
                         editor.select(selectionInMode(editor.index(), {.sectors = steps}, editor.mode()));
                     });
                 });
}

void makeTeleporterCommand(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot make a teleporter",
                 [](Document& document, const Sectors& sectors, const EditDefaults& defaults) -> Result<> {
                     if (sectors.size() != 2)
                         return fail("click the pad's sector, then Shift+click the sector that it leads to");
                     return makeTeleporter(document, sectors.front(), sectors.back(), defaults);
                 });
}

void makeExitCommand(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot make an exit", [&](const Selection& target) -> Result<> {
        if (target.linedefs.empty())
            return fail("no line is selected");
        return makeExits(editor.document(), target.linedefs, tablesOf(editor).game, editor.defaults());
    });
}

void makeGradientCommand(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot make a gradient", [](Document& document, const Sectors& sectors, const EditDefaults&) {
        return makeLightGradient(document, sectors);
    });
}

void listLocks(QMenu& menu, Map2dEditor& editor) {
    menu.clear();
    for (const LockType& lock : doorLocks(tablesOf(editor))) {
        QString title = QString::fromStdString(lock.name);
        menu.addAction('&' + title.replace(0, 1, title.left(1).toUpper()), &editor,
                       [&editor, number = lock.number] { makeDoorCommand(editor, number); })
            ->setObjectName(QString("lock.%1").arg(lock.number));
    }
}

} // namespace

void addMakeMenu(ActionRegistry& actions, const CommandTargets& targets) {
    Map2dEditor& editor = targets.view2d.editor();
    QMenu& menu = *targets.window.menuBar()->addMenu(tr("&Make"));
    const auto add = [&](const ActionRegistry::Spec& spec, const std::function<void(Map2dEditor&)>& run) {
        menu.addAction(
            ActionRegistry::restrictToView(actions.add(spec, [&editor, run] { run(editor); }), targets.view2d));
    };
    add({"edit.door", tr("&Door"), {QKeySequence("Shift+D")}, "door"},
        [](Map2dEditor& editor2d) { makeDoorCommand(editor2d, 0); });
    auto* locks = new QMenu(&targets.window);
    locks->setObjectName("locks");
    add({"edit.keyDoor", tr("&Key Door…"), {QKeySequence("Ctrl+K")}, "key"}, [locks](Map2dEditor& editor2d) {
        if (editor2d.target().empty())
            return editor2d.report(tr("Cannot make a door: select or point at a sector first"));
        // The pointer is about to move to the menu, so the highlighted element is selected first.
        editor2d.select(editor2d.target());
        listLocks(*locks, editor2d);
        locks->popup(QCursor::pos());
    });
    add({"edit.lift", tr("&Lift"), {QKeySequence("Shift+L")}, "lift"}, makeLiftCommand);
    add({"edit.stairs", tr("&Stairs"), {QKeySequence("Shift+S")}, "stairs"}, makeStairsCommand);
    add({"edit.teleporter", tr("&Teleporter"), {QKeySequence("Shift+T")}, "teleporter"}, makeTeleporterCommand);
    add({"edit.exit", tr("&Exit"), {QKeySequence("Shift+X")}, "exit"}, makeExitCommand);
    add({"edit.gradient", tr("Light &Gradient"), {QKeySequence("G")}, "gradient"}, makeGradientCommand);
    actions["edit.keyDoor"]->setIconText(tr("Key door"));
    actions["edit.gradient"]->setIconText(tr("Gradient"));
}

} // namespace wadwright
