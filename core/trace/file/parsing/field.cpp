#include "core/trace/file/parsing/field.h"

#include "core/json/json_parser.h"

#include <cmath>
#include <numeric>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace wadwright {
namespace {

constexpr std::size_t maxQuotedLength = 24;

constexpr std::array<std::string_view, 8> essentialKeys{"events", "packed_events", "writes", "matrices",
                                                        "ranges", "first",         "count",  "slots"};

std::string shortened(std::string_view text) {
    return text.size() > maxQuotedLength ? formatted("{}...", text.substr(0, maxQuotedLength)) : std::string(text);
}

std::string asUtf8(std::string_view text) {
    rapidjson::MemoryStream bytes(text.data(), text.size());
    for (unsigned codePoint = 0; bytes.Tell() < text.size();)
        if (!rapidjson::UTF8<>::Decode(bytes, &codePoint))
            return fromLatin1(text);
    return std::string(text);
}

/// Returns the Levenshtein distance.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column)
            diagonal = std::exchange(row[column], std::min({row[column] + 1, row[column - 1] + 1,
                                                            diagonal + (letter == b[column - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

void Field::throwError(std::string_view cause, LineError::Kind kind) const {
    throw LineError{kind, formatted("{} {}", m_parent ? path() : "it", cause)};
}

void Field::expected(std::string_view what) const {
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>, rapidjson::CrtAllocator,
                      rapidjson::kWriteNanAndInfFlag>
        writer(buffer);
    m_value.Accept(writer);
    throwError(formatted("must be {}, not {}", what, shortened(buffer.GetString())));
}

std::string Field::path() const {
    const std::string above = m_parent->m_parent ? m_parent->path() : "";
    return m_key.empty() ? formatted("{}[{}]", above, m_index)
                         : formatted("{}{}{}", above, above.empty() ? "" : ".", m_key);
}

void Field::expectKeys(std::initializer_list<std::string_view> known) const {
    if (!m_value.IsObject())
        expected("an object");
    for (auto member = m_value.MemberBegin(); member < m_value.MemberEnd(); ++member) {
        const std::string_view key(member->name.GetString(), member->name.GetStringLength());
        if (std::ranges::contains(known, key) || m_keys.unknown.size() >= TraceKeys::maxListed)
            continue;
        const auto [entry, isNew] = m_keys.unknown.try_emplace(asUtf8(shortened(key)));
        if (!isNew)
            continue;
        const auto distanceTo = [typed = lowerCased(entry->first)](std::string_view each) {
            return editDistance(typed, each);
        };
        entry->second = std::ranges::min(known, {}, distanceTo);
        if (std::ranges::contains(essentialKeys, entry->second) && distanceTo(entry->second) <= 2 &&
            !find(entry->second))
            m_keys.hasMisspeltKey = true;
    }
}

std::optional<Field> Field::find(std::string_view key) const {
    if (!m_value.IsObject())
        expected("an object");
    const rapidjson::Value* value = findJsonMember(m_value, key);
    return value && !value->IsNull() ? std::optional(Field(*value, *this, key)) : std::nullopt;
}

Field Field::operator[](std::string_view key) const {
    const auto field = find(key);
    if (field)
        return *field;
    const auto misspelt = std::ranges::find_if(
        m_keys.unknown, [&](const auto& entry) { return entry.second == key && find(entry.first); });
    throwError(formatted("has no \"{}\"{}", key,
                         misspelt == m_keys.unknown.end() ? "" : formatted(", but it has \"{}\"", misspelt->first)));
}

std::size_t Field::size() const {
    if (!m_value.IsArray())
        expected("a list");
    return m_value.Size();
}

void Field::requireSize(std::size_t count, std::string_view items) const {
    if (size() != count)
        throwError(formatted("must have {} {}, not {}", count, items, size()));
}

bool Field::flag() const {
    if (!m_value.IsBool())
        expected("true or false");
    return m_value.GetBool();
}

std::string_view Field::text() const {
    if (!m_value.IsString())
        expected("a string");
    return {m_value.GetString(), m_value.GetStringLength()};
}

std::string Field::name() const {
    return asUtf8(text());
}

std::size_t Field::indexAmong(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    std::string choices = "one of";
    for (const std::string_view each : names)
        choices += formatted("{} \"{}\"", each == names.front() ? "" : ",", each);
    expected(choices);
}

std::int64_t Field::integer(std::int64_t lowest, std::int64_t highest) const {
    std::optional<std::int64_t> whole;
    if (m_value.IsInt64())
        whole = m_value.GetInt64();
    else if (const double real = m_value.IsDouble() ? m_value.GetDouble() : NAN;
             std::abs(real) <= maxExactDouble && std::trunc(real) == real)
        whole = static_cast<std::int64_t>(real);
    if (!whole || *whole < lowest || *whole > highest)
        expected(formatted("a whole number from {} to {}", lowest, highest));
    return *whole;
}

TraceId Field::id() const {
    if (m_value.IsUint64())
        return TraceId::ofUnsigned(m_value.GetUint64());
    if (m_value.IsInt64())
        return {m_value.GetInt64()};
    if (!m_value.IsDouble() || !(std::abs(m_value.GetDouble()) <= maxExactDouble))
        expected("a signed or unsigned 64-bit integer");
    return {integer(-maxExactDouble, maxExactDouble)};
}

std::int64_t Field::offset() const {
    constexpr std::int64_t limit = std::int64_t{1} << 61;
    if (m_value.IsInt64() || m_value.IsUint64())
        return std::clamp(m_value.IsInt64() ? m_value.GetInt64() : static_cast<std::int64_t>(m_value.GetUint64()),
                          -limit, limit);
    const double real = m_value.IsDouble() ? m_value.GetDouble() : NAN;
    if (std::trunc(real) != real)
        expected("a whole number");
    return static_cast<std::int64_t>(std::clamp<double>(real, -limit, limit));
}

std::uint32_t Field::offset32() const {
    return static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(offset(), std::numeric_limits<std::int32_t>::min(), maxU32));
}

double Field::number() const {
    if (m_value.IsNull())
        return NAN;
    if (!m_value.IsNumber())
        expected("a number");
    return m_value.GetDouble();
}

void Field::readFloats(std::span<float> floats) const {
    requireSize(floats.size(), "numbers");
    for (std::size_t index = 0; index < floats.size(); ++index)
        floats[index] = static_cast<float>(at(index).number());
}

glm::vec3 Field::point() const {
    std::array<float, 3> floats{};
    readFloats(floats);
    return {floats[0], floats[1], floats[2]};
}

glm::mat4 Field::matrix(MatrixLayout layout) const {
    std::array<float, 16> floats{};
    readFloats(std::span(floats).first(floatCountOf(layout)));
    return matrixFrom(std::as_bytes(std::span(floats)).data(), layout);
}

Label parseLabel(const Field& object, std::string_view key, FrameContext& context) {
    const auto field = object.findVersion2(key);
    return field ? context.labels->labelOf(field->name()) : Label();
}

} // namespace wadwright
