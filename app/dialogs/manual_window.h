#pragma once

class QWidget;

namespace wadwright {

/// Opens the manual, which is built into the program, in a window that does not block the editor.
void showManual(QWidget& parent);

} // namespace wadwright
