#include "app/cli/commands.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/wad_output.h"
#include "app/script/script.h"
#include "core/archive/map_splicing.h"
#include "core/project/checks/edit_review.h"
#include "core/project/default_textures.h"
#include "core/project/project_target.h"

#include <QFileInfo>

namespace wadwright {
namespace {

/// This limit is in bytes. With --json the log is kept until the end, so a script that prints in an endless loop would
/// otherwise fill the memory.
constexpr qsizetype maxJsonLog = qsizetype{64} << 20;
constexpr qsizetype bytesPerJsonLine = 16;

/// A script gets the same default textures with any Doom IWAD or with none, unless the loaded files lack them. Heretic
/// and Hexen have none of Doom's textures, so they use the project's defaults.
EditDefaults scriptDefaultsFor(const Project& project, const Map& map, Port port) {
    const EditDefaults projectDefaults = editDefaultsFor(project, map.name);
    const EditDefaults standard{.wallScales = projectDefaults.wallScales,
                                .forcesWorldPanning = projectDefaults.forcesWorldPanning};
    const bool lacksStandardWall =
        !project.iwad.isEmpty() && !project.textures->with({port})->contains(TextureKind::Wall, standard.wallTexture);
    return projectDefaults.game == Game::Doom && !lacksStandardWall ? standard : projectDefaults;
}

} // namespace

Result<> runScriptCommand(CommandLine& commandLine) {
    const QCommandLineOption output = wadOutputOption();
    const QCommandLineOption newMap("new", "Start an empty map of this name, in a new PWAD.", "name");
    const DialectOptions dialect("doom. Needs --new.", "zdoom.");
    const QCommandLineOption builder("node-builder", "The path of ZDBSP. Default: zdbsp on PATH.", "path");
    if (auto parsed = commandLine.parse(
            {output, CommandLine::map, CommandLine::game, CommandLine::port, newMap, dialect.format,
             dialect.udmfNamespace, builder, forceOption(), CommandLine::json},
            {"EDIT.js FILES...", "The script, then WADs, archives and folders. Later files override earlier ones."});
        !parsed)
        return parsed;
    if (commandLine.has(newMap) && commandLine.has(CommandLine::map))
        return fail("give --new or --map, not both");
    const auto chosen = dialect.chosen(commandLine);
    if (!chosen)
        return std::unexpected(chosen.error());
    if (*chosen && !commandLine.has(newMap))
        return fail("--format and --namespace need --new; use `convert` to change a map's format");
    Dialect newMapDialect = chosen->value_or(Dialect());
    if (newMapDialect.udmfNamespace.empty())
        newMapDialect.udmfNamespace = "zdoom";
    const auto application = commandLine.start<QCoreApplication>();
    const QString path = commandLine.value(output);
    const QString scriptPath = commandLine.files().constFirst();
    const auto script = Script::load(scriptPath);
    if (!script)
        return std::unexpected(script.error());
    // A new map does not come from any of the input files, so none of them may be the output.
    if (auto checked = checkNotAnInput(commandLine.has(newMap) ? commandLine.files() : QStringList{scriptPath}, path);
        !checked)
        return checked;

    MapLocation location;
    const auto files = openToSave(commandLine.files().sliced(1), path);
    const auto map = files.and_then([&](const Containers& opened) {
        if (const std::string name = upperCased(commandLine.value(newMap).toStdString()); commandLine.has(newMap))
            return checkMapName(name).transform([&] { return emptyMap(name, newMapDialect); });
        return mapToSave(opened, commandLine.value(CommandLine::map)).and_then([&](const MapEntry& entry) {
            location = MapLocation(entry);
            return readMap(entry);
        });
    });
    if (!map)
        return std::unexpected(map.error());

    const auto project = openProject({.files = commandLine.files().sliced(1), .choice = commandLine.request().choice});
    if (!project)
        return std::unexpected(project.error());
    const TargetEngine target = withResourcesOf(**project, targetFor(*project, *map, location.stored()));
    if (!target.readsFormat())
        return fail("{} is in {}, which {}", map->name, describe(target.dialect()),
                    target.describeRequiredPort(portsSupportingFormat(target.dialect(), target.game())));

    Json logLines = Json::array();
    qsizetype loggedBytes = 0;
    const std::stop_source logOverflow;
    const auto log = [&](const QString& text) {
        loggedBytes += text.size() + bytesPerJsonLine;
        if (!commandLine.has(CommandLine::json))
            printText(text.toStdString() + '\n');
        else if (loggedBytes > maxJsonLog)
            logOverflow.request_stop();
        else
            logLines.append(text.toStdString());
    };
    return runScript(*script,
                     {.map = *map, .target = scriptTargetFor(target, commandLine.request().choice.port.has_value())},
                     {.defaults = scriptDefaultsFor(**project, *map, target.port()),
                      .log = log,
                      .stop = logOverflow.get_token()})
        .transform_error([&](const Error& error) {
            if (!logOverflow.stop_requested())
                return error;
            return Error{formatted("{}: the script printed more than the {} MiB that --json holds",
                                   script->name.toStdString(), maxJsonLog >> 20)};
        })
        .and_then([&](ScriptEdit edit) -> Result<ScriptEdit> {
            const auto warnings = reviewEdit(*project, target, *map, edit.result.map, edit.changes);
            if (!warnings)
                return failIn(script->name.toStdString(), warnings.error());
            edit.warnings.append_range(*warnings);
            return edit;
        })
        .and_then([&](const ScriptEdit& edit) {
            return saveTo(path, *files, edit.result.map, location,
                          {.builder = {commandLine.value(builder)}, .buildsMissingNodes = true},
                          commandLine.has(forceOption()))
                .transform([&](SaveReport report) {
                    report.warnings.append_range(edit.warnings);
                    return report;
                });
        })
        .transform([&](const SaveReport& report) {
            reportSave(commandLine, path, report, Json::object({{"log", logLines}}));
        });
}

} // namespace wadwright
