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

struct Subjects {
    std::vector<MapEntry> maps;
    std::vector<Container::Fault> unreadable; ///< WADs in an archive or a folder.
};

/// The one that is named, or else all of the last file that has any.
Result<Subjects> mapsToCheck(const Project& project, const std::string& name) {
    if (!name.empty())
        return project.findMap(name).transform([](const MapEntry& entry) { return Subjects{{entry}}; });
    for (const auto& container : project.containers | std::views::reverse) {
        Subjects subjects{mapsIn(*container), {std::from_range, container->faults()}};
        if ((!subjects.maps.empty() || !subjects.unreadable.empty()) &&
            project.files.contains(QFileInfo(container->path()).absoluteFilePath()))
            return subjects;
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

void addProblem(Report& report, const std::string& map, const Problem& problem, qint64 index) {
    ++(problem.severity == Severity::Error ? report.errors : report.warnings);
    report.problems << QJsonObject{{"map", QString::fromStdString(map)},
                                   {"check", QString::fromUtf8(wordFor(problem.check))},
                                   {"severity", QString::fromUtf8(wordFor(problem.severity))},
                                   {"element", QString::fromUtf8(wordFor(problem.culprit.kind))},
                                   {"index", index},
                                   {"message", QString::fromStdString(problem.message)}};
    report.text += formatted("{}{}: {} [{}]\n", map.empty() ? "" : map + ": ", wordFor(problem.severity),
                             problem.message, wordFor(problem.check));
}

Problem unreadableMap(const Error& error) {
    return {
        .check = Check::UnreadableMap, .severity = Severity::Error, .culprit = Culprit(""), .message = error.message};
}

void addMap(Report& report, const MapEntry& entry, const Map& map, const Rules& rules) {
    if (!rules.findPicture && report.maps.isEmpty())
        printMessage("warning: without an IWAD, the names of textures and flats are not checked");
    report.maps << QJsonObject{{"name", QString::fromStdString(entry.name)},
                               {"game", QString::fromUtf8(gameWords[static_cast<std::size_t>(rules.target.game())])},
                               {"port", QString::fromUtf8(portWords[static_cast<std::size_t>(rules.target.port())])}};
    for (const Problem& problem : checkMap(map, rules))
        addProblem(report, entry.name, problem, indexOf(problem.culprit, entry));
}

Result<Report> check(const OpenRequest& request) {
    const auto project = openProject(request);
    const auto subjects = project.and_then([&](const auto& open) { return mapsToCheck(*open, request.map); });
    if (!subjects)
        return std::unexpected(subjects.error());
    printWarnings((*project)->warnings);
    Report report;
    std::optional<Error> firstFailure;
    for (const auto& [name, error] : subjects->unreadable) {
        firstFailure = firstFailure.value_or(error);
        addProblem(report, name, unreadableMap(error), 0);
    }
    for (const MapEntry& entry : subjects->maps) {
        if (const auto map = readMap(entry)) {
            addMap(report, entry, *map, rulesFor(*project, *map, entry));
        } else {
            firstFailure = firstFailure.value_or(map.error());
            addProblem(report, entry.name, unreadableMap(map.error()), &entry.marker() - entry.wad->lumps().data());
        }
    }
    if (report.maps.isEmpty())
        return std::unexpected(*firstFailure);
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
