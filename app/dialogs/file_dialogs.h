#pragma once

// These dialogs do not block, so the level keeps running behind them.

#include <QStringList>

#include <functional>

class QWidget;

namespace wadwright {

class Scene;

/// The dialog starts in the folder of the last file of `currentScene`, which may be null.
void askForFiles(QWidget& parent, const Scene* currentScene, std::function<void(const QStringList&)> chosen);
void askForIwad(QWidget& parent, std::function<void(const QString&)> chosen);
void askForFolder(QWidget& parent, std::function<void(const QStringList&)> chosen);
void askForExportPath(QWidget& parent, const Scene& scene, std::function<void(const QString&)> chosen);
void askForTrace(QWidget& parent, std::function<void(const QString&)> chosen);

struct SaveQuestion {
    QString title;
    QString filter;
    QString suggestedName; ///< Its extension is appended to a chosen name that has none.
};
void askForSavePath(QWidget& parent, const SaveQuestion& question, std::function<void(const QString&)> chosen);

/// `chosen` receives an empty path if the user cancels. If `confirmsOverwrite` is false, choosing an existing file
/// needs no confirmation.
void askForWadPath(QWidget& parent, const QString& title, const QString& suggested, bool confirmsOverwrite,
                   std::function<void(const QString&)> chosen);

void askForScript(QWidget& parent, const QString& start, std::function<void(const QString&)> chosen);

} // namespace wadwright
