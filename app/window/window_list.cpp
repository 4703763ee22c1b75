#include "app/window/window_list.h"

#include "app/window/main_window.h"
#include "core/archive/iwad_search.h"

#include <QApplication>

namespace wadwright {

QList<MainWindow*> allMainWindows() {
    QList<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<MainWindow*>(widget))
            windows << window;
    return windows;
}

void openNewWindow(MainWindow& from) {
    const MapSession& session = from.session();
    MainWindow::Options options = from.options();
    options.workspace = from.workspace();
    auto* window = new MainWindow(options);
    window->setAttribute(Qt::WA_DeleteOnClose);

    OpenRequest request{.files = session.project()->files, .iwadFolders = iwadFolders()};
    if (const auto& stored = session.location().stored())
        request.map = stored->name;
    if (!session.project()->iwad.isEmpty())
        request.iwadFolders.prepend(session.project()->iwad);
    window->start(request);

    // The new window is offset, so that it does not hide the other one completely.
    constexpr QPoint offset{40, 40};
    window->setWindowState(Qt::WindowNoState);
    window->resize(from.normalGeometry().size());
    window->move(from.pos() + offset);
    window->show();
}

void closeAllWindows() {
    for (MainWindow* window : allMainWindows())
        window->close();
}

} // namespace wadwright
