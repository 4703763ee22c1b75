#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/container.h"
#include "core/project/checks/project_rules.h"

#include <QFileInfo>

namespace wadwright {
namespace {

struct Report {
    Json maps = Json::array();
    Json problems = Json::array();
    std::string text;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

struct MapsToCheck {
    std::vector<MapEntry> maps;
    std::vector<Container::UnreadableWad> unreadable; ///< WAD files inside an archive or a folder that cannot be read.
};

/// Returns the named map. Without a name, returns all maps of the last file that has any.
Result<MapsToCheck> mapsToCheck(const Project& project, const std::string& name) {
    if (!name.empty())
        return project.findMap(name).transform([](const MapEntry& entry) { return MapsToCheck{{entry}}; });
    for (const auto& container : project.containers | std::views::reverse) {
        MapsToCheck toCheck{mapsIn(*container), {std::from_range, container->unreadableWads()}};
        if ((!toCheck.maps.empty() || !toCheck.unreadable.empty()) &&
            project.files.contains(QFileInfo(container->path()).absoluteFilePath()))
            return toCheck;
    }
    return fail("{}: there is no map in it", project.files.join(", ").toStdString());
}

/// Returns the element's index, which for a lump is its index in the WAD's directory. If the map does not have that
/// lump, returns the index of its TEXTMAP (in UDMF) or of its marker lump.
qint64 indexOf(const ElementRef& element, const MapEntry& entry) {
    if (element.kind != ElementKind::Lump)
        return element.index;
    const auto lump =
        std::ranges::find(entry.lumps, entry.format == MapFormat::Udmf ? "TEXTMAP" : element.lump, &Lump::name);
    return (lump == entry.lumps.end() ? &entry.marker() : &*lump) - entry.wad->lumps().data();
}

void addProblem(Report& report, const std::string& map, const Problem& problem, qint64 index) {
    ++(problem.severity == Severity::Error ? report.errors : report.warnings);
    report.problems.append(Json::object({{"map", map},
                                         {"check", wordFor(problem.check)},
                                         {"severity", wordFor(problem.severity)},
                                         {"element", wordFor(problem.element.kind)},
                                         {"index", index},
                                         {"message", problem.message}}));
    report.text += formatted("{}{}: {} [{}]\n", map.empty() ? "" : map + ": ", wordFor(problem.severity),
                             problem.message, wordFor(problem.check));
}

Problem unreadableMap(const Error& error) {
    return {.check = Check::UnreadableMap,
            .severity = Severity::Error,
            .element = ElementRef(""),
            .message = error.message};
}

void addMap(Report& report, const MapEntry& entry, const Map& map, const CheckRules& rules) {
    if (!rules.findPicture && report.maps.size() == 0)
        printMessage("warning: without an IWAD, the names of textures and flats are not checked");
    report.maps.append(Json::object({{"name", entry.name},
                                     {"game", gameKeywords[static_cast<std::size_t>(rules.target.game())]},
                                     {"port", portKeywords[static_cast<std::size_t>(rules.target.port())]}}));
    for (const Problem& problem : checkMap(map, rules))
        addProblem(report, entry.name, problem, indexOf(problem.element, entry));
}

Result<Report> check(const OpenRequest& request) {
    const auto project = openProject(request);
    const auto toCheck = project.and_then([&](const auto& open) { return mapsToCheck(*open, request.map); });
    if (!toCheck)
        return std::unexpected(toCheck.error());
    printWarnings((*project)->warnings);
    Report report;
    std::optional<Error> firstFailure;
    for (const auto& [name, error] : toCheck->unreadable) {
        firstFailure = firstFailure.value_or(error);
        addProblem(report, name, unreadableMap(error), 0);
    }
    for (const MapEntry& entry : toCheck->maps) {
        if (const auto map = readMap(entry)) {
            addMap(report, entry, *map, rulesFor(*project, *map, entry));
        } else {
            firstFailure = firstFailure.value_or(map.error());
            addProblem(report, entry.name, unreadableMap(map.error()), &entry.marker() - entry.wad->lumps().data());
        }
    }
    if (report.maps.size() == 0)
        return std::unexpected(*firstFailure);
    return report;
}

} // namespace

Result<CommandStatus> runCheck(CommandLine& commandLine) {
    const QCommandLineOption map{"map", "The map to check. Default: all maps of the last file that has any.", "name"};
    if (auto parsed = commandLine.parse({map, CommandLine::game, CommandLine::port, CommandLine::json}); !parsed)
        return std::unexpected(parsed.error());
    const auto application = commandLine.start<QCoreApplication>();
    return check(commandLine.request()).transform([&](const Report& report) {
        if (commandLine.has(CommandLine::json))
            printJson(Json::object({{"maps", report.maps}, {"problems", report.problems}}));
        else
            printText(report.text + formatted("{} and {} in {}.\n", counted(report.errors, "error"),
                                              counted(report.warnings, "warning"), counted(report.maps.size(), "map")));
        return report.errors > 0 ? CommandStatus::Faults : CommandStatus::NoFaults;
    });
}

} // namespace wadwright
