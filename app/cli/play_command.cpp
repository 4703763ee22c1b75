#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/paths.h"
#include "core/play/engine_process.h"
#include "core/play/test_play.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cstdio>

namespace wadwright {
namespace {

/// As the system's shell reads it.
std::string shellCommand(QStringList words) {
    static const QRegularExpression plain(R"(\A[\w@+=:,./-]+\z)");
    for (QString& word : words) {
        if (plain.match(word).hasMatch())
            continue;
#ifdef Q_OS_WIN
        word = u'"' + word + u'"';
#else
        word = u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
#endif
    }
    return words.join(u' ').toStdString();
}

Result<PlayRequest> playRequestOf(const CommandLine& line, const QCommandLineOption& skill,
                                  const QCommandLineOption& engine) {
    PlayRequest request{.isUnedited = true};
    if (line.has(skill)) {
        request.options.skill = line.value(skill).toInt();
        if (request.options.skill < 1 || request.options.skill > 5)
            return fail("there is no skill \"{}\"; use 1 to 5", line.value(skill).toStdString());
    }
    if (!line.has(engine)) {
        request.installed = findEngines();
        return request;
    }
    return engineAt(line.value(engine)).transform([&](const Engine& chosen) {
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
        [&](Map map) { return prepareTestPlay(*project, std::move(map), MapHome(*entry), request); });
}

/// What the engine prints goes to standard error, so that standard output holds only the command.
Result<Finding> runEngine(const TestPlay& play) {
    EngineProcess engine;
    engine.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&engine, &QProcess::readyRead, [&] {
        const QByteArray said = engine.readAll();
        std::fwrite(said.constData(), 1, static_cast<std::size_t>(said.size()), stderr);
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
        return Finding::NoFaults;
    return Finding::Faults;
}

} // namespace

Result<Finding> runPlay(CommandLine& line) {
    const QCommandLineOption skill{"skill", "1 to 5. Default: 3.", "number"};
    const QCommandLineOption engine{
        "engine", "The engine's path or name. Default: an installed one that plays the game, the port and the format.",
        "path"};
    const QCommandLineOption dryRun{"dry-run", "Print the engine's command, and do not start it."};
    if (auto parsed = line.parse(
            {CommandLine::map, skill, engine, dryRun, CommandLine::game, CommandLine::port, CommandLine::json});
        !parsed)
        return std::unexpected(parsed.error());
    const auto application = line.start<QCoreApplication>();
    const auto play = playRequestOf(line, skill, engine).and_then([&](const PlayRequest& request) {
        return preparePlay(line.request(), request);
    });
    if (!play)
        return std::unexpected(play.error());

    printWarnings(play->warnings);
    const bool keepsFolder = line.has(dryRun) && play->folder;
    if (keepsFolder) {
        play->folder->setAutoRemove(false);
        printMessage(formatted("the command reads temporary files in {}; delete that folder when you are done",
                               labelOf(play->folder->path())));
    }
    if (line.has(CommandLine::json))
        printJson({{"command", QJsonArray::fromStringList(play->command)},
                   {"map", QString::fromStdString(play->mapName)},
                   {"folder", keepsFolder ? QJsonValue(play->folder->path()) : QJsonValue()}});
    else
        printText(shellCommand(play->command) + '\n');
    return line.has(dryRun) ? Finding::NoFaults : runEngine(*play);
}

} // namespace wadwright
