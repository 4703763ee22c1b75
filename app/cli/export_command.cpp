#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/export/export_level.h"

#include <QJsonArray>

namespace wadwright {

Result<> runExport(CommandLine& line) {
    const QCommandLineOption output(
        {"o", "output"}, "The file to write. An OBJ gets its materials and pictures beside it.", "OUT.glb|.obj");
    if (auto parsed = line.parse({output, CommandLine::map, CommandLine::json}); !parsed)
        return parsed;
    if (line.value(output).isEmpty())
        return fail("say where to write the model with -o OUT.glb or -o OUT.obj");
    const auto application = line.start<QCoreApplication>();
    return line.openScene()
        .and_then([&](const std::unique_ptr<Scene>& scene) { return exportLevel(scene->level(), line.value(output)); })
        .transform([&](const ExportReport& report) {
            if (line.has(CommandLine::json))
                printJson({{"triangles", static_cast<qint64>(report.triangles)},
                           {"materials", static_cast<qint64>(report.materials)},
                           {"files", QJsonArray::fromStringList(report.files)}});
            else
                printText(formatted("{}: {} triangles, {} materials\n", line.value(output).toStdString(),
                                    report.triangles, report.materials));
        });
}

} // namespace wadwright
