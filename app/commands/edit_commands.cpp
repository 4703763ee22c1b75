#include "app/commands/edit_commands.h"

#include "core/game/target_engine.h"
#include "core/game/titles.h"
#include "views/map2d/commands/clipboard_commands.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/tools/tool_list.h"
#include "views/map2d/view_2d.h"
#include "views/panels/text_formatting.h"
#include "views/panels/translate.h"
#include "views/view3d/view_3d.h"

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

    [[nodiscard]] Map2dEditor& editor() const { return m_view.editor(); }

    QAction* add(const Spec& spec, const std::function<void(Map2dEditor&)>& run) const {
        return m_actions.add(spec, [&editor = editor(), run] { run(editor); });
    }

    /// Adds a command whose shortcuts work only in the 2D view, because other views and the panels use the same keys.
    QAction* addToView(const Spec& spec, const std::function<void(Map2dEditor&)>& run) const {
        return ActionRegistry::restrictToView(add(spec, run), m_view);
    }

    /// Keeps the action checked exactly while `condition` is true for the editor.
    void checkWhen(QAction* action, const std::function<bool(const Map2dEditor&)>& condition) const {
        const auto updateAction = [action, condition, &editor = editor()] { action->setChecked(condition(editor)); };
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        QObject::connect(&editor(), &Map2dEditor::stateChanged, action, updateAction);
        QObject::connect(action, &QAction::triggered, &editor(), updateAction);
        updateAction();
    }

private:
    ActionRegistry& m_actions;
    View2d& m_view;
};

void addUndoAndRedo(const EditActions& actions, MapSession& session) {
    QAction* undo = actions.add({"edit.undo", tr("&Undo"), {QKeySequence("Ctrl+Z")}, "undo", false}, undoEdit);
    QAction* redo = actions.add(
        {"edit.redo", tr("&Redo"), {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}, "redo", false}, redoEdit);
    const auto updateAction = [undo, redo, &session, &editor = actions.editor()] {
        const Document* document = session.document();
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
    QObject::connect(&session, &MapSession::mapEdited, &actions.editor(), updateAction);
    QObject::connect(&session, &MapSession::documentReplaced, &actions.editor(), updateAction);
    QObject::connect(&actions.editor(), &Map2dEditor::stateChanged, &actions.editor(), updateAction);
    undo->setAutoRepeat(true);
    redo->setAutoRepeat(true);
    updateAction();
}

void addSelectionCommands(const EditActions& actions) {
    auto* actionGroup = new QActionGroup(&actions.editor());
    const auto addMode = [&](const Spec& spec, EditMode mode) {
        actions.checkWhen(
            actionGroup->addAction(actions.addToView(spec, [mode](Map2dEditor& editor) { editor.setMode(mode); })),
            [mode](const Map2dEditor& editor) { return editor.mode() == mode; });
    };
    addMode({"mode.vertices", tr("&Vertices"), {QKeySequence("V")}, "vertices"}, EditMode::Vertices);
    addMode({"mode.lines", tr("&Lines"), {QKeySequence("L")}, "lines"}, EditMode::Lines);
    addMode({"mode.sectors", tr("&Sectors"), {QKeySequence("S")}, "sectors"}, EditMode::Sectors);
    addMode({"mode.things", tr("&Things"), {QKeySequence("T")}, "things"}, EditMode::Things);
    actions.addToView({"edit.selectAll", tr("Select &All"), {QKeySequence("Ctrl+A")}}, selectAll);
    actions.addToView({"edit.selectNone", tr("Select &None"), {QKeySequence("C")}},
                      [](Map2dEditor& editor) { editor.session().select({}); });

    actions.addToView({"edit.cut", tr("Cu&t"), {QKeySequence("Ctrl+X")}}, cutTarget);
    actions.addToView({"edit.copy", tr("&Copy"), {QKeySequence("Ctrl+C")}}, copyTarget);
    actions.addToView({"edit.paste", tr("&Paste"), {QKeySequence("Ctrl+V")}}, startPasting);
}

void addTools(const EditActions& actions, View2d& view) {
    for (const Map2dTool& tool : map2dTools()) {
        const Spec spec{tool.id, tool.title, {tool.key}, tool.icon};
        const auto toggle = [tool, &view](Map2dEditor& editor) {
            view.setFocus();
            toggleTool(editor, tool);
        };
        actions.checkWhen(tool.group == Map2dTool::Group::Draw ? actions.add(spec, toggle)
                                                               : actions.addToView(spec, toggle),
                          [id = tool.id](const Map2dEditor& editor) { return editor.toolId() == id; });
    }
}

void addOperations(const EditActions& actions) {
    actions.addToView({"edit.insert", tr("&Insert Vertex or Thing"), {QKeySequence("Ins")}}, insertElement);
    actions.addToView({"edit.delete", tr("&Delete"), {QKeySequence("Del")}}, deleteTarget);
    actions.addToView({"edit.dissolve", tr("Diss&olve"), {QKeySequence("Backspace")}}, dissolveTarget);
    actions.addToView({"edit.flip", tr("&Flip Lines"), {QKeySequence("F")}}, flipTarget);
    actions.addToView({"edit.join", tr("&Join Sectors"), {QKeySequence("J")}}, joinTarget);
    actions.addToView({"edit.merge", tr("M&erge Sectors"), {QKeySequence("Shift+J")}}, mergeTarget);
    const auto addReorientation = [&](const Spec& spec, Reorientation reorientation) {
        actions.addToView(spec, [reorientation](Map2dEditor& editor) { reorientTarget(editor, reorientation); });
    };
    addReorientation({"edit.rotateRight", tr("Rotate &Right"), {QKeySequence("R")}}, Reorientation::Right);
    addReorientation({"edit.rotateLeft", tr("Rotate &Left"), {QKeySequence("Shift+R")}}, Reorientation::Left);
    addReorientation({"edit.mirrorEastWest", tr("Mirror &East to West"), {QKeySequence("M")}},
                     Reorientation::MirrorEastWest);
    addReorientation({"edit.mirrorNorthSouth", tr("Mirror &North to South"), {QKeySequence("Shift+M")}},
                     Reorientation::MirrorNorthSouth);
}

void setGrid(Map2dEditor& editor, int spacing) {
    Map2dSettings settings = editor.settings();
    settings.grid = spacing;
    editor.setSettings(settings);
}

void addGrid(const EditActions& actions, QMenu& menu) {
    QAction* snap = actions.addToView({"grid.snap", tr("&Snap to Grid"), {QKeySequence("Shift+G")}, "snap"},
                                      [](Map2dEditor& editor) {
                                          Map2dSettings settings = editor.settings();
                                          settings.snapsToGrid = !settings.snapsToGrid;
                                          editor.setSettings(settings);
                                      });
    actions.checkWhen(snap, [](const Map2dEditor& editor) { return editor.settings().snapsToGrid; });
    menu.addActions({snap,
                     actions.addToView({"grid.finer", tr("&Finer"), {QKeySequence("[")}},
                                       [](Map2dEditor& editor) { setGrid(editor, editor.settings().grid / 2); }),
                     actions.addToView({"grid.coarser", tr("&Coarser"), {QKeySequence("]")}},
                                       [](Map2dEditor& editor) { setGrid(editor, editor.settings().grid * 2); })});
    menu.addSeparator();
    auto* actionGroup = new QActionGroup(&menu);
    for (int spacing = Map2dSettings::minGridSize; spacing <= Map2dSettings::maxGridSize; spacing *= 2) {
        QAction* action = actions.add({QString("grid.%1").arg(spacing), QString::number(spacing)},
                                      [spacing](Map2dEditor& editor) { setGrid(editor, spacing); });
        actions.checkWhen(action, [spacing](const Map2dEditor& editor) { return editor.settings().grid == spacing; });
        menu.addAction(actionGroup->addAction(action));
    }
}

void listThings(QMenu& menu, Map2dEditor& editor) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!editor.session().scene())
        return;
    std::map<std::pair<std::string_view, ThingCategory>, std::vector<const ThingType*>> categories;
    const TargetEngine& target = *editor.document().target();
    for (const auto& [number, type] : target.tables().things)
        if (target.thing(number))
            categories[groupOrderOf(type)].push_back(&type);
    const int currentType = editor.nextThing().type;
    for (auto& types : categories | std::views::values) {
        QMenu* submenu = menu.addMenu(literalInMenu(QString::fromUtf8(groupOf(*types.front()))));
        std::ranges::sort(types, {}, &ThingType::name);
        for (const ThingType* type : types) {
            QAction* action = submenu->addAction(
                literalInMenu(QString::fromStdString(type->name)), &editor, [&editor, number = type->type] {
                    editor.chooseThing(number);
                    editor.report(tr("Right click or %1 in the 2D view inserts %2")
                                      .arg(shortcutText("edit.insert"), thingName(editor, number)));
                });
            action->setObjectName(QString("thing.%1").arg(type->type));
            action->setCheckable(type->type == currentType);
            action->setChecked(type->type == currentType);
        }
    }
}

} // namespace

