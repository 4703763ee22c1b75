#include "core/mesh/model_importer.h"

#include "core/archive/paths.h"
#include "core/mesh/limits.h"

#include <QDataStream>
#include <QFileInfo>

namespace wadwright {
namespace {

constexpr qint64 importMebibytes = 4096;
/// For one model, before `timeToRead` is added for each of its files.
constexpr std::chrono::seconds importTime{20};

// The worker is sent the scope's folders, and then one path after another. For each it answers with the stamp of every
// file that it is about to read, and then with the model or an error. The last byte of an answer says which it is.
enum class ImportAnswer : char { Stamp, Model, Error };

QByteArray tagged(QByteArray bytes, ImportAnswer kind) {
    bytes += static_cast<char>(kind);
    return bytes;
}

template <class... Parts>
QByteArray streamed(const Parts&... parts) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    (out << ... << parts);
    return bytes;
}

template <class... Parts>
bool unstream(const QByteArray& bytes, Parts&... parts) {
    QDataStream in(bytes);
    (in >> ... >> parts);
    return in.status() == QDataStream::Ok;
}

void serveImports(ParentChannel& parent) {
    QStringList roots;
    unstream(parent.receive().value_or(QByteArray()), roots);
    FileScope scope = FileScope::ofRoots(roots);
    scope.onStamp([&](const QString& path, const FileStamp& stamp) {
        parent.send(tagged(streamed(path, stamp.size, stamp.modified, stamp.replaced), ImportAnswer::Stamp));
    });
    AssimpReader reader(scope);
    ModelEncoder encoder;
    while (const auto path = parent.receive()) {
        const auto model = reader.read(QString::fromUtf8(*path));
        parent.send(model ? tagged(encoder.encode(*model), ImportAnswer::Model)
                          : tagged(QByteArray::fromStdString(model.error().message), ImportAnswer::Error));
    }
}

const WorkerRole importerRole("model", "the importer", importMebibytes, serveImports);

/// The time that reading a file adds to the limit. Even a small one may be a large picture.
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
    process.send(streamed(scope.roots()));
}

Result<Model> ModelImporter::read(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return fail("there is no such file");
    if (!m_scope.resolve(file.absolutePath(), file.absoluteFilePath()))
        return fail("it is a link to a file outside the pack");
    if (file.size() > mesh_limits::fileBytes)
        return fail("it is larger than {} MiB", mesh_limits::fileBytes >> 20);
    auto model = isBuiltInPath(path) ? m_builtIn.read(path) : readInWorker(file);
    if (model)
        model->name = modelName(path);
    return model;
}

Result<Model> ModelImporter::readInWorker(const QFileInfo& file) {
    if (m_stop.stop_requested())
        return fail("loading was cancelled");
    const bool isFresh = !m_worker;
    if (isFresh)
        m_worker.emplace(m_scope);
    QDeadlineTimer deadline(importTime);
    auto answer = ask(file.absoluteFilePath(), deadline);
    if (answer)
        return *std::move(answer);
    m_worker.reset();
    // An earlier file may have damaged the worker's memory, or filled it.
    if (!isFresh && !deadline.hasExpired())
        return readInWorker(file);
    return fail("it cannot be read as a model ({})", answer.error().message);
}

Result<Result<Model>> ModelImporter::ask(const QString& path, QDeadlineTimer& deadline) {
    WorkerProcess& process = m_worker->process;
    process.send(path.toUtf8());
    while (true) {
        auto answer = process.receive(m_stop, deadline);
        if (!answer || answer->isEmpty())
            return answer ? process.damagedMessage() : std::unexpected(answer.error());
        const auto kind = static_cast<ImportAnswer>(answer->back());
        answer->chop(1);
        if (kind == ImportAnswer::Error)
            return Result<Result<Model>>(std::in_place, fail("{}", answer->toStdString()));
        if (auto model = kind == ImportAnswer::Model ? m_worker->decoder.decode(*answer) : std::nullopt)
            return Result<Result<Model>>(std::in_place, *std::move(model));
        QString stamped;
        FileStamp stamp;
        if (kind != ImportAnswer::Stamp || !unstream(*answer, stamped, stamp.size, stamp.modified, stamp.replaced))
            return process.damagedMessage();
        m_scope.stamp(stamped, stamp);
        deadline += timeToRead(stamp.size);
    }
}

} // namespace wadwright
