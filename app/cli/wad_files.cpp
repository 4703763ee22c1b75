#include "app/cli/wad_files.h"

#include "app/cli/output.h"
#include "core/archive/map_splicing.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wadwright {

QCommandLineOption wadOutputOption() {
    return {{"o", "output"}, "The WAD to write. One that is there is kept as a backup.", "OUT.wad"};
}

Result<Wads> openWadsToSave(const QStringList& files, const QString& output) {
    if (output.isEmpty())
        return fail("say where to save with -o OUT.wad");
    Wads wads;
    for (const QString& path : files) {
        if (isMeshPack(path))
            continue;
        const auto wad = Wad::open(path);
        if (!wad)
            return std::unexpected(wad.error());
        wads.push_back(*wad);
    }
    const auto isOutput = [&](const QString& path) { return QFileInfo(path) == QFileInfo(output); };
    if (QFileInfo::exists(output) && std::ranges::any_of(files, isOutput) &&
        (wads.empty() || !isOutput(wads.back()->path())))
        return fail("{}: it is one of the files to read, and would be lost", output.toStdString());
    return wads;
}

Result<MapEntry> mapToSave(const Wads& wads, const QString& name) {
    if (wads.empty())
        return fail("no WAD was given");
    const std::string wanted = upperCased(name.toStdString());
    for (const auto& wad : wads | std::views::reverse)
        for (const MapEntry& entry : mapsIn(wad))
            if (wanted.empty() || entry.name == wanted)
                return wad == wads.back() || wads.back()->isIwad() ? entry
                                                                   : spliceMap(wads.back(), standardLumps(entry));
    return fail("{}: there is no map {}", wads.back()->label(), wanted.empty() ? "in it" : wanted);
}

Result<std::vector<std::string>> saveTo(const QString& output, const Map& map, const MapHome& home,
                                        const WriteOptions& options) {
    // Naming the output is the user's yes.
    SaveResult saved = saveMapAs(map, home, output, {options, true});
    if (!saved)
        return std::unexpected<Error>(saved.error());
    return std::move(saved->warnings);
}

void reportSave(const CommandLine& line, const QString& output, const std::vector<std::string>& warnings,
                QJsonObject fields) {
    printWarnings(warnings);
    if (!line.has(CommandLine::json))
        return;
    QJsonArray list;
    for (const std::string& warning : warnings)
        list << QString::fromStdString(warning);
    fields["file"] = output;
    fields["warnings"] = list;
    printJson(fields);
}

} // namespace wadwright
