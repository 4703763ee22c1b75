#include "app/cli/commands.h"
#include "app/cli/wad_files.h"

namespace wadwright {
namespace {

/// In the order of MapFormat.
const QStringList formatNames{"doom", "hexen", "udmf"};

Result<> checkFormat(const MapEntry& entry, const QString& wanted) {
    const QString& own = formatNames[std::to_underlying(entry.format)];
    if (wanted.isEmpty() || wanted == own)
        return {};
    return fail("{}: {}: converting from {} to {} is not supported yet", entry.wad->label(), entry.name,
                own.toStdString(), wanted.toStdString());
}

Result<std::vector<std::string>> convert(const Wads& wads, const QString& name, const QString& format,
                                         const QString& output) {
    if (name.isEmpty() && !wads.empty() && mapsIn(wads.back()).empty())
        return saveWadAs(*wads.back(), output);
    const auto entry = mapToSave(wads, name);
    const auto map = entry.and_then(readMap);
    if (!map)
        return std::unexpected(map.error());
    if (!name.isEmpty())
        return checkFormat(*entry, format).and_then([&] { return saveTo(output, *map, MapHome(*entry)); });
    for (const MapEntry& each : mapsIn(wads.back()))
        if (const Result<> same = checkFormat(each, format); !same)
            return std::unexpected(same.error());
    return saveWadAs(*wads.back(), output);
}

} // namespace

Result<> runConvert(CommandLine& line) {
    const QCommandLineOption output = wadOutputOption();
    const QCommandLineOption format("format", "doom, hexen or udmf. Default: the one that each map has.", "name");
    const QCommandLineOption force("force", "Accept a conversion that loses something.");
    if (auto parsed = line.parse({output, CommandLine::map, format, force, CommandLine::json}); !parsed)
        return parsed;
    const QString wanted = line.value(format).toLower();
    if (line.has(format) && !formatNames.contains(wanted))
        return fail("there is no format \"{}\"; use doom, hexen or udmf", line.value(format).toStdString());
    const auto application = line.start<QCoreApplication>();
    return openWadsToSave(line.files(), line.value(output))
        .and_then(
            [&](const Wads& wads) { return convert(wads, line.value(CommandLine::map), wanted, line.value(output)); })
        .transform([&](const auto& warnings) { reportSave(line, line.value(output), warnings); });
}

} // namespace wadwright
