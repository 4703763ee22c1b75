#include "core/mesh/game_models/game_model_importer.h"

#include "core/base/guarded.h"
#include "core/mesh/import/model_stream.h"

#include <QDataStream>

namespace wadwright {
namespace {

// A reply has an error message, which is empty on success, then the encoded model, and then its parts' surfaces.

void serveGameModels(ParentChannel& parent) {
    while (const auto message = parent.receive()) {
        GameModelRequest request;
        QByteArray name;
        QByteArray frameName;
        QDataStream in(*message);
        in >> name >> request.contents >> request.vertices >> request.frame >> frameName;
        request.name = name.toStdString();
        request.frameName = frameName.toStdString();
        const Result<GameModel> read = guarded([&] { return readGameModel(request); });
        QByteArray reply;
        QDataStream out(&reply, QIODevice::WriteOnly);
        out << QByteArray::fromStdString(read ? "" : read.error().message);
        if (read) {
            out << ModelEncoder().encode(read->model);
            for (const GameModel::Surface& surface : read->surfaces)
                out << surface.number << QByteArray::fromStdString(surface.material);
        }
        parent.send(reply);
    }
}

const WorkerRole gameModelRole("modeldef", "the importer", 4096, serveGameModels);

/// Returns nothing if the reply is not valid.
std::optional<Result<GameModel>> decodeGameModel(const QByteArray& reply) {
    QDataStream in(reply);
    QByteArray text;
    in >> text;
    if (!text.isEmpty())
        return fail("{}", text.toStdString());
    in >> text;
    auto model = ModelDecoder().decode(text);
    if (!model || model->skinned())
        return std::nullopt;
    std::vector<GameModel::Surface> surfaces(model->parts.size());
    for (GameModel::Surface& surface : surfaces) {
        in >> surface.number >> text;
        surface.material = text.toStdString();
    }
    if (in.status() != QDataStream::Ok)
        return std::nullopt;
    return GameModel{*std::move(model), std::move(surfaces)};
}

} // namespace

Result<GameModel> GameModelImporter::read(const GameModelRequest& request) {
    const bool isNewWorker = !m_worker;
    if (isNewWorker)
        m_worker.emplace(gameModelRole);
    QByteArray message;
    QDataStream out(&message, QIODevice::WriteOnly);
    out << QByteArray::fromStdString(request.name) << request.contents << request.vertices << request.frame
        << QByteArray::fromStdString(request.frameName);
    m_worker->send(message);
    const QDeadlineTimer deadline(std::chrono::seconds(20 + (message.size() >> 20)));
    const auto reply = m_worker->receive(m_stop, deadline);
    if (auto model = reply ? decodeGameModel(*reply) : std::nullopt)
        return *std::move(model);
    const Error error = reply ? m_worker->invalidMessageError().error() : reply.error();
    m_worker.reset();
    // An earlier file may have corrupted or used up the worker's memory, so try again with a new worker.
    if (!isNewWorker && !deadline.hasExpired() && !m_stop.stop_requested())
        return read(request);
    return fail("it cannot be read as a model ({})", error.message);
}

} // namespace wadwright
