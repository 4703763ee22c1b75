#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/container.h"
#include "core/scene/project_rules.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wadwright {
namespace {

struct Report {
    QJsonArray maps;
    QJsonArray problems;
    std::string text;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

/// The one that is named, or else all of the last file that has any.
Result<std::vector<MapEntry>> mapsToCheck(const Project& project, const std::string& name) {
    if (!name.empty())
        return project.findMap(name).transform([](const MapEntry& entry) { return std::vector{entry}; });
    for (const auto& container : project.containers | std::views::reverse) {
        if (!container->faults().empty())
            return std::unexpected(container->faults().front().error);
        if (std::vector<MapEntry> maps = mapsIn(*container);
            !maps.empty() && project.files.contains(QFileInfo(container->path()).absoluteFilePath()))
            return maps;
    }
    return fail("{}: there is no map in it", project.files.join(", ").toStdString());
}

/// A lump's place in its WAD's directory. A map without that lump has a TEXTMAP, or at least a marker.
qint64 indexOf(const Culprit& culprit, const MapEntry& entry) {
    if (culprit.kind != ElementKind::Lump)
        return culprit.index;
    const auto lump =
        std::ranges::find(entry.lumps, entry.format == MapFormat::Udmf ? "TEXTMAP" : culprit.lump, &Lump::name);
    return (lump == entry.lumps.end() ? &entry.marker() : &*lump) - entry.wad->lumps().data();
}

void addTo(Report& report, const MapEntry& entry, const Rules& rules, const std::vector<Problem>& problems) {
    const auto text = [](std::string_view words) { return QString::fromUtf8(words); };
    report.maps << QJsonObject{{"name", text(entry.name)},
                               {"game", text(gameWords[static_cast<std::size_t>(rules.tables->game)])},
                               {"port", text(portWords[static_cast<std::size_t>(rules.port)])}};
    for (const Problem& problem : problems) {
        ++(problem.severity == Severity::Error ? report.errors : report.warnings);
        report.problems << QJsonObject{{"map", text(entry.name)},
                                       {"check", text(wordFor(problem.check))},
                                       {"severity", text(wordFor(problem.severity))},
                                       {"element", text(wordFor(problem.culprit.kind))},
                                       {"index", indexOf(problem.culprit, entry)},
                                       {"message", text(problem.message)}};
        report.text += formatted("{}: {}: {} [{}]\n", entry.name, wordFor(problem.severity), problem.message,
                                 wordFor(problem.check));
    }
}

Result<Report> check(const OpenRequest& request) {
    const auto project = openProject(request);
    const auto maps = project.and_then([&](const auto& open) { return mapsToCheck(*open, request.map); });
    if (!maps)
        return std::unexpected(maps.error());
    printWarnings((*project)->warnings);
    Report report;
    for (const MapEntry& entry : *maps) {
        const auto map = readMap(entry);
        if (!map)
            return std::unexpected(map.error());
        const Rules rules = rulesFor(*project, *map, entry);
        if (!rules.hasPicture && report.maps.isEmpty())
            printMessage("warning: without an IWAD, the names of textures and flats are not checked");
        addTo(report, entry, rules, checkMap(*map, rules));
    }
    return report;
}

} // namespace

Result<Finding> runCheck(CommandLine& line) {
    const QCommandLineOption map{"map", "The map. Default: all of the last file that has any.", "name"};
    if (auto parsed = line.parse({map, CommandLine::game, CommandLine::port, CommandLine::json}); !parsed)
        return std::unexpected(parsed.error());
    const auto application = line.start<QCoreApplication>();
    return check(line.request()).transform([&](const Report& report) {
        if (line.has(CommandLine::json))
            printJson({{"maps", report.maps}, {"problems", report.problems}});
        else
            printText(report.text + formatted("{} and {} in {}.\n", counted(report.errors, "error"),
                                              counted(report.warnings, "warning"),
                                              counted(static_cast<std::uint64_t>(report.maps.size()), "map")));
        return report.errors > 0 ? Finding::Faults : Finding::NoFaults;
    });
}

} // namespace wadwright
