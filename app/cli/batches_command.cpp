#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/scene/inspection/frame_source.h"

#include <QJsonArray>

namespace wadwright {
namespace {

QJsonObject jsonOf(const BatchRow& row) {
    const Batch& batch = row.batch;
    return {{"material", QString::fromStdString(row.material)},
            {"sector", batch.sector ? QJsonValue(qint64{*batch.sector}) : QJsonValue()},
            {"base_vertex", qint64{batch.baseVertex}},
            {"min_index", qint64{batch.vertices.first}},
            {"vertex_count", qint64{batch.vertices.count}},
            {"first_index", qint64{batch.indices.first}},
            {"index_count", qint64{batch.indices.count}}};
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
        QJsonArray batches;
        for (const BatchRow& row : table.rows)
            batches << jsonOf(row);
        printJson({{"map", QString::fromStdString(scene->map().name)},
                   {"strategy", QString::fromStdString(table.strategy)},
                   {"draws", batches.size()},
                   {"triangles", static_cast<qint64>(table.triangles())},
                   {"vertex_bytes", vertexBytes},
                   {"index_bytes", indexBytes},
                   {"batches", batches}});
    });
}

} // namespace wadwright
