#include "core/game_tables/table_file.h"

#include <QFile>

namespace wadwright {
namespace {

constexpr int tableVersion = 1;

Result<std::vector<Json>> entriesOf(const QString& path, std::string_view format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("{}", file.errorString().toStdString());
    const Result<Json> root = Json::parse(file.readAll().toStdString());
    if (!root)
        return std::unexpected(root.error());
    if ((*root)["format"].text() != format || !(*root)["entries"].isArray())
        return fail("not a {} table", format);
    if ((*root)["version"].integer() != tableVersion)
        return fail("only version {} can be read", tableVersion);
    return (*root)["entries"].items();
}

} // namespace

template <class Value>
std::optional<Value> TableEntry::take(const char* key, std::optional<Value> (Json::*read)() const, bool isRequired) {
    const bool isPresent = std::erase(m_unread, key) > 0;
    std::optional<Value> value = (m_object[key].*read)();
    if (!value && (isPresent || isRequired))
        reject(formatted(R"("{}" {})", key, isPresent ? "has the wrong type" : "is missing"));
    return value;
}

std::vector<Json> TableEntry::takeList(const char* key) {
    const Json list = m_object[key];
    if (std::erase(m_unread, key) > 0 && !list.isArray())
        reject(formatted(R"("{}" has the wrong type)", key));
    return list.items();
}

std::string TableEntry::text(const char* key, const std::optional<std::string>& fallback) {
    return take(key, &Json::text, !fallback).value_or(fallback.value_or(""));
}

double TableEntry::number(const char* key, std::optional<double> fallback) {
    return take(key, &Json::number, !fallback).value_or(fallback.value_or(0));
}

int TableEntry::integer(const char* key, std::optional<int> fallback) {
    const std::optional<int> whole = m_object[key].integer();
    if (take(key, &Json::number, !fallback) && !whole)
        reject(formatted(R"("{}" is not a whole number)", key));
    return whole.value_or(fallback.value_or(0));
}

bool TableEntry::flag(const char* key) {
    return take(key, &Json::flag, false).value_or(false);
}

std::vector<std::string> TableEntry::texts(const char* key) {
    std::vector<std::string> list;
    for (const Json& value : takeList(key)) {
        if (!value.text())
            reject(formatted(R"("{}" holds something that is not text)", key));
        list.push_back(value.text().value_or(""));
    }
    return list;
}

std::vector<int> TableEntry::integers(const char* key) {
    std::vector<int> list;
    for (const Json& value : takeList(key)) {
        if (!value.integer())
            reject(formatted(R"("{}" holds something that is not a whole number)", key));
        list.push_back(value.integer().value_or(0));
    }
    return list;
}

std::optional<double> TableEntry::optionalNumber(const char* key) {
    return take(key, &Json::number, false);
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
        m_unread.clear();
    return isNamed;
}

void TableEntry::reject(std::string reason) {
    if (!m_error)
        m_error = Error{std::move(reason)};
}

Result<> TableEntry::status() const {
    if (m_error)
        return std::unexpected(*m_error);
    if (!m_unread.empty())
        return fail(R"("{}" is not a field of this entry)", m_unread.front());
    return {};
}

Result<> readTableFile(const QString& path, std::string_view format, const std::function<void(TableEntry&)>& read) {
    const auto entries = entriesOf(path, format);
    if (!entries)
        return failIn(path.toStdString(), entries.error());
    for (std::size_t index = 0; index < entries->size(); ++index) {
        TableEntry entry((*entries)[index]);
        read(entry);
        if (const auto status = entry.status(); !status)
            return failIn(formatted("{}: entry {}", path.toStdString(), index + 1), status.error());
    }
    return {};
}

} // namespace wadwright
