#include "app/cli/wad_output.h"

#include "app/cli/force.h"
#include "app/cli/output.h"
#include "core/archive/map_splicing.h"
#include "core/save/container_saving.h"
#include "core/save/overwrite_protection.h"
#include "core/save/save_target.h"

#include <QFileInfo>

namespace wadwright {
namespace {

Result<MapEntry> copyMapInto(const Container& lastFile, const MapEntry& entry) {
    std::vector<Lump> lumps = standardLumps(entry);
    if (lumps.front().name != entry.name)
        lumps.front() = {entry.name};
    if (lastFile.kind() == Container::Kind::Wad)
        return spliceMap(lastFile.wads().front(), lumps);
    return destinationForMap(lastFile, entry.name).and_then([&](const WadDestination& destination) {
        if (destination.mapName.empty())
            return spliceMap(lastFile.wads().front(), lumps);
        return wadBytes({})
            .and_then([&](const QByteArray& empty) { return Wad::parse(destination.path, empty, destination.mapName); })
            .and_then([&](const auto& wad) { return spliceMap(wad, lumps); });
    });
}

} // namespace

QCommandLineOption wadOutputOption() {
    return {
        {"o", "output"},
        "The WAD to write. An archive can also be saved as a PK3 or zip, and a folder to itself. An existing file is "
        "kept as a backup.",
        "OUT.wad"};
}

DialectOptions::DialectOptions(const QString& formatDefault, const QString& namespaceDefault)
    : format("format", "doom, hexen or udmf. Default: " + formatDefault, "name"),
      udmfNamespace("namespace", "For UDMF: doom, heretic, hexen, zdoom or dsda. Default: " + namespaceDefault,
                    "name") {}

Result<std::optional<Dialect>> DialectOptions::chosen(const CommandLine& commandLine) const {
    if (!commandLine.has(format) && !commandLine.has(udmfNamespace))
        return std::nullopt;
    const auto parsedFormat = parseEnum<MapFormat>(
        commandLine.has(format) ? lowerCased(commandLine.value(format).toStdString()) : "udmf", formatKeywords);
    if (!parsedFormat)
        return fail("there is no format \"{}\"; use doom, hexen or udmf", commandLine.value(format).toStdString());
    Dialect dialect{*parsedFormat, lowerCased(commandLine.value(udmfNamespace).toStdString())};
    if (commandLine.has(udmfNamespace) && dialect.format != MapFormat::Udmf)
        return fail("only UDMF has a namespace");
    if (commandLine.has(udmfNamespace) && !std::ranges::contains(udmfNamespaces, dialect.udmfNamespace))
        return fail("there is no namespace \"{}\"; use doom, heretic, hexen, zdoom or dsda", dialect.udmfNamespace);
    return dialect;
}

Result<> checkNotAnInput(const QStringList& files, const QString& output) {
    if (std::ranges::any_of(files, [&](const QString& path) { return isSameFile(path, output); }))
        return fail("{}: it is one of the input files, and would be lost", output.toStdString());
    return {};
}

Result<Containers> openToSave(const QStringList& files, const QString& output) {
    if (output.isEmpty())
        return fail("specify the output file with -o OUT.wad");
    Containers opened;
    for (const QString& path : files) {
        if (isMeshPack(path) || isPatchName(path))
            continue;
        const auto container = Container::open(path);
        if (!container)
            return std::unexpected(container.error());
        for (const Container::UnreadableWad& unreadable : (*container)->unreadableWads())
            printMessage("warning: " + unreadable.error.message);
        opened.push_back(*container);
    }
    if (!opened.empty() && isSameFile(opened.back()->path(), output))
        return opened;
    return checkNotAnInput(files, output).transform([&] { return opened; });
}

Result<MapEntry> mapToSave(const Containers& files, const QString& name) {
    if (files.empty())
        return fail("no WAD was given");
    const std::string requestedName = upperCased(name.toStdString());
    const bool isIwad = std::ranges::any_of(files.back()->wads(), &Wad::isIwad);
    for (const auto& file : files | std::views::reverse) {
        for (const MapEntry& entry : mapsIn(*file))
            if (requestedName.empty() || entry.name == requestedName)
                return file == files.back() || isIwad ? entry : copyMapInto(*files.back(), entry);
        for (const Container::UnreadableWad& unreadable : file->unreadableWads())
            if (unreadable.map == requestedName)
                return std::unexpected(unreadable.error);
    }
    return fail("{}: there is no map {}", files.back()->label(), requestedName.empty() ? "in it" : requestedName);
}

Result<SaveReport> saveTo(const QString& output, const Containers& files, const Map& map, const MapLocation& location,
                          const WriteOptions& options, bool force) {
    if (!location.path().isEmpty() && files.back()->kind() != Container::Kind::Wad) {
        const Container& lastFile = *files.back();
        auto write = location.write(map, *location.stored(), options);
        if (!write)
            return failIn(location.stored()->wad->label() + ": " + map.name, write.error());
        const bool isChanged = !std::ranges::contains(lastFile.allWads(), write->entry.wad);
        return saveTo(output, lastFile, {&write->entry.wad, isChanged ? 1U : 0U}, force)
            .transform([&](SaveReport report) {
                report.warnings.insert(report.warnings.begin(), write->warnings.begin(), write->warnings.end());
                report.leftOut = write->leftOut;
                return report;
            });
    }
    // A map from an earlier file is not yet in the last file on disk. That difference must not count as a conflict.
    const bool overwrite = force || isSameFile(location.path(), output);
    SaveResult saved = saveMapAs(map, location, output, {options, overwrite, true});
    if (!saved)
        return std::unexpected(saved.error().needsConfirmation ? suggestingForce(saved.error())
                                                               : Error{saved.error().message});
    return SaveReport{std::move(saved->warnings), std::move(saved->leftOut)};
}

Result<SaveReport> saveTo(const QString& output, const Container& lastFile,
                          std::span<const std::shared_ptr<const Wad>> changed, bool force) {
    const ReplacementCheck check = [force](const QString& path, const Container& result) {
        return force ? Result<>() : checkNothingLost(path, result).transform_error(suggestingForce);
    };
    return (lastFile.kind() == Container::Kind::Wad
                ? saveWadAs(*(changed.empty() ? lastFile.wads().front() : changed.front()), output, check)
                : saveContainerAs(lastFile, changed, output, check))
        .transform([](std::vector<std::string> warnings) { return SaveReport{std::move(warnings)}; });
}

void reportSave(const CommandLine& commandLine, const QString& output, const SaveReport& report, Json fields) {
    printWarnings(report.warnings);
    if (!report.leftOut.empty())
        printMessage(formatted("warning: {} holds only part of the map", output.toStdString()));
    if (!commandLine.has(CommandLine::json))
        return;
    fields.set("file", output.toStdString());
    fields.set("warnings", Json::array(report.warnings));
    fields.set("left_out", Json::array(report.leftOut));
    printJson(fields);
}

} // namespace wadwright
