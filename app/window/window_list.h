#pragma once

#include <QList>

namespace wadwright {

class MainWindow;

[[nodiscard]] QList<MainWindow*> allMainWindows();

/// Opens another window on the same files and map as `from`, as they are on disk. It deletes itself when it is closed.
void openNewWindow(MainWindow& from);

/// Closes every window. One with unsaved edits asks about them first, and stays open if the user cancels.
void closeAllWindows();

} // namespace wadwright
