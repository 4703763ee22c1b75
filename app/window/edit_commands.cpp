#include "app/window/edit_commands.h"

#include "core/game/target_engine.h"
#include "core/game/titles.h"
#include "views/panels/translate.h"
#include "views/panels/wording.h"
#include "views/viewport/plan_commands.h"
#include "views/viewport/view_2d.h"
#include "views/viewport/view_3d.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace wadwright {
namespace {

using Spec = ActionRegistry::Spec;

/// Adds commands of the 2D view's editor.
class EditActions {
public:
    EditActions(ActionRegistry& actions, View2d& view) : m_actions(actions), m_view(view) {}

    [[nodiscard]] PlanEditor& editor() const { return m_view.editor(); }

    QAction* add(const Spec& spec, const std::function<void(PlanEditor&)>& run) const {
        return m_actions.add(spec, [&editor = editor(), run] { run(editor); });
    }

    /// Its keys work only in the view, since other views and the panels have their own use for them.
    QAction* addToView(const Spec& spec, const std::function<void(PlanEditor&)>& run) const {
        return ActionRegistry::confine(add(spec, run), m_view);
    }

    /// Checks the action whenever the editor's state says so, and at no other time.
    void checkWhen(QAction* action, const std::function<bool(const PlanEditor&)>& holds) const {
        const auto follow = [action, holds, &editor = editor()] { action->setChecked(holds(editor)); };
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        QObject::connect(&editor(), &PlanEditor::stateChanged, action, follow);
        QObject::connect(action, &QAction::triggered, &editor(), follow);
        follow();
    }

private:
    ActionRegistry& m_actions;
    View2d& m_view;
};

void addHistory(const EditActions& actions, LiveScene& live) {
    QAction* undo = actions.add({"edit.undo", tr("&Undo"), {QKeySequence("Ctrl+Z")}, "undo", false}, undoEdit);
    QAction* redo = actions.add(
        {"edit.redo", tr("&Redo"), {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}, "redo", false}, redoEdit);
    const auto follow = [undo, redo, &live, &editor = actions.editor()] {
        const Document* document = live.document();
        if (document && document->isEditing())
            return;
        const bool canUndo = document && document->canUndo() && !editor.gesture();
        const bool canRedo = document && document->canRedo() && !editor.gesture();
        const auto stepName = [&](std::size_t step) {
            return literalInMenu(QString::fromUtf8(document->stepName(step)));
        };
        undo->setEnabled(canUndo || editor.gesture());
        undo->setText(canUndo ? tr("&Undo %1").arg(stepName(document->position() - 1)) : tr("&Undo"));
        redo->setEnabled(canRedo);
        redo->setText(canRedo ? tr("&Redo %1").arg(stepName(document->position())) : tr("&Redo"));
    };
    QObject::connect(&live, &LiveScene::mapEdited, &actions.editor(), follow);
    QObject::connect(&live, &LiveScene::documentReplaced, &actions.editor(), follow);
    QObject::connect(&actions.editor(), &PlanEditor::stateChanged, &actions.editor(), follow);
    undo->setAutoRepeat(true);
    redo->setAutoRepeat(true);
    follow();
}

void addSelecting(const EditActions& actions) {
    auto* exclusive = new QActionGroup(&actions.editor());
    const auto addMode = [&](const Spec& spec, EditMode mode) {
        actions.checkWhen(
            exclusive->addAction(actions.addToView(spec, [mode](PlanEditor& editor) { editor.setMode(mode); })),
            [mode](const PlanEditor& editor) { return editor.mode() == mode; });
    };
    addMode({"mode.vertices", tr("&Vertices"), {QKeySequence("V")}, "vertices"}, EditMode::Vertices);
    addMode({"mode.lines", tr("&Lines"), {QKeySequence("L")}, "lines"}, EditMode::Lines);
    addMode({"mode.sectors", tr("&Sectors"), {QKeySequence("S")}, "sectors"}, EditMode::Sectors);
    addMode({"mode.things", tr("&Things"), {QKeySequence("T")}, "things"}, EditMode::Things);
    actions.addToView({"edit.selectAll", tr("Select &All"), {QKeySequence("Ctrl+A")}}, selectAll);
    actions.addToView({"edit.selectNone", tr("Select &None"), {QKeySequence("C")}},
                      [](PlanEditor& editor) { editor.live().select({}); });

    const auto clipboard = std::make_shared<std::optional<Map>>();
    actions.addToView({"edit.cut", tr("Cu&t"), {QKeySequence("Ctrl+X")}},
                      [clipboard](PlanEditor& editor) { cutTarget(editor, *clipboard); });
    actions.addToView({"edit.copy", tr("&Copy"), {QKeySequence("Ctrl+C")}},
                      [clipboard](PlanEditor& editor) { copyTarget(editor, *clipboard); });
    actions.addToView({"edit.paste", tr("&Paste"), {QKeySequence("Ctrl+V")}},
                      [clipboard](PlanEditor& editor) { startPasting(editor, *clipboard); });
}

void addTools(const EditActions& actions, View2d& view) {
    const auto addTool = [&](const Spec& spec, PlanTool tool) {
        const auto take = [tool, &view](PlanEditor& editor) {
            view.setFocus();
            takeTool(editor, tool);
        };
        actions.checkWhen(tool == PlanTool::Transform ? actions.addToView(spec, take) : actions.add(spec, take),
                          [tool](const PlanEditor& editor) { return editor.tool() == tool; });
    };
    addTool({"draw.lines", tr("Draw &Lines"), {QKeySequence("Ctrl+D")}, "draw"}, PlanTool::Lines);
    addTool({"draw.rectangle", tr("Draw &Rectangle"), {QKeySequence("Ctrl+Shift+D")}, "rectangle"},
            PlanTool::Rectangle);
    addTool({"draw.ellipse", tr("Draw &Ellipse"), {QKeySequence("Alt+Shift+D")}, "ellipse"}, PlanTool::Ellipse);
    addTool({"edit.transform", tr("Move, Rotate and &Scale"), {QKeySequence("E")}, "transform"}, PlanTool::Transform);
}

void addOperations(const EditActions& actions) {
    actions.addToView({"edit.insert", tr("&Insert Vertex or Thing"), {QKeySequence("Ins")}}, insertElement);
    actions.addToView({"edit.delete", tr("&Delete"), {QKeySequence("Del")}}, deleteTarget);
    actions.addToView({"edit.dissolve", tr("Diss&olve"), {QKeySequence("Backspace")}}, dissolveTarget);
    actions.addToView({"edit.flip", tr("&Flip Lines"), {QKeySequence("F")}}, flipTarget);
    actions.addToView({"edit.join", tr("&Join Sectors"), {QKeySequence("J")}}, joinTarget);
    actions.addToView({"edit.merge", tr("M&erge Sectors"), {QKeySequence("Shift+J")}}, mergeTarget);
    const auto addTurn = [&](const Spec& spec, Turn turn) {
        actions.addToView(spec, [turn](PlanEditor& editor) { turnTarget(editor, turn); });
    };
    addTurn({"edit.rotateRight", tr("Rotate &Right"), {QKeySequence("R")}}, Turn::Right);
    addTurn({"edit.rotateLeft", tr("Rotate &Left"), {QKeySequence("Shift+R")}}, Turn::Left);
    addTurn({"edit.mirrorEastWest", tr("Mirror &East to West"), {QKeySequence("M")}}, Turn::MirrorEastWest);
    addTurn({"edit.mirrorNorthSouth", tr("Mirror &North to South"), {QKeySequence("Shift+M")}}, Turn::MirrorNorthSouth);
}

void setGrid(PlanEditor& editor, int spacing) {
    PlanSettings settings = editor.settings();
    settings.grid = spacing;
    editor.setSettings(settings);
}

void addGrid(const EditActions& actions, QMenu& menu) {
    QAction* snap = actions.addToView({"grid.snap", tr("&Snap to Grid"), {QKeySequence("Shift+G")}, "snap"},
                                      [](PlanEditor& editor) {
                                          PlanSettings settings = editor.settings();
                                          settings.snapsToGrid = !settings.snapsToGrid;
                                          editor.setSettings(settings);
                                      });
    actions.checkWhen(snap, [](const PlanEditor& editor) { return editor.settings().snapsToGrid; });
    menu.addActions({snap,
                     actions.addToView({"grid.finer", tr("&Finer"), {QKeySequence("[")}},
                                       [](PlanEditor& editor) { setGrid(editor, editor.settings().grid / 2); }),
                     actions.addToView({"grid.coarser", tr("&Coarser"), {QKeySequence("]")}},
                                       [](PlanEditor& editor) { setGrid(editor, editor.settings().grid * 2); })});
    menu.addSeparator();
    auto* exclusive = new QActionGroup(&menu);
    for (int spacing = PlanSettings::finestGrid; spacing <= PlanSettings::coarsestGrid; spacing *= 2) {
        QAction* action = actions.add({QString("grid.%1").arg(spacing), QString::number(spacing)},
                                      [spacing](PlanEditor& editor) { setGrid(editor, spacing); });
        actions.checkWhen(action, [spacing](const PlanEditor& editor) { return editor.settings().grid == spacing; });
        menu.addAction(exclusive->addAction(action));
    }
}

void listThings(QMenu& menu, PlanEditor& editor) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!editor.live().scene())
        return;
    std::map<ThingCategory, std::vector<const ThingType*>> categories;
    const TargetEngine& target = *editor.document().target();
    for (const auto& [number, type] : target.tables().things)
        if (target.thing(number))
            categories[type.category].push_back(&type);
    const int next = editor.nextThing().type;
    for (auto& [category, types] : categories) {
        QMenu* submenu = menu.addMenu(literalInMenu(QString::fromUtf8(titleOf(category))));
        std::ranges::sort(types, {}, &ThingType::name);
        for (const ThingType* type : types) {
            QAction* action = submenu->addAction(
                literalInMenu(QString::fromStdString(type->name)), &editor, [&editor, number = type->type] {
                    editor.chooseThing(number);
                    editor.report(tr("Right click or %1 in the 2D view inserts %2")
                                      .arg(shortcutText("edit.insert"), thingName(editor, number)));
                });
            action->setObjectName(QString("thing.%1").arg(type->type));
            action->setCheckable(type->type == next);
            action->setChecked(type->type == next);
        }
    }
}

} // namespace

