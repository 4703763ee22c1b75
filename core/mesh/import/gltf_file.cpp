#include "core/mesh/import/gltf_file.h"

#include "core/mesh/limits.h"

#include <QFile>
#include <QtEndian>
#include <glm/mat4x4.hpp>

#include <algorithm>
#include <vector>

namespace wadwright {
namespace {

// A GLB begins with a signature, a version and its length, then the length and type of its JSON chunk.
constexpr qsizetype glbLengthOffset = 8;
constexpr qsizetype chunkLengthOffset = 12;
constexpr qsizetype jsonOffset = 20;
constexpr int floatComponent = 5126;

/// Returns the new item's index.
std::size_t appendTo(Json& root, std::string_view list, const Json& item) {
    Json all = root[list];
    all.append(item);
    root.set(list, all);
    return all.size() - 1;
}

/// Returns the accessor's index.
std::size_t addIdentityMatrices(Json& root, std::size_t count) {
    const glm::mat4 identity(1);
    const QByteArray bytes =
        QByteArray(reinterpret_cast<const char*>(&identity), sizeof identity).repeated(static_cast<qsizetype>(count));
    const std::string uri = "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
    const std::size_t buffer = appendTo(root, "buffers", Json::object({{"byteLength", bytes.size()}, {"uri", uri}}));
    const std::size_t view =
        appendTo(root, "bufferViews", Json::object({{"buffer", buffer}, {"byteLength", bytes.size()}}));
    return appendTo(
        root, "accessors",
        Json::object({{"bufferView", view}, {"componentType", floatComponent}, {"count", count}, {"type", "MAT4"}}));
}

} // namespace

GltfFile::GltfFile(const QString& path) : m_path(path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray head = file.read(jsonOffset);
    QByteArray json;
    if (head.size() == jsonOffset && head.startsWith("glTF")) {
        m_chunkLength = qFromLittleEndian<quint32>(head.constData() + chunkLengthOffset);
        json = file.read(std::min(*m_chunkLength, file.size()));
    } else if (path.endsWith(u".gltf", Qt::CaseInsensitive)) {
        json = head + file.readAll();
    }
    // Some exporters pad the JSON with zero bytes, which the C string leaves out.
    m_root = Json::parse(json.constData()).value_or(Json());
}

Result<> GltfFile::checkDepth() const {
    const std::vector<Json> nodes = m_root["nodes"].items();
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t node = 0; node < parents.size(); ++node)
        for (const Json& child : nodes[node]["children"].items())
            if (const auto index = static_cast<std::size_t>(child.integer().value_or(-1));
                index < parents.size() && std::exchange(parents[index], node).value_or(node) != node)
                return fail("its node {} has two parents", index);
    for (std::optional<std::size_t> ancestor : parents)
        for (std::size_t depth = 1; ancestor; ancestor = parents[*ancestor], ++depth)
            if (depth > mesh_limits::nodeDepth)
                return fail("its nodes are nested more than {} deep", mesh_limits::nodeDepth);
    return {};
}

std::optional<QByteArray> GltfFile::withDefaultBindMatrices() const {
    const auto lacksMatrices = [](const Json& skin) { return skin["inverseBindMatrices"].isNull(); };
    std::vector<Json> skins = m_root["skins"].items();
    if (std::ranges::none_of(skins, lacksMatrices))
        return std::nullopt;
    Json root = m_root;
    for (Json& skin : skins)
        if (lacksMatrices(skin))
            skin.set("inverseBindMatrices", addIdentityMatrices(root, skin["joints"].size()));
    root.set("skins", Json::array(skins));
    return withJson(root);
}

std::optional<QByteArray> GltfFile::withJson(const Json& root) const {
    QByteArray json = QByteArray::fromStdString(root.print());
    if (!m_chunkLength)
        return json;
    QFile file(m_path);
    QByteArray glb = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (glb.size() < jsonOffset)
        return std::nullopt;
    const auto padded = [](qint64 length) { return (length + 3) / 4 * 4; };
    json.resize(padded(json.size()), ' ');
    glb = glb.first(jsonOffset) + json + glb.mid(jsonOffset + padded(*m_chunkLength));
    qToLittleEndian(static_cast<quint32>(glb.size()), glb.data() + glbLengthOffset);
    qToLittleEndian(static_cast<quint32>(json.size()), glb.data() + chunkLengthOffset);
    return glb;
}

} // namespace wadwright
