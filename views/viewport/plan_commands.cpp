#include "views/viewport/plan_commands.h"

#include "core/edit/add_thing.h"
#include "core/edit/copying.h"
#include "core/edit/deleting.h"
#include "core/edit/drawing.h"
#include "core/edit/flipping.h"
#include "core/edit/joining.h"
#include "core/edit/moving.h"
#include "views/panels/translate.h"
#include "views/panels/wording.h"
#include "views/viewport/draw_gestures.h"
#include "views/viewport/transform_gestures.h"

namespace wadwright {
namespace {

/// Empty if the command cannot be given.
Selection targetOf(PlanEditor& editor) {
    if (!isReady(editor))
        return {};
    if (editor.target().empty())
        editor.report(tr("Select something first, or point at it"));
    return editor.target();
}

Result<> copyInto(std::optional<Map>& clipboard, const MapIndex& index, const Selection& selection) {
    Map clipping = copySelection(index, selection);
    if (boundsOf(clipping).empty())
        return fail("no whole line, sector or thing is selected");
    clipboard = std::move(clipping);
    return {};
}

} // namespace

bool isReady(PlanEditor& editor) {
    if (editor.refusesEdits())
        return false;
    if (editor.gesture())
        editor.report(tr("Finish with Enter first, or cancel with Esc"));
    return !editor.gesture();
}

void runAndReport(PlanEditor& editor, const QString& refusal, const std::function<Result<>()>& operation) {
    const Document& document = editor.document();
    const Document::Revision before = document.revision();
    const Map& map = document.map();
    const auto counts = [&] { return std::array{map.sectors.size(), map.linedefs.size(), map.things.size()}; };
    const auto had = counts();
    if (!editor.succeeded(operation(), refusal))
        return;
    // One wall can take a whole room with it.
    QStringList gone;
    const std::array kinds{tr("sectors: %1"), tr("lines: %1"), tr("things: %1")};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        if (counts()[kind] < had[kind])
            gone << kinds[kind].arg(had[kind] - counts()[kind]);
    editor.report(document.revision() == before
                      ? tr("That changes nothing")
                      : tr("Done: %1").arg(QString::fromStdString(document.stepName(document.position() - 1))) +
                            (gone.isEmpty() ? QString() : tr(". Removed %1").arg(gone.join(", "))));
}

void runOnTarget(PlanEditor& editor, const char* refusal, const std::function<Result<>(const Selection&)>& operation) {
    if (const Selection target = targetOf(editor); !target.empty())
        runAndReport(editor, tr(refusal), [&] { return operation(target); });
}

void runOnSectors(PlanEditor& editor, const char* refusal, const SectorOperation& operation) {
    runOnTarget(editor, refusal, [&](const Selection& target) -> Result<> {
        const std::vector<SectorId> sectors = inMode(editor.index(), target, EditMode::Sectors).sectors;
        if (sectors.empty())
            return fail("no sector is selected; {} picks sectors", shortcutText("mode.sectors").toStdString());
        return operation(editor.document(), sectors, editor.defaults());
    });
}

void undoEdit(PlanEditor& editor) {
    if (editor.stepBack() || editor.refusesEdits())
        return;
    Document& document = editor.document();
    editor.report(document.undo() ? tr("Undid: %1").arg(QString::fromStdString(document.stepName(document.position())))
                                  : tr("There is nothing to undo"));
}

void redoEdit(PlanEditor& editor) {
    if (!isReady(editor))
        return;
    Document& document = editor.document();
    editor.report(document.redo()
                      ? tr("Redid: %1").arg(QString::fromStdString(document.stepName(document.position() - 1)))
                      : tr("There is nothing to redo"));
}

void selectAll(PlanEditor& editor) {
    if (isReady(editor))
        editor.select(allOf(editor.document().map(), editor.mode()));
}

void takeTool(PlanEditor& editor, PlanTool tool) {
    if (editor.refusesEdits())
        return;
    if (editor.tool() == tool) {
        tool == PlanTool::Transform ? editor.finish() : editor.cancel();
    } else if (tool == PlanTool::Lines) {
        editor.begin(std::make_unique<LinesGesture>(editor));
    } else if (tool != PlanTool::Transform) {
        editor.begin(std::make_unique<ShapeGesture>(editor, tool));
    } else if (const Selection target = targetOf(editor); !target.empty()) {
        editor.select(target);
        if (boundsOf(editor.index(), target).empty())
            editor.report(tr("What is selected has no place in the map"));
        else
            editor.begin(std::make_unique<TransformGesture>(editor, withThingsInside(editor.index(), target)));
    }
}

void insertElement(PlanEditor& editor) {
    if (!isReady(editor))
        return;
    if (const auto pointer = editor.pointer())
        insertAt(editor, *pointer);
    else
        editor.begin(std::make_unique<InsertGesture>(editor));
}

glm::dvec2 insertionPoint(const PlanEditor& editor, const PlanPointer& pointer) {
    return editor.mode() == EditMode::Things ? editor.snapToGrid(pointer.at, pointer)
                                             : editor.snap(pointer.at, pointer);
}

void insertThingAt(PlanEditor& editor, glm::dvec2 point) {
    Thing thing = editor.nextThing();
    thing.position = point;
    insertPlacedThing(editor, thing);
}

void insertPlacedThing(PlanEditor& editor, const Thing& thing) {
    if (const auto added = addThing(editor.document(), thing); editor.succeeded(added, tr("Cannot insert it"))) {
        editor.select({.things = {*added}});
        editor.report(tr("Inserted %1").arg(thingName(editor, thing.type)));
    }
}

void insertAt(PlanEditor& editor, const PlanPointer& pointer) {
    const glm::dvec2 point = insertionPoint(editor, pointer);
    if (editor.mode() == EditMode::Things) {
        insertThingAt(editor, point);
    } else if (const auto added = insertVertex(editor.document(), point, editor.defaults());
               editor.succeeded(added, tr("Cannot insert a vertex"))) {
        editor.select({.vertices = {*added}});
    }
}

QString thingName(const PlanEditor& editor, int type) {
    const ThingType* known = editor.live().scene()->project()->tables.thing(type);
    return known ? QString::fromStdString(known->name) : tr("type %1").arg(type);
}

void deleteTarget(PlanEditor& editor) {
    runOnTarget(editor, "Cannot delete",
                [&](const Selection& target) { return deleteSelection(editor.document(), target, editor.defaults()); });
}

void dissolveTarget(PlanEditor& editor) {
    runOnTarget(editor, "Cannot dissolve", [&](const Selection& target) {
        return dissolveSelection(editor.document(), target, editor.defaults());
    });
}

void flipTarget(PlanEditor& editor) {
    runOnTarget(editor, "Cannot flip", [&](const Selection& target) {
        return flipLines(editor.document(), inMode(editor.index(), target, EditMode::Lines));
    });
}

void joinTarget(PlanEditor& editor) {
    runOnSectors(editor, "Cannot join", joinSectors);
}

void mergeTarget(PlanEditor& editor) {
    runOnSectors(editor, "Cannot merge", mergeSectors);
}

void turnTarget(PlanEditor& editor, Turn turn) {
    if (editor.turn(turn))
        return;
    runOnTarget(editor, "Cannot turn it", [&](const Selection& target) {
        const glm::dvec2 centre = boundsOf(editor.index(), target).centre();
        return transformSelection(editor.document(), withThingsInside(editor.index(), target),
                                  transformOf(turn, centre), editor.defaults());
    });
}

void copyTarget(PlanEditor& editor, std::optional<Map>& clipboard) {
    const Selection target = targetOf(editor);
    if (!target.empty() &&
        editor.succeeded(copyInto(clipboard, editor.index(), withThingsInside(editor.index(), target)),
                         tr("Cannot copy")))
        editor.report(tr("Copied. It can be pasted into this map or another"));
}

void cutTarget(PlanEditor& editor, std::optional<Map>& clipboard) {
    runOnTarget(editor, "Cannot cut", [&](const Selection& target) {
        const Selection all = withThingsInside(editor.index(), target);
        Transaction edit(editor.document(), "Cut");
        return copyInto(clipboard, editor.index(), all)
            .and_then([&] { return deleteSelection(editor.document(), all, editor.defaults()); })
            .and_then([&] { return edit.commit(); });
    });
}

void startPasting(PlanEditor& editor, const std::optional<Map>& clipboard) {
    if (!isReady(editor))
        return;
    if (clipboard)
        editor.begin(std::make_unique<PasteGesture>(editor, *clipboard));
    else
        editor.report(tr("Nothing has been copied"));
}

} // namespace wadwright
