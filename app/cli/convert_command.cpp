#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/wad_files.h"
#include "core/archive/map_splicing.h"
#include "core/scene/project_conversion.h"

namespace wadwright {
namespace {

using Warnings = std::vector<std::string>;

/// Converts maps in memory, so that nothing is written until all are known to fit.
class Converter {
public:
    /// Without a `project`, it converts nothing. Without `wanted`, each map keeps its format.
    Converter(const Containers& files, std::shared_ptr<const Project> project, std::optional<Dialect> wanted,
              bool force)
        : m_files(files), m_project(std::move(project)), m_wanted(std::move(wanted)), m_force(force) {}

    Result<SaveReport> saveOne(const QString& name, const QString& output) {
        const auto entry = mapToSave(m_files, name);
        return entry.and_then([&](const MapEntry& found) { return converted(found); })
            .and_then([&](const Map& map) {
                return checkLosses().and_then(
                    [&] { return saveTo(output, m_files, map, MapHome(*entry), {}, m_force); });
            })
            .transform([&](const SaveReport& more) { return joined(more); });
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
            .transform([&](const SaveReport& more) { return joined(more); });
    }

private:
    Result<Map> converted(const MapEntry& entry) {
        auto map = readMap(entry);
        if (!map || !m_project)
            return map;
        auto conversion = convertInProject(m_project, *map, entry, m_wanted.value_or(dialectOf(*map)));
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
            const auto map = converted(entry);
            if (!map)
                return std::unexpected(map.error());
            // There is no use in building nodes for a refusal.
            if (!m_project || (!m_force && !m_losses.empty()))
                continue;
            const auto write = writeMap(*map, mapIn(wad, entry.name).value_or(entry), {&entry, 1}, {});
            if (!write)
                return failIn(entry.wad->label() + ": " + entry.name, write.error());
            wad = write->entry.wad;
            m_warnings.insert(m_warnings.end(), write->warnings.begin(), write->warnings.end());
            m_leftOut.insert(m_leftOut.end(), write->leftOut.begin(), write->leftOut.end());
        }
        return wad;
    }

    [[nodiscard]] Result<> checkLosses() const {
        if (m_force || m_losses.empty())
            return {};
        for (const std::string& loss : m_losses)
            printMessage(loss);
        return fail("{}: the conversion would lose the above; give --force to accept that", m_files.back()->label());
    }

    [[nodiscard]] SaveReport joined(const SaveReport& more) const {
        SaveReport all{m_losses, m_leftOut};
        all.warnings.insert(all.warnings.end(), m_warnings.begin(), m_warnings.end());
        all.warnings.insert(all.warnings.end(), more.warnings.begin(), more.warnings.end());
        all.leftOut.insert(all.leftOut.end(), more.leftOut.begin(), more.leftOut.end());
        return all;
    }

    const Containers& m_files;
    std::shared_ptr<const Project> m_project;
    std::optional<Dialect> m_wanted;
    bool m_force;
    Warnings m_losses;
    Warnings m_warnings;
    Warnings m_leftOut;
};

} // namespace

Result<> runConvert(CommandLine& line) {
    const QCommandLineOption output = wadOutputOption();
    const DialectOptions dialect("the one that each map has.",
                                 "the one that loses least, of those that the port loads.");
    const QCommandLineOption force(
        "force", "Accept a conversion that loses something, and replace the output file whatever it holds.");
    if (auto parsed = line.parse({output, CommandLine::map, dialect.format, dialect.space, CommandLine::game,
                                  CommandLine::port, force, CommandLine::json});
        !parsed)
        return parsed;
    const auto wanted = dialect.chosen(line);
    if (!wanted)
        return std::unexpected(wanted.error());
    const auto application = line.start<QCoreApplication>();
    const QString path = line.value(output);
    const QString name = line.value(CommandLine::map);
    return openToSave(line.files(), path)
        .and_then([&](const Containers& files) -> Result<SaveReport> {
            const auto project = *wanted || line.has(CommandLine::port) ? openProject(line.request()) : nullptr;
            if (!project)
                return std::unexpected(project.error());
            Converter converter(files, *project, *wanted, line.has(force));
            return name.isEmpty() && !files.empty() ? converter.saveAll(path) : converter.saveOne(name, path);
        })
        .transform([&](const SaveReport& report) { reportSave(line, path, report); });
}

} // namespace wadwright
