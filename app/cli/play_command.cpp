#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/paths.h"
#include "core/play/engine_process.h"
#include "core/play/test_play.h"

#include <QRegularExpression>

#include <cstdio>

namespace wadwright {
namespace {

/// Joins the arguments into one command, quoted for the system's shell.
std::string shellCommand(QStringList words) {
    static const QRegularExpression needsNoQuotes(R"(\A[\w@+=:,./-]+\z)");
    for (QString& word : words) {
        if (needsNoQuotes.match(word).hasMatch())
            continue;
#ifdef Q_OS_WIN
        word = u'"' + word + u'"';
#else
        word = u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
#endif
    }
    return words.join(u' ').toStdString();
}

Result<PlayRequest> playRequestOf(const CommandLine& commandLine, const QCommandLineOption& skill,
                                  const QCommandLineOption& engine) {
    PlayRequest request{.isUnedited = true};
    if (commandLine.has(skill)) {
        request.options.skill = commandLine.value(skill).toInt();
        if (request.options.skill < 1 || request.options.skill > 5)
            return fail("there is no skill \"{}\"; use 1 to 5", commandLine.value(skill).toStdString());
    }
    if (!commandLine.has(engine)) {
        request.installed = findEngines();
        return request;
    }
    return engineAt(commandLine.value(engine)).transform([&](const Engine& chosen) {
        request.engine = chosen;
        return request;
    });
}

Result<TestPlay> preparePlay(const OpenRequest& files, const PlayRequest& request) {
    const auto project = openProject(files);
    const auto entry = project.and_then([&](const auto& open) { return open->findMap(files.map); });
    if (!entry)
        return std::unexpected(entry.error());
    printWarnings((*project)->warnings);
    return readMap(*entry).and_then(
        [&](Map map) { return prepareTestPlay(*project, std::move(map), MapLocation(*entry), request); });
}

/// Runs the engine and waits for it. Its output goes to standard error, so that standard output holds only the command.
Result<CommandStatus> runEngine(const TestPlay& play) {
    EngineProcess engine;
    engine.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&engine, &QProcess::readyRead, [&] {
        const QByteArray output = engine.readAll();
        std::fwrite(output.constData(), 1, static_cast<std::size_t>(output.size()), stderr);
    });
    const std::string name = play.engine.name.toStdString();
    std::fflush(stdout);
    engine.launch(play.command);
    if (!engine.waitForStarted())
        return fail("cannot start {}: {}", name, engine.errorString().toStdString());
    engine.waitForFinished(-1);
    if (engine.exitStatus() == QProcess::CrashExit)
        printMessage(name + " crashed");
    else if (engine.exitCode() != 0)
        printMessage(formatted("{} failed with status {}", name, engine.exitCode()));
    else
        return CommandStatus::NoFaults;
    return CommandStatus::Faults;
}

} // namespace

Result<CommandStatus> runPlay(CommandLine& commandLine) {
    const QCommandLineOption skill{"skill", "The skill level, 1 to 5. Default: 3.", "number"};
    const QCommandLineOption engine{
        "engine", "The engine's path or name. Default: an installed one that supports the game, port and format.",
        "path"};
    const QCommandLineOption dryRun{"dry-run", "Print the engine's command, and do not start it."};
    if (auto parsed = commandLine.parse(
            {CommandLine::map, skill, engine, dryRun, CommandLine::game, CommandLine::port, CommandLine::json});
        !parsed)
        return std::unexpected(parsed.error());
    const auto application = commandLine.start<QCoreApplication>();
    const auto play = playRequestOf(commandLine, skill, engine).and_then([&](const PlayRequest& request) {
        return preparePlay(commandLine.request(), request);
    });
    if (!play)
        return std::unexpected(play.error());

    printWarnings(play->warnings);
    const bool keepsFolder = commandLine.has(dryRun) && play->folder;
    if (keepsFolder) {
        play->folder->setAutoRemove(false);
        printMessage(formatted("the command reads temporary files in {}; delete that folder when you are done",
                               labelOf(play->folder->path())));
    }
    if (commandLine.has(CommandLine::json))
        printJson(Json::object({{"command", jsonOf(play->command)},
                                {"map", play->mapName},
                                {"folder", keepsFolder ? Json(play->folder->path().toStdString()) : Json()}}));
    else
        printText(shellCommand(play->command) + '\n');
    return commandLine.has(dryRun) ? CommandStatus::NoFaults : runEngine(*play);
}

} // namespace wadwright