void addEditMenu(ActionRegistry& actions, const CommandTargets& targets) {
    const EditActions editActions(actions, targets.view2d);
    Map2dEditor& editor = targets.view2d.editor();
    QObject::connect(&targets.loader, &SceneLoader::busyChanged, &editor, &Map2dEditor::setLoading);
    targets.loader.blockReloadWhile(
        [&editor, &surfaces = targets.view3d.editor()] { return editor.gesture() || surfaces.isDragging(); });
    addUndoAndRedo(editActions, targets.session);
    addSelectionCommands(editActions);
    addTools(editActions, targets.view2d);
    addOperations(editActions);
    targets.view2d.addActions({actions["draw.lines"], actions["draw.rectangle"]});

    QMenu& menu = *targets.window.menuBar()->addMenu(tr("&Edit"));
    actions.fill(menu, {"edit.undo", "edit.redo", "", "edit.cut", "edit.copy", "edit.paste", "edit.delete",
                        "edit.dissolve", "", "edit.selectAll", "edit.selectNone", "edit.find"});
    actions.fill(*menu.addMenu(tr("&Mode")), {"mode.vertices", "mode.lines", "mode.sectors", "mode.things"});
    addGrid(editActions, *actions.addMenu(menu, "grid", tr("&Grid")));
    menu.addSeparator();
    actions.fill(*menu.addMenu(tr("Dra&w")), toolIdsIn(Map2dTool::Group::Draw));
    actions.fill(menu, {"edit.insert"});
    QMenu* things = actions.addMenu(menu, "edit.thing", tr("T&hing to Insert"));
    QObject::connect(things, &QMenu::aboutToShow, &editor, [things, &editor] { listThings(*things, editor); });
    actions.fill(*menu.addMenu(tr("Tran&sform")),
                 toolIdsIn(Map2dTool::Group::Transform) + QStringList{"", "edit.rotateRight", "edit.rotateLeft",
                                                                      "edit.mirrorEastWest", "edit.mirrorNorthSouth"});
    actions.fill(menu, {"", "edit.flip", "edit.join", "edit.merge"});
}

} // namespace wadwright
