#include "core/mesh/pack/pack_manifest.h"

#include "core/mesh/limits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

#include <cmath>
#include <map>
#include <set>

namespace wadwright {
namespace {

bool absent(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

bool isNumber(const QJsonValue& value) {
    return value.isDouble() && std::abs(value.toDouble()) <= maxPackNumber;
}

Result<> readFile(const QJsonValue& value, ManifestEntry& entry) {
    if (value.toString().isEmpty())
        return fail("must be the path of a model file");
    QString& file = entry.settings.entry.file;
    file = QDir::cleanPath(value.toString().replace(u'\\', u'/'));
    if (file.startsWith(u'/') || file.contains(u':') || file.split(u'/').contains(u".."))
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
    if (!isNumber(value) || value.toDouble() < minPackScale)
        return fail("must be a number from {:f} to {:.0f}", minPackScale, maxPackNumber);
    entry.settings.scale = static_cast<float>(value.toDouble());
    return {};
}

template <glm::vec3 PackModel::* Member>
Result<> readVector(const QJsonValue& value, ManifestEntry& entry) {
    const QJsonArray numbers = value.toArray();
    for (int i = 0; i < 3; ++i) {
        if (numbers.size() != 3 || !isNumber(numbers[i]))
            return fail("must be a list of three numbers, none beyond {:.0f}", maxPackNumber);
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
            return fail("must give \"{}\" the name of a clip", clipRoleKeys[role]);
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

/// Names an entry for an error message. Entries are numbered from 1.
std::string describeEntry(const QJsonValue& object, std::size_t index) {
    const std::string label = object[u"name"].toString(object[u"file"].toString()).toStdString();
    return label.empty() ? formatted("model {}", index + 1) : formatted("model {} ({})", index + 1, label);
}

Result<> checkHeader(const QJsonObject& root) {
    if (!absent(root[u"format"]) && root[u"format"].toString() != manifestFormat)
        return fail(R"("format" must be "wadwright-pack")");
    const int version = absent(root[u"version"]) ? manifestVersion : root[u"version"].toInt();
    if (version < 1)
        return fail("\"version\" must be a whole number from 1 up");
    if (version > manifestVersion)
        return fail("version {} needs a newer Wadwright; this one reads version {}", version, manifestVersion);
    if (!absent(root[u"models"]) && !root[u"models"].isArray())
        return fail("\"models\" must be a list");
    return {};
}

/// Describes a syntax error. Qt's own message is misleading: it reports anything that does not start a value as an
/// "illegal number".
std::string describeSyntaxError(const QJsonParseError& syntax, const QByteArray& text) {
    const QByteArray nearError = text.mid(std::max(syntax.offset - 1, 0), 3);
    if (nearError.contains("//") || nearError.contains("/*"))
        return "it cannot have comments";
    if (syntax.error == QJsonParseError::IllegalUTF8String)
        return "it has a character in another encoding; save it as UTF-8";
    return syntax.error == QJsonParseError::IllegalNumber ? "a value was expected" : syntax.errorString().toStdString();
}

} // namespace

bool isManifestName(const QString& path) {
    return QFileInfo(path).fileName().compare(manifestName, Qt::CaseInsensitive) == 0;
}

QString manifestPathIn(const QString& folder) {
    const QDir directory(folder);
    return directory.filePath(directory.exists(manifestName)
                                  ? manifestName
                                  : directory.entryList({manifestName}, QDir::Files).value(0, manifestName));
}

QByteArray toPlainUtf8(const QByteArray& text) {
    const auto encoding = QStringConverter::encodingForData(text);
    return encoding ? QString(QStringDecoder(*encoding).decode(text)).toUtf8() : text;
}

Result<QByteArray> readPackFile(const QString& path) {
    QFile file(path);
    if (file.size() > mesh_limits::fileBytes)
        return fail("it is larger than {} MiB", mesh_limits::fileBytes >> 20);
    QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fail("{}", file.errorString().toStdString());
    return contents;
}

Result<std::vector<ManifestEntry>> parseManifest(const QByteArray& contents) {
    const QByteArray text = toPlainUtf8(contents);
    if (text.trimmed().isEmpty())
        return fail("it is empty");
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(text, &syntax);
    if (syntax.error != QJsonParseError::NoError)
        return fail("line {}: this is not plain JSON ({})", text.left(syntax.offset).count('\n') + 1,
                    describeSyntaxError(syntax, text));
    if (!document.isObject())
        return fail("it must be an object with a list of \"models\"");
    if (const auto header = checkHeader(document.object()); !header)
        return std::unexpected(header.error());

    std::vector<ManifestEntry> entries;
    std::set<std::string> names;
    std::map<QString, int> nameless;
    for (const QJsonValue object : document[u"models"].toArray()) {
        auto entry = readEntry(object);
        if (entry && !entry->settings.name.empty() && !names.insert(entry->settings.name).second)
            entry = fail("\"name\" is taken by an earlier model");
        if (!entry)
            return failIn(describeEntry(object, entries.size()), entry.error());
        if (EntryKey& key = entry->settings.entry; entry->settings.name.empty())
            key.occurrence = nameless[key.file]++;
        entries.push_back(std::move(*entry));
    }
    return entries;
}

} // namespace wadwright
