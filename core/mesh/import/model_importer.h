#pragma once

#include "core/mesh/import/assimp_reader.h"
#include "core/mesh/import/model_stream.h"
#include "core/worker/worker_process.h"

namespace wadwright {

/// Returns whether the extension is that of a model format. Assimp's own list is not used, because it includes .pk3,
/// .xml, .raw and others that mean something else in a Doom project.
[[nodiscard]] bool isModelFile(const QString& path);

/// Returns a model's file name without its extension. A double extension is removed too: "barrel.gltf.glb" gives
/// "barrel".
[[nodiscard]] std::string modelName(const QString& path);

/// Reads model files in a worker process, so that a crash, a hang or excessive memory use loses only that model. The
/// same worker is reused until a file makes it fail. Built-in models are read without a worker.
class ModelImporter {
public:
    /// The models, and every file that they refer to, must be inside `scope`.
    explicit ModelImporter(const FileScope& scope, std::stop_token stop = {})
        : m_scope(scope), m_stop(std::move(stop)), m_builtInReader(scope) {}

    /// An error does not include the file name.
    [[nodiscard]] Result<Model> read(const QString& path);

private:
    struct Worker {
        explicit Worker(const FileScope& scope);

        WorkerProcess process;
        ModelDecoder decoder;
    };

    [[nodiscard]] Result<Model> readInWorker(const QFileInfo& file);
    /// The outer error means that the worker itself failed. The inner error means that it could not import the file.
    [[nodiscard]] Result<Result<Model>> requestModel(const QString& path, QDeadlineTimer& deadline);

    FileScope m_scope;
    std::stop_token m_stop;
    AssimpReader m_builtInReader;
    std::optional<Worker> m_worker;
};

} // namespace wadwright
