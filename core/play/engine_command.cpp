#include "core/play/engine_command.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace wadwright {
namespace {

/// Doom II, The Ultimate Doom and Final Doom each had their own executable, and so have their own complevel. Engines
/// recognise Final Doom by the IWAD's file name.
int vanillaComplevel(const Wad& iwad) {
    if (iwad.find("E1M1") && !iwad.find("MAP01"))
        return 3;
    const QString& path = iwad.path();
    return path.endsWith("tnt.wad", Qt::CaseInsensitive) || path.endsWith("plutonia.wad", Qt::CaseInsensitive) ? 4 : 2;
}

/// Removes an option and its values, and returns the values. Options must be merged, because several engines read only
/// the first occurrence.
QStringList takeValues(QStringList& arguments, const QString& option) {
    QStringList values;
    for (qsizetype index = 0; (index = arguments.indexOf(option, 0, Qt::CaseInsensitive)) >= 0;) {
        arguments.removeAt(index);
        while (index < arguments.size() && !arguments[index].startsWith(u'-') && !arguments[index].startsWith(u'+'))
            values << arguments.takeAt(index);
    }
    return values;
}

/// Returns the command that runs a Flatpak with read access to `paths`. A Flatpak sees only the files that it is
/// granted.
QStringList flatpakLauncher(const QString& id, const QStringList& paths) {
    const QString flatpak = QStandardPaths::findExecutable("flatpak");
    QStringList commandLine{flatpak.isEmpty() ? "flatpak" : flatpak, "run", "--die-with-parent"};
    for (const QString& path : paths)
        commandLine << "--filesystem=" + QFileInfo(path).absoluteFilePath() + ":ro";
    return commandLine << id;
}

} // namespace

std::optional<int> complevelFor(const Engine& engine, const TargetEngine& target, const Wad& iwad) {
    const EngineFamily family = engine.type->family;
    if (target.game() != Game::Doom || (family != EngineFamily::Dsda && family != EngineFamily::Woof))
        return std::nullopt;
    // At any other complevel, dsda-doom rejects a map with Hexen-style action specials.
    if (hasHexenSpecials(target.dialect()))
        return 21;
    switch (target.port()) {
    case Port::Doom:
    case Port::LimitRemoving: return vanillaComplevel(iwad);
    case Port::Boom: return 9;
    case Port::Mbf: return 11;
    case Port::Mbf21:
    case Port::Dsda:
    case Port::ZDoom: return 21;
    case Port::Id24: break;
    }
    if (engine.isAtLeast(engine.type->minVersionForPort(Port::Id24)))
        return 24;
    // Woof's development builds support ID24 but report the last release's version, so Woof is left at its default
    // complevel.
    return family == EngineFamily::Woof ? std::nullopt : std::optional(21);
}

QStringList EngineCommand::commandLine() const {
    QStringList userArguments = options.extraArguments;
    const auto isGiven = [&](const char* option) {
        return userArguments.contains(QLatin1StringView(option), Qt::CaseInsensitive);
    };
    QStringList arguments{"-iwad", files.iwad};
    QStringList paths{files.iwad};
    const auto addFiles = [&](const QString& option, const QStringList& first, const QString& last = {}) {
        QStringList all = first + takeValues(userArguments, option);
        if (!last.isEmpty())
            all << last;
        if (!all.isEmpty())
            arguments << option << all;
        paths << all;
    };

    // Vanilla engines load a PWAD's sprites and flats only with -merge, and its DEHACKED lump only with -dehlump.
    const bool usesMergeOption = engine.type->family == EngineFamily::Vanilla && !files.files.isEmpty();
    if (usesMergeOption) {
        addFiles("-merge", files.files);
        if (game == Game::Doom)
            arguments << "-dehlump";
    }
    addFiles("-file", usesMergeOption ? QStringList() : files.files, mapWad);
    addFiles("-deh", files.patches);
    // Without this option, dsda-doom detects the game from the IWAD's file name.
    if (engine.type->family == EngineFamily::Dsda && game != Game::Doom)
        arguments << (game == Game::Heretic ? "-heretic" : "-hexen");
    if (complevel && !isGiven("-complevel") && !isGiven("-cl"))
        arguments << "-complevel" << QString::number(*complevel);
    if (!isGiven("-skill"))
        arguments << "-skill" << QString::number(std::clamp(options.skill, 1, 5));
    if (!options.monsters)
        arguments << "-nomonsters";
    if (!isGiven("-warp") && !isGiven("+map"))
        arguments << warp.arguments;

    const QString flatpakId = engine.flatpakId();
    return (flatpakId.isEmpty() ? QStringList{engine.program} : flatpakLauncher(flatpakId, paths)) + arguments +
           userArguments;
}

} // namespace wadwright
