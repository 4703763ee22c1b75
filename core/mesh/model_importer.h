#pragma once

#include "core/mesh/assimp_reader.h"
#include "core/mesh/model_stream.h"
#include "core/worker/worker_process.h"

namespace wadwright {

/// Goes by the extension. Assimp also claims .pk3, .xml, .raw and others that mean something else near a Doom map.
[[nodiscard]] bool isModelFile(const QString& path);

/// A model file's name without its extension, or its two: "barrel.gltf.glb" gives "barrel".
[[nodiscard]] std::string modelName(const QString& path);

/// Reads model files in a worker process, so that a crash, a hang or runaway memory costs only that model. One worker
/// reads them all, until a file ends it. The built-in models need none.
class ModelImporter {
public:
    /// The models and all they refer to must be in the scope.
    explicit ModelImporter(const FileScope& scope, std::stop_token stop = {})
        : m_scope(scope), m_stop(std::move(stop)), m_builtIn(scope) {}

    /// The error leaves naming the file to the caller.
    [[nodiscard]] Result<Model> read(const QString& path);

private:
    struct Worker {
        explicit Worker(const FileScope& scope);

        WorkerProcess process;
        ModelDecoder decoder;
    };

    [[nodiscard]] Result<Model> readInWorker(const QFileInfo& file);
    /// The outer error is the worker's own failure, and the inner one its verdict on the file.
    [[nodiscard]] Result<Result<Model>> ask(const QString& path, QDeadlineTimer& deadline);

    FileScope m_scope;
    std::stop_token m_stop;
    AssimpReader m_builtIn;
    std::optional<Worker> m_worker;
};

} // namespace wadwright
