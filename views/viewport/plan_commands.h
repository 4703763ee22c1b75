#pragma once

// The 2D view's commands. Each works on `PlanEditor::target()`, and says in the status line why if it does nothing.

#include "views/viewport/plan_editor.h"

namespace wadwright {

/// Whether a command may edit the map now. If not, it says why.
bool isReady(PlanEditor& editor);
/// Names the step that the operation made, or says after `refusal` why it failed.
void runAndReport(PlanEditor& editor, const QString& refusal, const std::function<Result<>()>& operation);
/// The same with the editor's target, or with the sectors that that comes to.
void runOnTarget(PlanEditor& editor, const char* refusal, const std::function<Result<>(const Selection&)>& operation);
using SectorOperation = std::function<Result<>(Document&, const std::vector<SectorId>&, const EditDefaults&)>;
void runOnSectors(PlanEditor& editor, const char* refusal, const SectorOperation& operation);

/// During a gesture, undo steps back in that.
void undoEdit(PlanEditor& editor);
void redoEdit(PlanEditor& editor);

void selectAll(PlanEditor& editor);
/// Puts the tool away if it is in hand already; a transform is then applied.
void takeTool(PlanEditor& editor, PlanTool tool);

/// A thing in that mode, and else a vertex: at the pointer, or if that is elsewhere at the next click.
void insertElement(PlanEditor& editor);
void insertThingAt(PlanEditor& editor, glm::dvec2 point);
void insertPlacedThing(PlanEditor& editor, const Thing& thing);
void insertAt(PlanEditor& editor, const PlanPointer& pointer);
[[nodiscard]] glm::dvec2 insertionPoint(const PlanEditor& editor, const PlanPointer& pointer);
[[nodiscard]] QString thingName(const PlanEditor& editor, int type);

void deleteTarget(PlanEditor& editor);
void dissolveTarget(PlanEditor& editor);
void flipTarget(PlanEditor& editor);
void joinTarget(PlanEditor& editor);
void mergeTarget(PlanEditor& editor);
/// Or what is being pasted or transformed.
void turnTarget(PlanEditor& editor, Turn turn);

/// These two leave the clipboard alone if there is nothing to copy. Sectors take their things along.
void copyTarget(PlanEditor& editor, std::optional<Map>& clipboard);
void cutTarget(PlanEditor& editor, std::optional<Map>& clipboard);
void startPasting(PlanEditor& editor, const std::optional<Map>& clipboard);

} // namespace wadwright
