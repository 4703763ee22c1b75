#include "core/game_tables/table_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace wadwright {
namespace {

constexpr int tableVersion = 1;

Result<QJsonArray> entriesOf(const QString& path, std::string_view format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("{}", file.errorString().toStdString());
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &syntax);
    if (document.isNull())
        return fail("byte {}: {}", syntax.offset, syntax.errorString().toStdString());
    if (document[u"format"].toString().toStdString() != format || !document[u"entries"].isArray())
        return fail("not a {} table", format);
    if (document[u"version"].toInt() != tableVersion)
        return fail("only version {} can be read", tableVersion);
    return document[u"entries"].toArray();
}

} // namespace

std::string TableEntry::text(const char* key, const std::optional<std::string>& fallback) {
    const QJsonValue value = take(key, QJsonValue::String, !fallback);
    return value.isString() ? value.toString().toStdString() : fallback.value_or("");
}

double TableEntry::number(const char* key, std::optional<double> fallback) {
    return take(key, QJsonValue::Double, !fallback).toDouble(fallback.value_or(0));
}

int TableEntry::integer(const char* key, std::optional<int> fallback) {
    const QJsonValue value = take(key, QJsonValue::Double, !fallback);
    if (value.toDouble() != value.toInt())
        reject(formatted(R"("{}" is not a whole number)", key));
    return value.toInt(fallback.value_or(0));
}

bool TableEntry::flag(const char* key) {
    return take(key, QJsonValue::Bool, false).toBool();
}

std::vector<std::string> TableEntry::texts(const char* key) {
    std::vector<std::string> list;
    for (const QJsonValue value : take(key, QJsonValue::Array, false).toArray()) {
        if (!value.isString())
            reject(formatted(R"("{}" holds something that is not text)", key));
        list.push_back(value.toString().toStdString());
    }
    return list;
}

std::vector<int> TableEntry::integers(const char* key) {
    std::vector<int> list;
    for (const QJsonValue value : take(key, QJsonValue::Array, false).toArray()) {
        if (!value.isDouble() || value.toDouble() != value.toInt())
            reject(formatted(R"("{}" holds something that is not a whole number)", key));
        list.push_back(value.toInt());
    }
    return list;
}

std::optional<double> TableEntry::optionalNumber(const char* key) {
    return m_unread.contains(QLatin1StringView(key)) ? std::optional(number(key)) : std::nullopt;
}

PortSet TableEntry::ports() {
    const auto named = [&](const char* key, const std::string& word) {
        const auto port = parseEnum<Port>(word, portKeywords);
        if (!port)
            reject(formatted(R"("{}" cannot be "{}")", key, word));
        return port.value_or(Port::Doom);
    };
    PortSet ports = PortSet::since(named("port", text("port", "vanilla")));
    for (const std::string& word : texts("also"))
        ports = ports | PortSet{named("also", word)};
    for (const std::string& word : texts("except"))
        ports = ports - PortSet{named("except", word)};
    return ports;
}

bool TableEntry::isFor(Game game) {
    const std::vector<std::string> words = texts("games");
    bool isNamed = words.empty();
    for (const std::string& word : words) {
        const auto named = parseEnum<Game>(word, gameKeywords);
        if (!named)
            reject(formatted(R"("games" cannot be "{}")", word));
        isNamed = isNamed || named == game;
    }
    if (!isNamed)
        m_unread = {};
    return isNamed;
}

void TableEntry::reject(std::string reason) {
    if (!m_error)
        m_error = Error{std::move(reason)};
}

Result<> TableEntry::status() const {
    if (m_error)
        return std::unexpected(*m_error);
    if (!m_unread.isEmpty())
        return fail(R"("{}" is not a field of this entry)", m_unread.begin().key().toStdString());
    return {};
}

QJsonValue TableEntry::take(const char* key, QJsonValue::Type type, bool isRequired) {
    QJsonValue value = m_unread.take(QLatin1StringView(key));
    if (value.isUndefined() && isRequired)
        reject(formatted(R"("{}" is missing)", key));
    else if (!value.isUndefined() && value.type() != type)
        reject(formatted(R"("{}" has the wrong type)", key));
    return value;
}

Result<> readTableFile(const QString& path, std::string_view format, const std::function<void(TableEntry&)>& read) {
    const auto entries = entriesOf(path, format);
    if (!entries)
        return failIn(path.toStdString(), entries.error());
    for (qsizetype index = 0; index < entries->size(); ++index) {
        TableEntry entry(entries->at(index).toObject());
        read(entry);
        if (const auto status = entry.status(); !status)
            return failIn(formatted("{}: entry {}", path.toStdString(), index + 1), status.error());
    }
    return {};
}

} // namespace wadwright
