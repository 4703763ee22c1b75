#pragma once

#include "core/instance/record/trace_id.h"
#include "core/trace/file/parsing/line_parser.h"

#include <rapidjson/document.h>

namespace wadwright {

/// A JSON value that knows its path from the root of the line. If the value is missing or has the wrong type, the
/// accessors throw a LineError that includes the path.
class Field {
public:
    static constexpr std::int64_t maxExactDouble = std::int64_t{1} << 53;
    static constexpr std::int64_t maxU32 = std::numeric_limits<std::uint32_t>::max();

    Field(const rapidjson::Value& value, TraceKeys& keys) : m_value(value), m_keys(keys) {}

    [[noreturn]] void throwError(std::string_view cause, LineError::Kind kind = LineError::Kind::WrongContent) const;
    [[noreturn]] void expected(std::string_view what) const;

    /// Notes each key of this object that is not among `known`.
    void expectKeys(std::initializer_list<std::string_view> known) const;
    /// Returns a member of an object. A null value counts as missing.
    [[nodiscard]] std::optional<Field> find(std::string_view key) const;
    /// Works like `find`, for a key that version 1 of the format does not have.
    [[nodiscard]] std::optional<Field> findVersion2(std::string_view key) const {
        return m_keys.ignoresVersion2 ? std::nullopt : find(key);
    }
    [[nodiscard]] Field operator[](std::string_view key) const;

    [[nodiscard]] bool isObject() const { return m_value.IsObject(); }
    [[nodiscard]] bool isNumber() const { return m_value.IsNumber(); }
    [[nodiscard]] std::size_t size() const;
    void requireSize(std::size_t count, std::string_view items) const;
    /// The index must be below size().
    [[nodiscard]] Field at(std::size_t index) const { return {m_value.Begin()[index], *this, {}, index}; }
    void forEach(const auto& visit) const {
        for (std::size_t index = 0, count = size(); index < count; ++index)
            visit(at(index));
    }
    template <class Read>
    [[nodiscard]] auto list(const Read& read) const {
        std::vector<decltype(read(*this))> items;
        items.reserve(size());
        forEach([&](const Field& item) { items.push_back(read(item)); });
        return items;
    }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string_view text() const;
    /// Engines often name things after files, in the file system's encoding. A name that is not valid UTF-8 is read as
    /// Latin-1.
    [[nodiscard]] std::string name() const;
    template <class Enumeration>
    [[nodiscard]] Enumeration choice(std::span<const std::string_view> names) const {
        return static_cast<Enumeration>(indexAmong(names));
    }

    [[nodiscard]] std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
    [[nodiscard]] std::uint32_t unsignedUpTo(std::int64_t highest) const {
        return static_cast<std::uint32_t>(integer(0, highest));
    }
    [[nodiscard]] TraceId id() const;
    /// Reads an offset or a count that the engine computed, and may have got wrong: any whole number is accepted. One
    /// that has wrapped around 64 bits comes out negative.
    [[nodiscard]] std::int64_t offset() const;
    /// Works like `offset`, but a negative number wraps around 32 bits, and one that does not fit becomes the largest.
    [[nodiscard]] std::uint32_t offset32() const;
    [[nodiscard]] double number() const;
    /// Reads a list that has exactly as many numbers as `floats`.
    void readFloats(std::span<float> floats) const;
    [[nodiscard]] glm::vec3 point() const;
    [[nodiscard]] glm::mat4 matrix(MatrixLayout layout = MatrixLayout::Mat4) const;

private:
    Field(const rapidjson::Value& value, const Field& parent, std::string_view key, std::size_t index = 0)
        : m_value(value), m_keys(parent.m_keys), m_parent(&parent), m_key(key), m_index(index) {}

    [[nodiscard]] std::size_t indexAmong(std::span<const std::string_view> names) const;
    [[nodiscard]] std::string path() const;

    const rapidjson::Value& m_value;
    TraceKeys& m_keys;
    const Field* m_parent = nullptr;
    std::string_view m_key; ///< The key is empty for an array item.
    std::size_t m_index = 0;
};

/// Returns the label in an object's member, which is empty if there is no such member.
[[nodiscard]] Label parseLabel(const Field& object, std::string_view key, FrameContext& context);

} // namespace wadwright
