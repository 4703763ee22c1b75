#include "app/cli/commands.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/wad_files.h"
#include "app/script/script.h"
#include "core/archive/map_splicing.h"
#include "core/scene/default_textures.h"
#include "core/scene/edit_review.h"
#include "core/scene/project_target.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wadwright {
namespace {

/// Bytes. With --json the log is kept until the end, so a script that prints without end would fill the memory.
constexpr qsizetype maxJsonLog = qsizetype{64} << 20;
constexpr qsizetype bytesPerJsonLine = 16;

/// A script gets the same default textures with any Doom IWAD or none, unless the files have dropped them. Heretic and
/// Hexen have none of Doom's.
EditDefaults scriptDefaultsFor(const Project& project, const Map& map, Port port) {
    const EditDefaults own = editDefaultsFor(project, map.name);
    const EditDefaults usual{.wallScales = own.wallScales};
    const bool isDropped =
        !project.iwad.isEmpty() && !project.textures->with({port})->contains(TextureKind::Wall, usual.wallTexture);
    return own.game == Game::Doom && !isDropped ? usual : own;
}

} // namespace

Result<> runScriptCommand(CommandLine& line) {
    const QCommandLineOption output = wadOutputOption();
    const QCommandLineOption fresh("new", "Start an empty map of this name, in a new PWAD.", "name");
    const DialectOptions dialect("doom. It goes with --new.", "zdoom.");
    const QCommandLineOption builder("node-builder", "The path of ZDBSP. Default: zdbsp on PATH.", "path");
    if (auto parsed = line.parse(
            {output, CommandLine::map, CommandLine::game, CommandLine::port, fresh, dialect.format, dialect.space,
             builder, forceOption(), CommandLine::json},
            {"EDIT.js FILES...", "The script, then WADs, archives and folders, later ones over earlier ones."});
        !parsed)
        return parsed;
    if (line.has(fresh) && line.has(CommandLine::map))
        return fail("give --new or --map, not both");
    const auto chosen = dialect.chosen(line);
    if (!chosen)
        return std::unexpected(chosen.error());
    if (*chosen && !line.has(fresh))
        return fail("--format and --namespace go with --new; use `convert` to change a map's format");
    Dialect kind = chosen->value_or(Dialect());
    if (kind.space.empty())
        kind.space = "zdoom";
    const auto application = line.start<QCoreApplication>();
    const QString path = line.value(output);
    const QString scriptPath = line.files().constFirst();
    const auto script = Script::load(scriptPath);
    if (!script)
        return std::unexpected(script.error());
    // A new map is no edit of any file given, so none of them may be the output.
    if (auto apart = checkNotAmong(line.has(fresh) ? line.files() : QStringList{scriptPath}, path); !apart)
        return apart;

    MapHome home;
    const auto files = openToSave(line.files().sliced(1), path);
    const auto map = files.and_then([&](const Containers& opened) {
        if (const std::string name = upperCased(line.value(fresh).toStdString()); line.has(fresh))
            return checkMapName(name).transform([&] { return emptyMap(name, kind); });
        return mapToSave(opened, line.value(CommandLine::map)).and_then([&](const MapEntry& entry) {
            home = MapHome(entry);
            return readMap(entry);
        });
    });
    if (!map)
        return std::unexpected(map.error());

    const auto project = openProject({.files = line.files().sliced(1), .choice = line.request().choice});
    if (!project)
        return std::unexpected(project.error());
    const TargetEngine target = targetFor(*project, *map, home.stored());
    if (!target.readsFormat())
        return fail("{} is in {}, which {}", map->name, describe(target.dialect()),
                    target.whyNot(portsReading(target.dialect(), target.game())));

    QJsonArray lines;
    qsizetype logged = 0;
    const std::stop_source flooded;
    const auto log = [&](const QString& text) {
        logged += text.size() + bytesPerJsonLine;
        if (!line.has(CommandLine::json))
            printText(text.toStdString() + '\n');
        else if (logged > maxJsonLog)
            flooded.request_stop();
        else
            lines << text;
    };
    return runScript(
               *script, {.map = *map, .target = scriptTargetFor(target, line.request().choice.port.has_value())},
               {.defaults = scriptDefaultsFor(**project, *map, target.port()), .log = log, .stop = flooded.get_token()})
        .transform_error([&](const Error& error) {
            if (!flooded.stop_requested())
                return error;
            return Error{formatted("{}: the script printed more than the {} MiB that --json holds",
                                   script->name.toStdString(), maxJsonLog >> 20)};
        })
        .and_then([&](ScriptEdit edit) {
            return reviewEdit(*project, target, *map, edit.result.map).transform([&](const auto& warnings) {
                edit.warnings.append_range(warnings);
                return std::move(edit);
            });
        })
        .and_then([&](const ScriptEdit& edit) {
            return saveTo(path, *files, edit.result.map, home, {.builder = {line.value(builder)}, .alwaysNodes = true},
                          line.has(forceOption()))
                .transform([&](SaveReport report) {
                    report.warnings.append_range(edit.warnings);
                    return report;
                });
        })
        .transform([&](const SaveReport& report) { reportSave(line, path, report, {{"log", lines}}); });
}

} // namespace wadwright
