#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/output.h"
#include "app/window/main_window.h"
#include "app/window/window_list.h"

#include <QApplication>
#include <QFileInfo>

namespace wadwright {
namespace {

/// Runs the event loop until the map is drawn or fails to load, and saves an image of the window. The user's settings
/// are not changed.
Result<> takeScreenshot(MainWindow& window, const QString& path) {
    Result<> outcome = fail("the window was closed before the map was drawn");
    QObject::connect(&window, &MainWindow::failed, &window, [&](const QString& cause) {
        outcome = fail("{}", cause.toStdString());
        QCoreApplication::exit();
    });
    QTimer poll;
    poll.callOnTimeout([&] {
        if (!window.isIdle())
            return;
        poll.stop();
        // This lets the panels and the status bar update for the frame that was just drawn.
        QCoreApplication::processEvents();
        outcome = savePicture(window.grab().toImage(), path);
        QCoreApplication::exit();
    });
    poll.start(5);
    QCoreApplication::exec();
    return outcome;
}

} // namespace

Result<> runEditor(CommandLine& commandLine) {
    const QCommandLineOption screenshot("screenshot", "Save an image of the window once the map is drawn, and quit.",
                                        "OUT.png");
    const QCommandLineOption demo("demo", "Open the built-in demo level. Any files are loaded on top of it.");
    const QCommandLineOption workspace("workspace", "Start in this workspace: design or inspect.", "NAME");
    if (auto parsed =
            commandLine.parse({CommandLine::map, CommandLine::api, CommandLine::strategy, demo, workspace, screenshot});
        !parsed)
        return parsed;
    if (commandLine.has(workspace) && commandLine.value(workspace) != "design" &&
        commandLine.value(workspace) != "inspect")
        return fail("there is no workspace \"{}\"; there are design and inspect",
                    commandLine.value(workspace).toStdString());
    // A mistyped command must not open a window, because a calling script would wait for it forever.
    if (const QFileInfo firstFile(commandLine.files().value(0));
        !commandLine.files().isEmpty() && !firstFile.exists() && firstFile.filePath() == firstFile.baseName())
        return fail("\"{}\" is neither a command nor a file. See wadwright --help.",
                    firstFile.filePath().toStdString());
    if (auto nameCheck = commandLine.has(screenshot) ? checkPictureName(commandLine.value(screenshot)) : Result<>();
        !nameCheck)
        return nameCheck;
    prepareDisplay(false);
    const auto application = commandLine.start<QApplication>();
    if (auto display = checkDisplay(); !display)
        return display;

    applyTheme();
    const auto createWindow = [&](GraphicsApi api) {
        MainWindow::Options options{api, commandLine.chosenStrategy(), !commandLine.has(screenshot)};
        if (commandLine.has(workspace))
            options.workspace = commandLine.value(workspace) == "design" ? Workspace::Design : Workspace::Inspect;
        auto created = std::make_unique<MainWindow>(options);
        QObject::connect(created.get(), &MainWindow::warned,
                         [](const std::vector<std::string>& warnings) { printWarnings(warnings); });
        OpenRequest request = commandLine.request();
        if (commandLine.has(demo))
            request.files.prepend(demoWad);
        created->start(request);
        return created;
    };
    // The map starts loading while the graphics driver does, on the assumption that the most likely API will work.
    const GraphicsApi likelyApi = commandLine.chosenApi().value_or(GraphicsApi::OpenGl);
    std::unique_ptr<MainWindow> mainWindow = createWindow(likelyApi);
    const auto device = GraphicsDevice::open(commandLine.chosenApi());
    if (!device)
        return std::unexpected(device.error());
    if ((*device)->api() != likelyApi) {
        mainWindow.reset();
        mainWindow = createWindow((*device)->api());
    }
    MainWindow& window = *mainWindow;
    window.setDeviceName((*device)->name());
    window.show();
    if (commandLine.has(screenshot))
        return takeScreenshot(window, commandLine.value(screenshot));
    QObject::connect(&window, &MainWindow::failed, [](const QString& cause) { printMessage(cause.toStdString()); });
    // Other windows may stay open after this one is closed, so from now on it is deleted as they are.
    mainWindow.release()->setAttribute(Qt::WA_DeleteOnClose);
    QCoreApplication::exec();
    qDeleteAll(allMainWindows());
    return {};
}

} // namespace wadwright
