#include "core/json/json.h"

#include "core/json/json_parser.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace wadwright {
namespace {

/// This allocator has no state. With it, each value owns its memory.
rapidjson::CrtAllocator heap;

rapidjson::SizeType lengthOf(std::string_view text) {
    return static_cast<rapidjson::SizeType>(text.size());
}

bool isWholeInt(double number) {
    return number >= std::numeric_limits<int>::min() && number <= std::numeric_limits<int>::max() &&
           std::trunc(number) == number;
}

double withShortestDigits(float number) {
    const std::string digits = formatted("{}", number);
    double wide = 0;
    std::from_chars(digits.data(), std::to_address(digits.end()), wide);
    return wide;
}

/// Uses RapidJSON's one-line layout for an array until a string or an object turns up in it.
struct IndentingWriter : rapidjson::PrettyWriter<rapidjson::StringBuffer> {
    using PrettyWriter::PrettyWriter;

    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
    bool StartArray() {
        const bool written = PrettyWriter::StartArray();
        SetFormatOptions(rapidjson::kFormatSingleLineArray);
        return written;
    }
    bool StartObject() { return SetFormatOptions(rapidjson::kFormatDefault).StartObject(); }
    bool EndObject(rapidjson::SizeType count) { return SetFormatOptions(rapidjson::kFormatDefault).EndObject(count); }
    bool String(const char* text, rapidjson::SizeType length, bool copy) {
        return SetFormatOptions(rapidjson::kFormatDefault).String(text, length, copy);
    }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
};

} // namespace

Json::Json() : m_value(std::make_shared<Value>()) {}

Json::Json(bool flag) : m_value(std::make_shared<Value>(flag)) {}

Json::Json(std::int64_t number) : m_value(std::make_shared<Value>(number)) {}

Json::Json(std::uint64_t number) : m_value(std::make_shared<Value>(number)) {}

Json::Json(double number) : Json() {
    if (isWholeInt(number))
        m_value->SetInt(static_cast<int>(number));
    else if (std::isfinite(number))
        m_value->SetDouble(number);
}

Json::Json(float number) : Json(withShortestDigits(number)) {}

Json::Json(std::string_view text)
    : m_value(std::make_shared<Value>(text.empty() ? "" : text.data(), lengthOf(text), heap)) {}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json result;
    result.m_value->SetObject();
    for (const auto& [key, value] : members)
        result.set(key, value);
    return result;
}

Json Json::array() {
    Json result;
    result.m_value->SetArray();
    return result;
}

Result<Json> Json::parse(const std::string& text) {
    JsonDocument<rapidjson::CrtAllocator> document;
    if (const auto parsed = document.parse(text); !parsed) {
        const std::size_t offset = parsed.error().offset;
        const std::string_view before = std::string_view(text).substr(0, offset);
        const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
        return fail("line {}, column {}: this is not plain JSON ({})", std::ranges::count(before, '\n') + 1,
                    std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter) + 1,
                    text[before.size()] == '/' ? "it cannot have comments" : parsed.error().cause);
    }
    Json result;
    result.m_value->Swap(document);
    return result;
}

std::string Json::print() const {
    rapidjson::StringBuffer buffer;
    IndentingWriter writer(buffer);
    writer.SetIndent(' ', 2);
    m_value->Accept(writer);
    return std::string(buffer.GetString(), buffer.GetSize()) + '\n';
}

bool Json::isNull() const {
    return m_value->IsNull();
}

bool Json::isArray() const {
    return m_value->IsArray();
}

bool Json::isObject() const {
    return m_value->IsObject();
}

std::optional<bool> Json::flag() const {
    return m_value->IsBool() ? std::optional(m_value->GetBool()) : std::nullopt;
}

std::optional<double> Json::number() const {
    return m_value->IsNumber() ? std::optional(m_value->GetDouble()) : std::nullopt;
}

std::optional<int> Json::integer() const {
    const std::optional<double> real = number();
    return real && isWholeInt(*real) ? std::optional(static_cast<int>(*real)) : std::nullopt;
}

std::optional<std::string> Json::text() const {
    if (!m_value->IsString())
        return std::nullopt;
    return std::string(m_value->GetString(), m_value->GetStringLength());
}

std::vector<Json> Json::items() const {
    std::vector<Json> all;
    all.reserve(size());
    for (rapidjson::SizeType index = 0; index < size(); ++index)
        all.push_back(part((*m_value)[index]));
    return all;
}

std::size_t Json::size() const {
    return isArray() ? m_value->Size() : 0;
}

std::vector<std::string> Json::keys() const {
    std::vector<std::string> all;
    if (isObject())
        for (auto member = m_value->MemberBegin(); member < m_value->MemberEnd(); ++member)
            all.emplace_back(member->name.GetString(), member->name.GetStringLength());
    return all;
}

Json Json::operator[](std::string_view key) const {
    Value* member = isObject() ? findJsonMember(*m_value, key) : nullptr;
    return member ? part(*member) : Json();
}

void Json::set(std::string_view key, const Json& value) {
    Value copy(*value.m_value, heap);
    Value& members = isObject() ? detach() : detach().SetObject();
    if (Value* old = findJsonMember(members, key))
        old->Swap(copy);
    else
        members.AddMember(*Json(key).m_value, copy, heap);
}

void Json::remove(std::string_view key) {
    while (isObject() && findJsonMember(*m_value, key))
        detach().EraseMember(*Json(key).m_value);
}

void Json::append(const Json& item) {
    Value copy(*item.m_value, heap);
    (isArray() ? detach() : detach().SetArray()).PushBack(copy, heap);
}

Json Json::part(Value& value) const {
    Json result = *this;
    result.m_value = {m_value, &value};
    return result;
}

Json::Value& Json::detach() {
    if (m_value.use_count() > 1)
        m_value = std::make_shared<Value>(*m_value, heap);
    return *m_value;
}

} // namespace wadwright
