#include "core/mesh/pack/pack_manifest.h"

#include "core/mesh/limits.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>
#include <map>
#include <set>

namespace wadwright {
namespace {

bool isNumber(const Json& value) {
    return value.number() && std::abs(*value.number()) <= maxPackNumber;
}

Result<> readFile(const Json& value, ManifestEntry& entry) {
    if (value.text().value_or("").empty())
        return fail("must be the path of a model file");
    QString& file = entry.settings.entry.file;
    file = QDir::cleanPath(QString::fromStdString(*value.text()).replace(u'\\', u'/'));
    if (file.startsWith(u'/') || file.contains(u':') || file.split(u'/').contains(u".."))
        return fail("must stay inside the pack's folder");
    return {};
}

Result<> readName(const Json& value, ManifestEntry& entry) {
    entry.settings.name = value.text().value_or("");
    if (entry.settings.name.empty())
        return fail("must be a string that is not empty");
    return {};
}

Result<> readThings(const Json& value, ManifestEntry& entry) {
    if (!value.isArray())
        return fail("must be a list of thing types, such as [3001]");
    for (const Json& type : value.items()) {
        if (type.integer().value_or(-1) < 0)
            return fail("must hold only whole numbers from 0 up");
        entry.settings.things.push_back(*type.integer());
    }
    return {};
}

Result<> readScale(const Json& value, ManifestEntry& entry) {
    if (!isNumber(value) || *value.number() < minPackScale)
        return fail("must be a number from {:f} to {:.0f}", minPackScale, maxPackNumber);
    entry.settings.scale = static_cast<float>(*value.number());
    return {};
}

template <glm::vec3 PackModel::* Member>
Result<> readVector(const Json& value, ManifestEntry& entry) {
    const std::vector<Json> numbers = value.items();
    for (std::size_t i = 0; i < 3; ++i) {
        if (numbers.size() != 3 || !isNumber(numbers[i]))
            return fail("must be a list of three numbers, none beyond {:.0f}", maxPackNumber);
        (entry.settings.*Member)[static_cast<int>(i)] = static_cast<float>(*numbers[i].number());
    }
    return {};
}

Result<> readClips(const Json& value, ManifestEntry& entry) {
    if (!value.isObject())
        return fail(R"(must be an object, such as {{"walk": "Run"}})");
    for (std::size_t role = 0; role < clipRoleCount; ++role) {
        const Json name = value[clipRoleKeys[role]];
        entry.clipNames[role] = name.text();
        if (!entry.clipNames[role] && !name.isNull())
            return fail("must give \"{}\" the name of a clip", clipRoleKeys[role]);
    }
    return {};
}

struct Field {
    const char* key;
    Result<> (*read)(const Json&, ManifestEntry&);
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

Result<ManifestEntry> readEntry(const Json& object) {
    if (!object.isObject())
        return fail(R"(must be an object, such as {{"file": "imp.glb"}})");
    ManifestEntry entry;
    for (const Field& field : fields) {
        const Json value = object[field.key];
        if (value.isNull() && !field.required)
            continue;
        if (const auto read = field.read(value, entry); !read)
            return fail("\"{}\" {}", field.key, read.error().message);
    }
    return entry;
}

/// Names an entry for an error message. Entries are numbered from 1.
std::string describeEntry(const Json& object, std::size_t index) {
    const std::string label = object["name"].text().value_or(object["file"].text().value_or(""));
    return label.empty() ? formatted("model {}", index + 1) : formatted("model {} ({})", index + 1, label);
}

Result<> checkHeader(const Json& root) {
    if (!root["format"].isNull() && root["format"].text() != manifestFormat)
        return fail(R"("format" must be "wadwright-pack")");
    const int version = root["version"].isNull() ? manifestVersion : root["version"].integer().value_or(0);
    if (version < 1)
        return fail("\"version\" must be a whole number from 1 up");
    if (version > manifestVersion)
        return fail("version {} needs a newer Wadwright; this one reads version {}", version, manifestVersion);
    if (!root["models"].isNull() && !root["models"].isArray())
        return fail("\"models\" must be a list");
    return {};
}

/// Version 0.1.0 accepted two things in a string that JSON forbids, and its packs must still open: a tab or a line
/// break, and a backslash that starts no escape, which it dropped. This rewrites them as valid JSON.
std::string withValidStrings(std::string_view text) {
    std::string valid;
    bool isInString = false;
    bool isEscaped = false;
    for (const char letter : text) {
        if (isEscaped && !std::string_view(R"("\/bfnrtu)").contains(letter))
            valid.pop_back();
        if (isInString && static_cast<unsigned char>(letter) < ' ')
            valid += formatted("\\u{:04x}", int{letter});
        else
            valid += letter;
        isInString = isInString != (letter == '"' && !isEscaped);
        isEscaped = isInString && letter == '\\' && !isEscaped;
    }
    return valid;
}

/// Version 0.1.0 also accepted the escape of half a surrogate pair, and dropped it.
std::string withoutLoneSurrogates(const std::string& text) {
    // The first alternative steps over a whole pair, and over an escaped backslash.
    static const QRegularExpression lone(
        R"((?:\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|\\\\)(*SKIP)(*FAIL)|\\ud[89a-f][0-9a-f]{2})",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(text).remove(lone).toStdString();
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

Result<QByteArray> readPackFile(const QString& path) {
    QFile file(path);
    if (file.size() > mesh_limits::fileBytes)
        return fail("it is larger than {} MiB", mesh_limits::fileBytes >> 20);
    QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fail("{}", file.errorString().toStdString());
    return contents;
}

Result<Json> parseManifestJson(const QByteArray& contents) {
    QStringDecoder decoder(QStringConverter::encodingForData(contents).value_or(QStringConverter::Utf8));
    const QString text = decoder.decode(contents);
    if (decoder.hasError())
        return fail("line {}: it has a character in another encoding; save it as UTF-8",
                    text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1);
    if (text.trimmed().isEmpty())
        return fail("it is empty");
    // An error is reported from the text as it was written, so that its line and column are right.
    const Result<Json> root = Json::parse(withoutLoneSurrogates(withValidStrings(text.toStdString())));
    return root ? root : Json::parse(text.toStdString());
}

Result<std::vector<ManifestEntry>> parseManifest(const QByteArray& contents) {
    const auto root = parseManifestJson(contents);
    if (!root)
        return std::unexpected(root.error());
    if (!root->isObject())
        return fail("it must be an object with a list of \"models\"");
    if (const auto header = checkHeader(*root); !header)
        return std::unexpected(header.error());

    std::vector<ManifestEntry> entries;
    std::set<std::string> names;
    std::map<QString, int> unnamedCountByFile;
    for (const Json& object : (*root)["models"].items()) {
        auto entry = readEntry(object);
        if (entry && !entry->settings.name.empty() && !names.insert(entry->settings.name).second)
            entry = fail("\"name\" is taken by an earlier model");
        if (!entry)
            return failIn(describeEntry(object, entries.size()), entry.error());
        if (EntryKey& key = entry->settings.entry; entry->settings.name.empty())
            key.occurrence = unnamedCountByFile[key.file]++;
        entries.push_back(std::move(*entry));
    }
    return entries;
}

} // namespace wadwright
