#include "core/mesh/import/model_importer.h"

#include "core/archive/paths.h"
#include "core/mesh/limits.h"

#include <QDataStream>
#include <QFileInfo>

namespace wadwright {
namespace {

constexpr qint64 importMebibytes = 4096;
/// The time limit for one model. `timeToRead` is added for each of the model's files.
constexpr std::chrono::seconds importTime{20};

// The worker receives the scope's folders, and then one model path at a time. For each path it replies with the stamp
// of every file that it is about to read, and finally with the model or an error. The last byte of a reply is its type.
enum class ImportReply : char { Stamp, Model, Error };

QByteArray withReplyType(QByteArray bytes, ImportReply kind) {
    bytes += static_cast<char>(kind);
    return bytes;
}

template <class... Parts>
QByteArray serialise(const Parts&... parts) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    (out << ... << parts);
    return bytes;
}

template <class... Parts>
bool deserialise(const QByteArray& bytes, Parts&... parts) {
    QDataStream in(bytes);
    (in >> ... >> parts);
    return in.status() == QDataStream::Ok;
}

void serveImports(ParentChannel& parent) {
    QStringList roots;
    deserialise(parent.receive().value_or(QByteArray()), roots);
    FileScope scope = FileScope::fromRoots(roots);
    scope.setStampListener([&](const QString& path, const FileStamp& stamp) {
        parent.send(
            withReplyType(serialise(path, stamp.size, stamp.modified, stamp.metadataChanged), ImportReply::Stamp));
    });
    AssimpReader reader(scope);
    ModelEncoder encoder;
    while (const auto path = parent.receive()) {
        const auto model = reader.read(QString::fromUtf8(*path));
        parent.send(model ? withReplyType(encoder.encode(*model), ImportReply::Model)
                          : withReplyType(QByteArray::fromStdString(model.error().message), ImportReply::Error));
    }
}

const WorkerRole importerRole("model", "the importer", importMebibytes, serveImports);

/// Returns the time that reading a file adds to the limit. Even a small file gets a second, since it may be a large
/// compressed image.
std::chrono::seconds timeToRead(qint64 fileSize) {
    return std::chrono::seconds(fileSize < 0 ? 0 : 1 + (std::min<qint64>(fileSize, mesh_limits::fileBytes) >> 20));
}

} // namespace

bool isModelFile(const QString& path) {
    static const QStringList suffixes{"3ds",  "3mf", "ac",   "ase", "b3d", "blend",   "dae", "fbx", "glb",
                                      "gltf", "iqm", "lwo",  "md2", "md3", "md5mesh", "mdc", "mdl", "ms3d",
                                      "obj",  "off", "ogex", "ply", "smd", "stl",     "vrm", "x",   "x3d"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::string modelName(const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName();
    return (isModelFile(stem) ? QFileInfo(stem).completeBaseName() : stem).toStdString();
}

ModelImporter::Worker::Worker(const FileScope& scope) : process(importerRole) {
    process.send(serialise(scope.roots()));
}

Result<Model> ModelImporter::read(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return fail("there is no such file");
    if (!m_scope.resolve(file.absolutePath(), file.absoluteFilePath()))
        return fail("it is a link to a file outside the pack");
    if (file.size() > mesh_limits::fileBytes)
        return fail("it is larger than {} MiB", mesh_limits::fileBytes >> 20);
    auto model = isBuiltInPath(path) ? m_builtInReader.read(path) : readInWorker(file);
    if (model)
        model->name = modelName(path);
    return model;
}

Result<Model> ModelImporter::readInWorker(const QFileInfo& file) {
    if (m_stop.stop_requested())
        return fail("loading was cancelled");
    const bool isNewWorker = !m_worker;
    if (isNewWorker)
        m_worker.emplace(m_scope);
    QDeadlineTimer deadline(importTime);
    auto reply = requestModel(file.absoluteFilePath(), deadline);
    if (reply)
        return *std::move(reply);
    m_worker.reset();
    // An earlier file may have corrupted or used up the worker's memory, so try again with a new worker.
    if (!isNewWorker && !deadline.hasExpired())
        return readInWorker(file);
    return fail("it cannot be read as a model ({})", reply.error().message);
}

Result<Result<Model>> ModelImporter::requestModel(const QString& path, QDeadlineTimer& deadline) {
    WorkerProcess& process = m_worker->process;
    process.send(path.toUtf8());
    while (true) {
        auto reply = process.receive(m_stop, deadline);
        if (!reply || reply->isEmpty())
            return reply ? process.invalidMessageError() : std::unexpected(reply.error());
        const auto kind = static_cast<ImportReply>(reply->back());
        reply->chop(1);
        if (kind == ImportReply::Error)
            return Result<Result<Model>>(std::in_place, fail("{}", reply->toStdString()));
        if (auto model = kind == ImportReply::Model ? m_worker->decoder.decode(*reply) : std::nullopt)
            return Result<Result<Model>>(std::in_place, *std::move(model));
        QString stampedPath;
        FileStamp stamp;
        if (kind != ImportReply::Stamp ||
            !deserialise(*reply, stampedPath, stamp.size, stamp.modified, stamp.metadataChanged))
            return process.invalidMessageError();
        m_scope.stamp(stampedPath, stamp);
        deadline += timeToRead(stamp.size);
    }
}

} // namespace wadwright
