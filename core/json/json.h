#pragma once

#include "core/base/error.h"

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <rapidjson/fwd.h>
#include <vector>

namespace wadwright {

/// A JSON value, which RapidJSON parses and prints. It is safe to read a value as the wrong type: the result is empty.
/// Objects keep the order of their keys, and 64-bit integers stay exact. Copies share their data until one is changed.
class Json {
public:
    /// Makes a null value.
    Json();
    Json(bool flag);
    template <std::integral Integer>
    Json(Integer number) : Json(static_cast<std::int64_t>(number)) {}
    Json(std::int64_t number);
    Json(std::uint64_t number);
    /// NaN and infinity become null, since JSON has neither.
    Json(double number);
    /// The float is printed in its shortest form: 0.1, and not 0.10000000149.
    Json(float number);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    template <class Item>
    Json(const std::optional<Item>& value) : Json(value ? Json(*value) : Json()) {}

    [[nodiscard]] static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
    [[nodiscard]] static Json array();
    template <class Items>
    [[nodiscard]] static Json array(const Items& items) {
        Json list = array();
        for (const auto& item : items)
            list.append(item);
        return list;
    }

    /// An error gives the line and the column.
    [[nodiscard]] static Result<Json> parse(const std::string& text);
    /// Prints the value with one member on each line. An array of numbers stays on one line.
    [[nodiscard]] std::string print() const;

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] bool isArray() const;
    [[nodiscard]] bool isObject() const;
    [[nodiscard]] std::optional<bool> flag() const;
    [[nodiscard]] std::optional<double> number() const;
    /// Returns a number that is whole and fits in an int, however it is written.
    [[nodiscard]] std::optional<int> integer() const;
    [[nodiscard]] std::optional<std::string> text() const;
    [[nodiscard]] std::vector<Json> items() const;
    /// Returns the number of an array's items.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Returns a member, or a null value if it is missing.
    [[nodiscard]] Json operator[](std::string_view key) const;

    /// Replaces a member, or adds it at the end. A value that is not an object first becomes an empty one.
    void set(std::string_view key, const Json& value);
    void remove(std::string_view key);
    /// A value that is not an array first becomes an empty one.
    void append(const Json& item);

private:
    using Value = rapidjson::GenericValue<rapidjson::UTF8<char>, rapidjson::CrtAllocator>;

    /// Returns a value inside this one, which keeps this one's data alive.
    [[nodiscard]] Json part(Value& value) const;
    /// Returns the value for changing, after copying it if it is shared.
    Value& detach();

    std::shared_ptr<Value> m_value;
};

} // namespace wadwright
