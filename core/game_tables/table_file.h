#pragma once

#include "core/base/error.h"
#include "core/game/port.h"
#include "core/json/json.h"

#include <QString>

#include <functional>
#include <initializer_list>
#include <optional>

namespace wadwright {

/// One entry of a JSON table file. It remembers its first error, so a parser may read every field and check for errors
/// once. A field is required unless a fallback is given.
class TableEntry {
public:
    explicit TableEntry(Json object) : m_object(std::move(object)), m_unread(m_object.keys()) {}

    std::string text(const char* key, const std::optional<std::string>& fallback = {});
    double number(const char* key, std::optional<double> fallback = {});
    int integer(const char* key, std::optional<int> fallback = {});
    std::optional<double> optionalNumber(const char* key);
    bool flag(const char* key);
    /// Returns an empty list if the field is missing.
    std::vector<std::string> texts(const char* key);
    /// Returns an empty list if the field is missing.
    std::vector<int> integers(const char* key);

    template <class Value>
    Value choice(const char* key, std::initializer_list<std::pair<std::string_view, Value>> choices,
                 std::optional<Value> fallback = {}) {
        if (fallback && m_object[key].isNull())
            return *fallback;
        const std::string word = text(key);
        for (const auto& [name, value] : choices)
            if (name == word)
                return value;
        reject(formatted(R"("{}" cannot be "{}")", key, word));
        return {};
    }

    /// Returns the port in the field "port" and those that build on it, or all ports if that field is missing. The
    /// lists "also" and "except" add and remove ports.
    PortSet ports();

    /// Returns true if the field "games" names this game or is missing. Otherwise the entry's other fields need not be
    /// read.
    bool isFor(Game game);

    void reject(std::string reason);
    /// Returns the first error. A field that was never read counts as an error, since it is most likely misspelt.
    [[nodiscard]] Result<> status() const;

private:
    /// Marks a field as read, and returns its value as `read` gives it.
    template <class Value>
    std::optional<Value> take(const char* key, std::optional<Value> (Json::*read)() const, bool isRequired);
    std::vector<Json> takeList(const char* key);

    Json m_object;
    std::vector<std::string> m_unread;
    std::optional<Error> m_error;
};

/// Checks the file's format name and version, and hands each entry to `read`.
[[nodiscard]] Result<> readTableFile(const QString& path, std::string_view format,
                                     const std::function<void(TableEntry&)>& read);

} // namespace wadwright
