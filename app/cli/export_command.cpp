#include "app/cli/commands.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/wad_files.h"
#include "core/archive/replaced_contents.h"
#include "core/export/export_level.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wadwright {

Result<> runExport(CommandLine& line) {
    const QCommandLineOption output(
        {"o", "output"}, "The file to write. An OBJ gets its materials and pictures beside it.", "OUT.glb|.obj");
    if (auto parsed = line.parse({output, CommandLine::map, forceOption(), CommandLine::json}); !parsed)
        return parsed;
    if (line.value(output).isEmpty())
        return fail("say where to write the model with -o OUT.glb or -o OUT.obj");
    if (auto apart = checkNotAmong(line.files(), line.value(output)); !apart)
        return apart;
    const bool force = line.has(forceOption());
    if (const Result<> isFree = force ? Result<>() : checkNotWadOrArchive(line.value(output)); !isFree)
        return isFree.transform_error(suggestingForce);
    const auto application = line.start<QCoreApplication>();
    return line.openScene()
        .and_then(
            [&](const std::unique_ptr<Scene>& scene) { return exportLevel(scene->level(), line.value(output), force); })
        .transform([&](const ExportReport& report) {
            if (line.has(CommandLine::json))
                printJson({{"triangles", static_cast<qint64>(report.triangles)},
                           {"materials", static_cast<qint64>(report.materials)},
                           {"files", QJsonArray::fromStringList(report.files)}});
            else
                printText(formatted("{}: {}, {}\n", line.value(output).toStdString(),
                                    counted(report.triangles, "triangle"), counted(report.materials, "material")));
        });
}

} // namespace wadwright
