#include "core/mesh/import/gltf_file.h"

#include "core/mesh/limits.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>
#include <glm/mat4x4.hpp>

#include <vector>

namespace wadwright {
namespace {

// A GLB begins with a signature, a version and its length, then the length and type of its JSON chunk.
constexpr qsizetype glbLengthOffset = 8;
constexpr qsizetype chunkLengthOffset = 12;
constexpr qsizetype jsonOffset = 20;
constexpr int floatComponent = 5126;

/// Returns the new item's index.
qint64 appendTo(QJsonObject& root, QStringView list, const QJsonObject& item) {
    QJsonArray all = root.value(list).toArray();
    all.append(item);
    root[list] = all;
    return all.size() - 1;
}

/// Returns the accessor's index.
qint64 addIdentityMatrices(QJsonObject& root, qsizetype count) {
    const glm::mat4 identity(1);
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(&identity), sizeof identity).repeated(count);
    const QString uri = "data:application/octet-stream;base64," + QString::fromLatin1(bytes.toBase64());
    const qint64 buffer = appendTo(root, u"buffers", {{"byteLength", bytes.size()}, {"uri", uri}});
    const qint64 view = appendTo(root, u"bufferViews", {{"buffer", buffer}, {"byteLength", bytes.size()}});
    return appendTo(root, u"accessors",
                    {{"bufferView", view}, {"componentType", floatComponent}, {"count", count}, {"type", "MAT4"}});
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
    // Some exporters pad the JSON with zero bytes.
    json.truncate(static_cast<qsizetype>(qstrnlen(json.constData(), static_cast<std::size_t>(json.size()))));
    m_root = QJsonDocument::fromJson(json).object();
}

Result<> GltfFile::checkDepth() const {
    const QJsonArray nodes = m_root[u"nodes"].toArray();
    std::vector<std::optional<std::size_t>> parents(static_cast<std::size_t>(nodes.size()));
    for (std::size_t node = 0; node < parents.size(); ++node)
        for (const QJsonValue child : nodes[static_cast<qsizetype>(node)][u"children"].toArray())
            if (const auto index = static_cast<std::size_t>(child.toInteger(-1));
                index < parents.size() && std::exchange(parents[index], node).value_or(node) != node)
                return fail("its node {} has two parents", index);
    for (std::optional<std::size_t> ancestor : parents)
        for (std::size_t depth = 1; ancestor; ancestor = parents[*ancestor], ++depth)
            if (depth > mesh_limits::nodeDepth)
                return fail("its nodes are nested more than {} deep", mesh_limits::nodeDepth);
    return {};
}

std::optional<QByteArray> GltfFile::withDefaultBindMatrices() const {
    QJsonObject root = m_root;
    QJsonArray skins = m_root[u"skins"].toArray();
    bool isChanged = false;
    for (qsizetype at = 0; at < skins.size(); ++at) {
        QJsonObject skin = skins.at(at).toObject();
        if (skin.contains(u"inverseBindMatrices"))
            continue;
        skin[u"inverseBindMatrices"] = addIdentityMatrices(root, skin.value(u"joints").toArray().size());
        skins.replace(at, skin);
        isChanged = true;
    }
    if (!isChanged)
        return std::nullopt;
    root[u"skins"] = skins;
    return withJson(root);
}

std::optional<QByteArray> GltfFile::withJson(const QJsonObject& root) const {
    QByteArray json = QJsonDocument(root).toJson(QJsonDocument::Compact);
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
