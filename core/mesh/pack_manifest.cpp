#include "core/mesh/pack_manifest.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <set>

namespace wadwright {
namespace {

constexpr int currentVersion = 1;
constexpr double largestNumber = 1e6;
constexpr double smallestScale = 1e-6;

bool absent(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

bool isNumber(const QJsonValue& value) {
    return value.isDouble() && std::abs(value.toDouble()) <= largestNumber;
}

Result<> readFile(const QJsonValue& value, ManifestEntry& entry) {
    if (value.toString().isEmpty())
        return fail("must be the path of a model file");
    entry.file = QDir::cleanPath(value.toString().replace(u'\\', u'/'));
    if (entry.file.startsWith(u'/') || entry.file.contains(u':') || entry.file.split(u'/').contains(u".."))
        return fail("must stay inside the pack's folder");
    return {};
}

Result<> readName(const QJsonValue& value, ManifestEntry& entry) {
    entry.settings.name = value.toString().toStdString();
    if (entry.settings.name.empty())
        return fail("must be a string that is not empty");
    return {};
}

Result<> readThings(const QJsonValue& value, ManifestEntry& entry) {
    if (!value.isArray())
        return fail("must be a list of thing types, such as [3001]");
    for (const QJsonValue type : value.toArray()) {
        if (type.toInt(-1) < 0)
            return fail("must hold only whole numbers from 0 up");
        entry.settings.things.push_back(type.toInt());
    }
    return {};
}

Result<> readScale(const QJsonValue& value, ManifestEntry& entry) {
    if (!isNumber(value) || value.toDouble() < smallestScale)
        return fail("must be a number from {:f} to {:.0f}", smallestScale, largestNumber);
    entry.settings.scale = static_cast<float>(value.toDouble());
    return {};
}

template <glm::vec3 PackModel::* Member>
Result<> readVector(const QJsonValue& value, ManifestEntry& entry) {
    const QJsonArray numbers = value.toArray();
    for (int i = 0; i < 3; ++i) {
        if (numbers.size() != 3 || !isNumber(numbers[i]))
            return fail("must be a list of three numbers, none beyond {:.0f}", largestNumber);
        (entry.settings.*Member)[i] = static_cast<float>(numbers[i].toDouble());
    }
    return {};
}

Result<> readClips(const QJsonValue& value, ManifestEntry& entry) {
    if (!value.isObject())
        return fail(R"(must be an object, such as {{"walk": "Run"}})");
    for (std::size_t role = 0; role < clipRoleCount; ++role) {
        const QJsonValue name = value[QLatin1StringView(clipRoleKeys[role])];
        if (name.isString())
            entry.clipNames[role] = name.toString().toStdString();
        else if (!absent(name))
            return fail("must give \"{}\" as a clip's name", clipRoleKeys[role]);
    }
    return {};
}

struct Field {
    const char* key;
    Result<> (*read)(const QJsonValue&, ManifestEntry&);
    bool required = false;
};

constexpr std::array fields{
    Field{"file", readFile, true},
    Field{"name", readName},
    Field{"things", readThings},
    Field{"scale", readScale},
    Field{"rotation", readVector<&PackModel::rotation>},
    Field{"offset", readVector<&PackModel::offset>},
    Field{"clips", readClips},
};

Result<ManifestEntry> readEntry(const QJsonValue& object) {
    if (!object.isObject())
        return fail(R"(must be an object, such as {{"file": "imp.glb"}})");
    ManifestEntry entry;
    for (const Field& field : fields) {
        const QJsonValue value = object[QLatin1StringView(field.key)];
        if (absent(value) && !field.required)
            continue;
        if (const auto read = field.read(value, entry); !read)
            return fail("\"{}\" {}", field.key, read.error().message);
    }
    return entry;
}

/// Counts from 1, as a person would.
std::string describeEntry(const QJsonValue& object, std::size_t index) {
    const std::string label = object[u"name"].toString(object[u"file"].toString()).toStdString();
    return label.empty() ? formatted("model {}", index + 1) : formatted("model {} ({})", index + 1, label);
}

Result<> checkHeader(const QJsonObject& root) {
    if (!absent(root[u"format"]) && root[u"format"].toString() != u"wadwright-pack")
        return fail(R"("format" must be "wadwright-pack")");
    const int version = absent(root[u"version"]) ? currentVersion : root[u"version"].toInt();
    if (version < 1)
        return fail("\"version\" must be a whole number from 1 up");
    if (version > currentVersion)
        return fail("version {} needs a newer Wadwright; this one reads version {}", version, currentVersion);
    if (!absent(root[u"models"]) && !root[u"models"].isArray())
        return fail("\"models\" must be a list");
    return {};
}

} // namespace

Result<std::vector<ManifestEntry>> parseManifest(QByteArray text) {
    if (text.startsWith("\xEF\xBB\xBF"))
        text.remove(0, 3);
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(text, &syntax);
    if (syntax.error != QJsonParseError::NoError)
        return fail("line {}: this is not plain JSON ({})", text.left(syntax.offset).count('\n') + 1,
                    syntax.errorString().toStdString());
    if (!document.isObject())
        return fail("it must be an object with a list of \"models\"");
    if (const auto header = checkHeader(document.object()); !header)
        return std::unexpected(header.error());

    std::vector<ManifestEntry> entries;
    std::set<std::string> names;
    for (const QJsonValue object : document[u"models"].toArray()) {
        auto entry = readEntry(object);
        if (entry && !entry->settings.name.empty() && !names.insert(entry->settings.name).second)
            entry = fail("\"name\" is taken by an earlier model");
        if (!entry)
            return failIn(describeEntry(object, entries.size()), entry.error());
        entries.push_back(std::move(*entry));
    }
    return entries;
}

} // namespace wadwright