void addEditMenu(ActionRegistry& actions, const CommandTargets& to) {
    const EditActions editActions(actions, to.view2d);
    PlanEditor& editor = to.view2d.editor();
    QObject::connect(&to.loader, &SceneLoader::busyChanged, &editor, &PlanEditor::setLoading);
    to.loader.holdWhile(
        [&editor, &surfaces = to.view3d.editor()] { return editor.gesture() || surfaces.isDragging(); });
    addHistory(editActions, to.live);
    addSelecting(editActions);
    addTools(editActions, to.view2d);
    addOperations(editActions);
    to.view2d.addActions({actions["draw.lines"], actions["draw.rectangle"]});

    QMenu& menu = *to.window.menuBar()->addMenu(tr("&Edit"));
    actions.fill(menu, {"edit.undo", "edit.redo", "", "edit.cut", "edit.copy", "edit.paste", "edit.delete",
                        "edit.dissolve", "", "edit.selectAll", "edit.selectNone", "edit.find"});
    actions.fill(*menu.addMenu(tr("&Mode")), {"mode.vertices", "mode.lines", "mode.sectors", "mode.things"});
    addGrid(editActions, *actions.addMenu(menu, "grid", tr("&Grid")));
    menu.addSeparator();
    actions.fill(*menu.addMenu(tr("Dra&w")), {"draw.lines", "draw.rectangle", "draw.ellipse"});
    actions.fill(menu, {"edit.insert"});
    QMenu* things = actions.addMenu(menu, "edit.thing", tr("T&hing to Insert"));
    QObject::connect(things, &QMenu::aboutToShow, &editor, [things, &editor] { listThings(*things, editor); });
    actions.fill(*menu.addMenu(tr("Tran&sform")), {"edit.transform", "", "edit.rotateRight", "edit.rotateLeft",
                                                   "edit.mirrorEastWest", "edit.mirrorNorthSouth"});
    actions.fill(menu, {"", "edit.flip", "edit.join", "edit.merge"});
}

} // namespace wadwright
