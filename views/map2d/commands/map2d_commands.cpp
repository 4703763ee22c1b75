#include "views/map2d/commands/map2d_commands.h"

#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/flip_lines.h"
#include "core/edit/operations/geometry/join_sectors.h"
#include "core/edit/operations/transform/move_selection.h"
#include "views/map2d/tools/insert_gesture.h"
#include "views/map2d/tools/transform_preview.h"
#include "views/panels/text_formatting.h"
#include "views/panels/translate.h"

namespace wadwright {

bool checkCanEdit(Map2dEditor& editor) {
    if (editor.rejectsEdits())
        return false;
    if (editor.gesture())
        editor.report(tr("Finish with Enter first, or cancel with Esc"));
    return !editor.gesture();
}

Selection commandTarget(Map2dEditor& editor) {
    if (!checkCanEdit(editor))
        return {};
    if (editor.target().empty())
        editor.report(tr("Select something first, or point at it"));
    return editor.target();
}

void runAndReport(Map2dEditor& editor, const QString& errorPrefix, const std::function<Result<>()>& operation) {
    const Document& document = editor.document();
    const Document::Revision before = document.revision();
    const Map& map = document.map();
    const auto counts = [&] { return std::array{map.sectors.size(), map.linedefs.size(), map.things.size()}; };
    const auto countsBefore = counts();
    if (!editor.succeeded(operation(), errorPrefix))
        return;
    // Report what was removed, because deleting one wall can remove a whole room.
    QStringList removed;
    const std::array kinds{tr("sectors: %1"), tr("lines: %1"), tr("things: %1")};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        if (counts()[kind] < countsBefore[kind])
            removed << kinds[kind].arg(countsBefore[kind] - counts()[kind]);
    editor.report(document.revision() == before
                      ? tr("That changes nothing")
                      : tr("Done: %1").arg(QString::fromStdString(document.stepName(document.position() - 1))) +
                            (removed.isEmpty() ? QString() : tr(". Removed %1").arg(removed.join(", "))));
}

void runOnTarget(Map2dEditor& editor, const char* errorPrefix,
                 const std::function<Result<>(const Selection&)>& operation) {
    if (const Selection target = commandTarget(editor); !target.empty())
        runAndReport(editor, tr(errorPrefix), [&] { return operation(target); });
}

void runOnSectors(Map2dEditor& editor, const char* errorPrefix, const SectorOperation& operation) {
    runOnTarget(editor, errorPrefix, [&](const Selection& target) -> Result<> {
        const std::vector<SectorId> sectors = selectionInMode(editor.index(), target, EditMode::Sectors).sectors;
        if (sectors.empty())
            return fail("no sector is selected; {} switches to Sectors mode",
                        shortcutText("mode.sectors").toStdString());
        return operation(editor.document(), sectors, editor.defaults());
    });
}

void undoEdit(Map2dEditor& editor) {
    if (editor.stepBack() || editor.rejectsEdits())
        return;
    Document& document = editor.document();
    editor.report(document.undo() ? tr("Undid: %1").arg(QString::fromStdString(document.stepName(document.position())))
                                  : tr("There is nothing to undo"));
}

void redoEdit(Map2dEditor& editor) {
    if (!checkCanEdit(editor))
        return;
    Document& document = editor.document();
    editor.report(document.redo()
                      ? tr("Redid: %1").arg(QString::fromStdString(document.stepName(document.position() - 1)))
                      : tr("There is nothing to redo"));
}

void selectAll(Map2dEditor& editor) {
    if (checkCanEdit(editor))
        editor.select(allOf(editor.document().map(), editor.mode()));
}

void insertElement(Map2dEditor& editor) {
    if (!checkCanEdit(editor))
        return;
    if (const auto pointer = editor.pointer())
        insertAt(editor, *pointer);
    else
        editor.begin(std::make_unique<InsertGesture>(editor));
}

glm::dvec2 insertionPoint(const Map2dEditor& editor, const Map2dPointer& pointer) {
    return editor.mode() == EditMode::Things ? editor.snapToGrid(pointer.position, pointer)
                                             : editor.snap(pointer.position, pointer);
}

void insertThingAt(Map2dEditor& editor, glm::dvec2 point) {
    Thing thing = editor.nextThing();
    thing.position = point;
    insertPlacedThing(editor, thing);
}

void insertPlacedThing(Map2dEditor& editor, const Thing& thing) {
    if (const auto added = addThing(editor.document(), thing); editor.succeeded(added, tr("Cannot insert it"))) {
        editor.select({.things = {*added}});
        editor.report(tr("Inserted %1").arg(thingName(editor, thing.type)));
    }
}

void insertAt(Map2dEditor& editor, const Map2dPointer& pointer) {
    const glm::dvec2 point = insertionPoint(editor, pointer);
    if (editor.mode() == EditMode::Things) {
        insertThingAt(editor, point);
    } else if (const auto added = insertVertex(editor.document(), point, editor.defaults());
               editor.succeeded(added, tr("Cannot insert a vertex"))) {
        editor.select({.vertices = {*added}});
    }
}

QString thingName(const Map2dEditor& editor, int type) {
    const ThingType* known = editor.session().scene()->project()->tables.thing(type);
    return known ? QString::fromStdString(known->name) : tr("type %1").arg(type);
}

void deleteTarget(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot delete",
                [&](const Selection& target) { return deleteSelection(editor.document(), target, editor.defaults()); });
}

void dissolveTarget(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot dissolve", [&](const Selection& target) {
        return dissolveSelection(editor.document(), target, editor.defaults());
    });
}

void flipTarget(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot flip", [&](const Selection& target) {
        return flipLines(editor.document(), selectionInMode(editor.index(), target, EditMode::Lines));
    });
}

void joinTarget(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot join", joinSectors);
}

void mergeTarget(Map2dEditor& editor) {
    runOnSectors(editor, "Cannot merge", mergeSectors);
}

void reorientTarget(Map2dEditor& editor, Reorientation change) {
    if (editor.reorient(change))
        return;
    runOnTarget(editor, "Cannot rotate or mirror", [&](const Selection& target) {
        const glm::dvec2 centre = boundsOf(editor.index(), target).centre();
        return transformSelection(editor.document(), withThingsInside(editor.index(), target),
                                  transformOf(change, centre), editor.defaults());
    });
}

} // namespace wadwright
