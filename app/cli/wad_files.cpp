#include "app/cli/wad_files.h"

#include "app/cli/force.h"
#include "app/cli/output.h"
#include "core/archive/container_saving.h"
#include "core/archive/map_splicing.h"
#include "core/archive/replaced_contents.h"
#include "core/archive/save_target.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wadwright {
namespace {

Result<MapEntry> putInto(const Container& last, const MapEntry& entry) {
    std::vector<Lump> lumps = standardLumps(entry);
    if (lumps.front().name != entry.name)
        lumps.front() = {entry.name};
    if (last.kind() == Container::Kind::Wad)
        return spliceMap(last.wads().front(), lumps);
    return placeFor(last, entry.name).and_then([&](const WadPlace& place) {
        if (place.mapName.empty())
            return spliceMap(last.wads().front(), lumps);
        return wadBytes({})
            .and_then([&](const QByteArray& empty) { return Wad::parse(place.path, empty, place.mapName); })
            .and_then([&](const auto& wad) { return spliceMap(wad, lumps); });
    });
}

QJsonArray arrayOfSentences(const std::vector<std::string>& sentences) {
    QJsonArray list;
    for (const std::string& sentence : sentences)
        list << QString::fromStdString(sentence);
    return list;
}

} // namespace

QCommandLineOption wadOutputOption() {
    return {{"o", "output"},
            "The WAD to write; for an archive also a PK3 or zip, and for a folder that folder. A file that is there is "
            "kept as a backup.",
            "OUT.wad"};
}

DialectOptions::DialectOptions(const QString& formatDefault, const QString& spaceDefault)
    : format("format", "doom, hexen or udmf. Default: " + formatDefault, "name"),
      space("namespace", "For UDMF: doom, heretic, hexen, zdoom or dsda. Default: " + spaceDefault, "name") {}

Result<std::optional<Dialect>> DialectOptions::chosen(const CommandLine& line) const {
    if (!line.has(format) && !line.has(space))
        return std::nullopt;
    const auto named = enumeratorCalled<MapFormat>(
        line.has(format) ? lowerCased(line.value(format).toStdString()) : "udmf", formatWords);
    if (!named)
        return fail("there is no format \"{}\"; use doom, hexen or udmf", line.value(format).toStdString());
    Dialect dialect{*named, lowerCased(line.value(space).toStdString())};
    if (line.has(space) && dialect.format != MapFormat::Udmf)
        return fail("only UDMF has a namespace");
    if (line.has(space) && !std::ranges::contains(udmfNamespaces, dialect.space))
        return fail("there is no namespace \"{}\"; use doom, heretic, hexen, zdoom or dsda", dialect.space);
    return dialect;
}

Result<> checkNotAmong(const QStringList& files, const QString& output) {
    if (std::ranges::any_of(files, [&](const QString& path) { return isSameFile(path, output); }))
        return fail("{}: it is one of the files to read, and would be lost", output.toStdString());
    return {};
}

Result<Containers> openToSave(const QStringList& files, const QString& output) {
    if (output.isEmpty())
        return fail("say where to save with -o OUT.wad");
    Containers opened;
    for (const QString& path : files) {
        if (isMeshPack(path))
            continue;
        const auto container = Container::open(path);
        if (!container)
            return std::unexpected(container.error());
        for (const Container::Fault& fault : (*container)->faults())
            printMessage("warning: " + fault.error.message);
        opened.push_back(*container);
    }
    if (!opened.empty() && isSameFile(opened.back()->path(), output))
        return opened;
    return checkNotAmong(files, output).transform([&] { return opened; });
}

Result<MapEntry> mapToSave(const Containers& files, const QString& name) {
    if (files.empty())
        return fail("no WAD was given");
    const std::string wanted = upperCased(name.toStdString());
    const bool isIwad = std::ranges::any_of(files.back()->wads(), &Wad::isIwad);
    for (const auto& file : files | std::views::reverse) {
        for (const MapEntry& entry : mapsIn(*file))
            if (wanted.empty() || entry.name == wanted)
                return file == files.back() || isIwad ? entry : putInto(*files.back(), entry);
        for (const Container::Fault& fault : file->faults())
            if (fault.map == wanted)
                return std::unexpected(fault.error);
    }
    return fail("{}: there is no map {}", files.back()->label(), wanted.empty() ? "in it" : wanted);
}

Result<SaveReport> saveTo(const QString& output, const Containers& files, const Map& map, const MapHome& home,
                          const WriteOptions& options, bool force) {
    if (!home.path().isEmpty() && files.back()->kind() != Container::Kind::Wad) {
        const Container& last = *files.back();
        auto write = home.write(map, *home.stored(), options);
        if (!write)
            return failIn(home.stored()->wad->label() + ": " + map.name, write.error());
        const bool isChanged = !std::ranges::contains(last.allWads(), write->entry.wad);
        return saveTo(output, last, {&write->entry.wad, isChanged ? 1U : 0U}, force).transform([&](SaveReport report) {
            report.warnings.insert(report.warnings.begin(), write->warnings.begin(), write->warnings.end());
            report.leftOut = write->leftOut;
            return report;
        });
    }
    // A map from an earlier file is not yet in the last one, which is no reason to ask.
    const bool overwrite = force || isSameFile(home.path(), output);
    SaveResult saved = saveMapAs(map, home, output, {options, overwrite, true});
    if (!saved)
        return std::unexpected(saved.error().isQuestion ? suggestingForce(saved.error())
                                                        : Error{saved.error().message});
    return SaveReport{std::move(saved->warnings), std::move(saved->leftOut)};
}

Result<SaveReport> saveTo(const QString& output, const Container& last,
                          std::span<const std::shared_ptr<const Wad>> changed, bool force) {
    const ReplacementCheck check = [force](const QString& path, const Container& result) {
        return force ? Result<>() : checkNothingLost(path, result).transform_error(suggestingForce);
    };
    return (last.kind() == Container::Kind::Wad
                ? saveWadAs(*(changed.empty() ? last.wads().front() : changed.front()), output, check)
                : saveContainerAs(last, changed, output, check))
        .transform([](std::vector<std::string> warnings) { return SaveReport{std::move(warnings)}; });
}

void reportSave(const CommandLine& line, const QString& output, const SaveReport& report, QJsonObject fields) {
    printWarnings(report.warnings);
    if (!report.leftOut.empty())
        printMessage(formatted("warning: {} holds only part of the map", output.toStdString()));
    if (!line.has(CommandLine::json))
        return;
    fields["file"] = output;
    fields["warnings"] = arrayOfSentences(report.warnings);
    fields["left_out"] = arrayOfSentences(report.leftOut);
    printJson(fields);
}

} // namespace wadwright
