#pragma once

// The editing commands of the 2D view. Each works on the editor's "target", which is the selection or, if nothing is
// selected, the element under the pointer. If a command does nothing, it gives the reason in the status bar.

#include "views/map2d/map2d_editor.h"

namespace wadwright {

/// Returns whether a command may edit the map now. If not, it reports the reason.
bool checkCanEdit(Map2dEditor& editor);
/// Returns the editor's target. If the command cannot run, it reports the reason and returns an empty selection.
[[nodiscard]] Selection commandTarget(Map2dEditor& editor);
/// Runs the operation and reports the name of its undo step. If it fails, reports `errorPrefix` followed by the error.
void runAndReport(Map2dEditor& editor, const QString& errorPrefix, const std::function<Result<>()>& operation);
/// Works like `runAndReport`, but passes the editor's target to the operation.
void runOnTarget(Map2dEditor& editor, const char* errorPrefix,
                 const std::function<Result<>(const Selection&)>& operation);
using SectorOperation = std::function<Result<>(Document&, const std::vector<SectorId>&, const EditDefaults&)>;
/// Works like `runOnTarget`, but converts the target to sectors.
void runOnSectors(Map2dEditor& editor, const char* errorPrefix, const SectorOperation& operation);

/// During a gesture, this undoes the gesture's last step instead.
void undoEdit(Map2dEditor& editor);
void redoEdit(Map2dEditor& editor);

void selectAll(Map2dEditor& editor);
/// Inserts a thing in Things mode, and otherwise a vertex. It goes at the pointer or, if that is outside the view, at
/// the next click.
void insertElement(Map2dEditor& editor);
void insertThingAt(Map2dEditor& editor, glm::dvec2 point);
void insertPlacedThing(Map2dEditor& editor, const Thing& thing);
void insertAt(Map2dEditor& editor, const Map2dPointer& pointer);
[[nodiscard]] glm::dvec2 insertionPoint(const Map2dEditor& editor, const Map2dPointer& pointer);
[[nodiscard]] QString thingName(const Map2dEditor& editor, int type);

void deleteTarget(Map2dEditor& editor);
void dissolveTarget(Map2dEditor& editor);
void flipTarget(Map2dEditor& editor);
void joinTarget(Map2dEditor& editor);
void mergeTarget(Map2dEditor& editor);
/// Rotates or mirrors the target, or the preview if a paste or transform is in progress.
void reorientTarget(Map2dEditor& editor, Reorientation change);

} // namespace wadwright
