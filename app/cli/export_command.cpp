#include "app/cli/commands.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/wad_output.h"
#include "core/export/export_level.h"
#include "core/save/overwrite_protection.h"

#include <QFileInfo>

namespace wadwright {

Result<> runExport(CommandLine& commandLine) {
    const QCommandLineOption output(
        {"o", "output"}, "The file to write. For OBJ, materials and textures are written beside it.", "OUT.glb|.obj");
    if (auto parsed = commandLine.parse({output, CommandLine::map, forceOption(), CommandLine::json}); !parsed)
        return parsed;
    if (commandLine.value(output).isEmpty())
        return fail("specify the output file with -o OUT.glb or -o OUT.obj");
    if (auto checked = checkNotAnInput(commandLine.files(), commandLine.value(output)); !checked)
        return checked;
    const bool force = commandLine.has(forceOption());
    if (const Result<> checked = force ? Result<>() : checkNotWadOrArchive(commandLine.value(output)); !checked)
        return checked.transform_error(suggestingForce);
    const auto application = commandLine.start<QCoreApplication>();
    return commandLine.openScene()
        .and_then([&](const std::unique_ptr<Scene>& scene) {
            return exportLevel(scene->level(), commandLine.value(output), force);
        })
        .transform([&](const ExportReport& report) {
            if (commandLine.has(CommandLine::json))
                printJson(Json::object({{"triangles", report.triangles},
                                        {"materials", report.materials},
                                        {"files", jsonOf(report.files)}}));
            else
                printText(formatted("{}: {}, {}\n", commandLine.value(output).toStdString(),
                                    counted(report.triangles, "triangle"), counted(report.materials, "material")));
        });
}

} // namespace wadwright
