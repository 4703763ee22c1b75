#include "core/mesh/pack/manifest_writer.h"

#include "core/mesh/pack/pack_manifest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wadwright {
namespace {

/// Converts through the float's shortest decimal form, so that 0.1 is not written as 0.10000000149.
double toJsonNumber(float number) {
    return QByteArray::fromStdString(formatted("{}", number)).toDouble();
}

QJsonArray toJsonArray(glm::vec3 vector) {
    return {toJsonNumber(vector.x), toJsonNumber(vector.y), toJsonNumber(vector.z)};
}

void write(const ModelEdit& edit, QJsonObject& entry) {
    if (edit.things) {
        QJsonArray types;
        std::ranges::for_each(*edit.things, [&](int type) { types << type; });
        entry.insert(u"things", types);
    }
    if (edit.scale && *edit.scale)
        entry.insert(u"scale", toJsonNumber(**edit.scale));
    else if (edit.scale)
        entry.remove(u"scale");
    if (edit.rotation)
        entry.insert(u"rotation", toJsonArray(*edit.rotation));
    if (edit.offset)
        entry.insert(u"offset", toJsonArray(*edit.offset));
    QJsonObject clips = entry.value(u"clips").toObject();
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        if (edit.clips[role])
            clips.insert(QLatin1StringView(clipRoleKeys[role]), QString::fromStdString(*edit.clips[role]));
    if (!clips.isEmpty())
        entry.insert(u"clips", clips);
}

/// Returns the known keys in the manual's order, followed by the others in alphabetical order.
QStringList keysInOrder(const QJsonObject& object) {
    static const QStringList knownKeys{"format",   "version", "models", "name", "file", "things", "scale",
                                       "rotation", "offset",  "clips",  "idle", "walk", "attack", "death"};
    QStringList keys = object.keys();
    std::ranges::stable_sort(keys, {},
                             [](const QString& key) { return std::ranges::find(knownKeys, key) - knownKeys.begin(); });
    return keys;
}

/// Prints a JSON value. QJsonDocument would sort the keys and put each number of an array on its own line.
QByteArray formatJson(const QJsonValue& value, const QByteArray& indent) {
    if (!value.isArray() && !value.isObject())
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    const QByteArray innerIndent = indent + "  ";
    QByteArrayList items;
    bool isFlat = value.isArray();
    for (const QJsonValue item : value.toArray()) {
        items << formatJson(item, innerIndent);
        isFlat = isFlat && !item.isArray() && !item.isObject();
    }
    for (const QString& key : keysInOrder(value.toObject()))
        items << formatJson(key, {}) + ": " + formatJson(value[key], innerIndent);
    const QByteArray inside = isFlat || items.isEmpty()
                                  ? items.join(", ")
                                  : QByteArray('\n' + innerIndent + items.join(",\n" + innerIndent) + '\n' + indent);
    return value.isArray() ? '[' + inside + ']' : '{' + inside + '}';
}

} // namespace

Result<QByteArray> editedManifest(const QByteArray& before, const PackEdits& edits) {
    const QByteArray text = before.isEmpty() ? "{}" : before;
    const auto listed = parseManifest(text);
    if (!listed)
        return std::unexpected(listed.error());
    QJsonObject root = QJsonDocument::fromJson(toPlainUtf8(text)).object();
    QJsonArray models = root.value(u"models").toArray();
    for (const auto& [name, edit] : edits) {
        auto found = std::ranges::find(*listed, name, [](const ManifestEntry& entry) { return entry.settings.name; });
        if (found == listed->end())
            found = std::ranges::find_if(*listed, [&](const ManifestEntry& entry) {
                return entry.settings.name.empty() && entry.settings.entry == edit.entry;
            });
        if (found == listed->end())
            models << QJsonObject{{"name", QString::fromStdString(name)}, {"file", edit.entry.file}};
        const qsizetype index = found == listed->end() ? models.size() - 1 : found - listed->begin();
        QJsonObject entry = models.at(index).toObject();
        write(edit, entry);
        models[index] = entry;
    }
    root.insert(u"format", manifestFormat);
    root.insert(u"version", manifestVersion);
    root.insert(u"models", models);

    QByteArray after = formatJson(root, {}) + '\n';
    if (before.contains("\r\n"))
        after.replace("\n", "\r\n");
    // The result is parsed again, because a file name may contain characters that pack.json forbids. It is better to
    // fail the save than to write a pack that no longer opens.
    return parseManifest(after).transform([&](const auto&) { return after; });
}

} // namespace wadwright
