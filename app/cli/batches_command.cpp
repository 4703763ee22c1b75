#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/scene/inspection/frame_source.h"

namespace wadwright {
namespace {

Json jsonOf(const BatchRow& row) {
    const Batch& batch = row.batch;
    return Json::object({{"material", row.material},
                         {"sector", batch.sector},
                         {"base_vertex", batch.baseVertex},
                         {"min_index", batch.vertices.first},
                         {"vertex_count", batch.vertices.count},
                         {"first_index", batch.indices.first},
                         {"index_count", batch.indices.count}});
}

std::string textOf(const BatchTable& table) {
    constexpr std::string_view format = "{:<20} {:>7} {:>12} {:>10} {:>9} {:>12} {:>8}\n";
    std::string text =
        formatted(format, "material", "sector", "base vertex", "min index", "vertices", "first index", "indices");
    for (const auto& [batch, material] : table.rows)
        text += formatted(format, material, batch.sector ? std::to_string(*batch.sector) : "-", batch.baseVertex,
                          batch.vertices.first, batch.vertices.count, batch.indices.first, batch.indices.count);
    return text;
}

} // namespace

Result<> runBatches(CommandLine& commandLine) {
    if (auto parsed = commandLine.parse({CommandLine::map, CommandLine::strategy, CommandLine::json}); !parsed)
        return parsed;
    const auto application = commandLine.start<QCoreApplication>();
    return commandLine.openScene().transform([&](const std::unique_ptr<Scene>& scene) {
        const BatchTable table = batchTableOf(scene->level());
        const Batcher& batcher = scene->level().batcher();
        const qint64 vertexBytes = std::ssize(batcher.vertices().buffer().view().bytes);
        const qint64 indexBytes = std::ssize(batcher.indices().buffer().view().bytes);
        if (!commandLine.has(CommandLine::json)) {
            printText(textOf(table) + formatted("\n{}, {}: {}, {}, {} bytes of vertices, {} of indices\n",
                                                scene->map().name, table.strategy, counted(table.rows.size(), "draw"),
                                                counted(table.triangles(), "triangle"), vertexBytes, indexBytes));
            return;
        }
        Json batches = Json::array();
        for (const BatchRow& row : table.rows)
            batches.append(jsonOf(row));
        printJson(Json::object({{"map", scene->map().name},
                                {"strategy", table.strategy},
                                {"draws", batches.size()},
                                {"triangles", table.triangles()},
                                {"vertex_bytes", vertexBytes},
                                {"index_bytes", indexBytes},
                                {"batches", batches}}));
    });
}

} // namespace wadwright
