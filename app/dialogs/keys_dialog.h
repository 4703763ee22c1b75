#pragma once

class QWidget;

namespace wadwright {

class KeyBindings;

/// Opens the dialog that lists all shortcuts and mouse controls. Changes to shortcuts take effect immediately.
void showKeys(QWidget& parent, KeyBindings& bindings);

} // namespace wadwright
