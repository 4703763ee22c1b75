#pragma once

#include "views/map2d/map2d_editor.h"

namespace wadwright {

// Copy and cut work on the selection or, if there is none, on the element under the pointer. They leave the clipboard
// unchanged if there is nothing to copy. Sectors are copied with the things in them.
void copyTarget(Map2dEditor& editor);
void cutTarget(Map2dEditor& editor);
/// Attaches the clipboard's contents to the pointer, so that the next click pastes them.
void startPasting(Map2dEditor& editor);

} // namespace wadwright
