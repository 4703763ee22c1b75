#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/wad_output.h"
#include "core/archive/map_splicing.h"
#include "core/project/project_conversion.h"

namespace wadwright {
namespace {

using Warnings = std::vector<std::string>;

/// Converts maps in memory, so that nothing is written until all of them are known to convert.
class Converter {
public:
    /// If `project` is null, nothing is converted. If `targetDialect` is empty, each map keeps its format.
    Converter(const Containers& files, std::shared_ptr<const Project> project, std::optional<Dialect> targetDialect,
              bool force)
        : m_files(files), m_project(std::move(project)), m_targetDialect(std::move(targetDialect)), m_force(force) {}

    Result<SaveReport> saveOne(const QString& name, const QString& output) {
        const auto entry = mapToSave(m_files, name);
        return entry.and_then([&](const MapEntry& found) { return readAndConvert(found); })
            .and_then([&](const Map& map) {
                return checkLosses().and_then(
                    [&] { return saveTo(output, m_files, map, MapLocation(*entry), {}, m_force); });
            })
            .transform([&](const SaveReport& saveReport) { return combinedReport(saveReport); });
    }

    Result<SaveReport> saveAll(const QString& output) {
        const Container& last = *m_files.back();
        std::vector<std::shared_ptr<const Wad>> changed;
        for (const auto& original : last.allWads()) {
            auto wad = convertedWad(original);
            if (!wad)
                return std::unexpected(wad.error());
            if (*wad != original)
                changed.push_back(*wad);
        }
        return checkLosses()
            .and_then([&] { return saveTo(output, last, changed, m_force); })
            .transform([&](const SaveReport& saveReport) { return combinedReport(saveReport); });
    }

private:
    Result<Map> readAndConvert(const MapEntry& entry) {
        auto map = readMap(entry);
        if (!map || !m_project)
            return map;
        auto conversion = convertInProject(m_project, *map, entry, m_targetDialect.value_or(dialectOf(*map)));
        if (!conversion)
            return failIn(entry.wad->label() + ": " + entry.name, conversion.error());
        for (const std::string& loss : conversion->losses)
            m_losses.push_back(entry.name + ": " + loss);
        for (const std::string& warning : conversion->warnings)
            m_warnings.push_back(entry.name + ": " + warning);
        return std::move(conversion->map);
    }

    Result<std::shared_ptr<const Wad>> convertedWad(std::shared_ptr<const Wad> wad) {
        for (const MapEntry& entry : mapsIn(wad)) {
            const auto map = readAndConvert(entry);
            if (!map)
                return std::unexpected(map.error());
            // Building nodes is pointless if the command is going to fail because of the losses.
            if (!m_project || (!m_force && !m_losses.empty()))
                continue;
            const auto writeResult = writeMap(*map, mapIn(wad, entry.name).value_or(entry), {&entry, 1}, {});
            if (!writeResult)
                return failIn(entry.wad->label() + ": " + entry.name, writeResult.error());
            wad = writeResult->entry.wad;
            m_warnings.insert(m_warnings.end(), writeResult->warnings.begin(), writeResult->warnings.end());
            m_leftOut.insert(m_leftOut.end(), writeResult->leftOut.begin(), writeResult->leftOut.end());
        }
        return wad;
    }

    [[nodiscard]] Result<> checkLosses() const {
        if (m_force || m_losses.empty())
            return {};
        for (const std::string& loss : m_losses)
            printMessage(loss);
        return fail("{}: the conversion would lose the data listed above; use --force to convert anyway",
                    m_files.back()->label());
    }

    [[nodiscard]] SaveReport combinedReport(const SaveReport& saveReport) const {
        SaveReport combined{m_losses, m_leftOut};
        combined.warnings.insert(combined.warnings.end(), m_warnings.begin(), m_warnings.end());
        combined.warnings.insert(combined.warnings.end(), saveReport.warnings.begin(), saveReport.warnings.end());
        combined.leftOut.insert(combined.leftOut.end(), saveReport.leftOut.begin(), saveReport.leftOut.end());
        return combined;
    }

    const Containers& m_files;
    std::shared_ptr<const Project> m_project;
    std::optional<Dialect> m_targetDialect;
    bool m_force;
    Warnings m_losses;
    Warnings m_warnings;
    Warnings m_leftOut;
};

} // namespace

Result<> runConvert(CommandLine& commandLine) {
    const QCommandLineOption output = wadOutputOption();
    const DialectOptions dialect("each map keeps its format.",
                                 "of those that the port loads, the one that loses the least data.");
    const QCommandLineOption force("force",
                                   "Convert even if data is lost, and overwrite the output file whatever it contains.");
    if (auto parsed = commandLine.parse({output, CommandLine::map, dialect.format, dialect.udmfNamespace,
                                         CommandLine::game, CommandLine::port, force, CommandLine::json});
        !parsed)
        return parsed;
    const auto targetDialect = dialect.chosen(commandLine);
    if (!targetDialect)
        return std::unexpected(targetDialect.error());
    const auto application = commandLine.start<QCoreApplication>();
    const QString path = commandLine.value(output);
    const QString name = commandLine.value(CommandLine::map);
    return openToSave(commandLine.files(), path)
        .and_then([&](const Containers& files) -> Result<SaveReport> {
            const auto project =
                *targetDialect || commandLine.has(CommandLine::port) ? openProject(commandLine.request()) : nullptr;
            if (!project)
                return std::unexpected(project.error());
            Converter converter(files, *project, *targetDialect, commandLine.has(force));
            return name.isEmpty() && !files.empty() ? converter.saveAll(path) : converter.saveOne(name, path);
        })
        .transform([&](const SaveReport& report) { reportSave(commandLine, path, report); });
}

} // namespace wadwright
