#pragma once

// The 2D view's commands. Each works on `PlanEditor::target()`, and says in the status line why if it does nothing.

#include "views/viewport/plan_editor.h"

namespace wadwright {

/// During a gesture, undo steps back in that.
void undoEdit(PlanEditor& editor);
void redoEdit(PlanEditor& editor);

void selectAll(PlanEditor& editor);
/// Puts the tool away if it is in hand already; a transform is then applied.
void takeTool(PlanEditor& editor, PlanTool tool);

/// A thing in that mode, and else a vertex: at the pointer, or if that is elsewhere at the next click.
void insertElement(PlanEditor& editor);
void insertAt(PlanEditor& editor, const PlanPointer& pointer);
[[nodiscard]] glm::dvec2 insertionPoint(const PlanEditor& editor, const PlanPointer& pointer);
[[nodiscard]] QString thingName(const PlanEditor& editor, int type);

void deleteTarget(PlanEditor& editor);
void dissolveTarget(PlanEditor& editor);
void flipTarget(PlanEditor& editor);
void joinTarget(PlanEditor& editor);
void mergeTarget(PlanEditor& editor);
void makeDoorOfTarget(PlanEditor& editor);
/// Or what is being pasted or transformed.
void turnTarget(PlanEditor& editor, Turn turn);

/// These two leave the clipboard alone if there is nothing to copy. Sectors take their things along.
void copyTarget(PlanEditor& editor, std::optional<Map>& clipboard);
void cutTarget(PlanEditor& editor, std::optional<Map>& clipboard);
void startPasting(PlanEditor& editor, const std::optional<Map>& clipboard);

} // namespace wadwright
