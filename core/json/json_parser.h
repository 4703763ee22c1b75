#pragma once

// Parses JSON text into a RapidJSON document. Most code should use the simpler class Json instead.

#include <expected>
#include <rapidjson/document.h>
#include <string>

namespace wadwright {

struct JsonSyntaxError {
    std::size_t offset = 0;    ///< The position of the error, in bytes.
    bool isUnfinished = false; ///< Whether the text ends before its value does.
    std::string cause;
};

[[nodiscard]] std::string describeJsonError(rapidjson::ParseErrorCode code);

/// A document that limits how deeply values are nested, because RapidJSON parses, copies and prints recursively.
/// Strings are not checked for valid UTF-8.
template <class Allocator>
class JsonDocument : public rapidjson::GenericDocument<rapidjson::UTF8<>, Allocator> {
    using Base = rapidjson::GenericDocument<rapidjson::UTF8<>, Allocator>;

public:
    template <unsigned Flags = rapidjson::kParseNoFlags>
    std::expected<void, JsonSyntaxError> parse(const std::string& text) {
        rapidjson::StringStream stream(text.c_str());
        rapidjson::ParseResult result;
        auto read = [&](Base&) {
            m_depth = 0;
            result = rapidjson::Reader().Parse<Flags | rapidjson::kParseFullPrecisionFlag>(stream, *this);
            return !result.IsError();
        };
        this->Populate(read);
        // RapidJSON takes a zero byte for the end of the text.
        const bool isAtEnd = stream.Tell() == text.size();
        if (!result.IsError() && !isAtEnd)
            result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
        if (result.IsError())
            return std::unexpected(JsonSyntaxError{result.Offset(), isAtEnd, describeJsonError(result.Code())});
        return {};
    }

    // RapidJSON's reader calls these handlers at the start and end of each array and object.
    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
    bool StartArray() { return ++m_depth <= maxDepth && Base::StartArray(); }
    bool StartObject() { return ++m_depth <= maxDepth && Base::StartObject(); }
    bool EndArray(rapidjson::SizeType count) {
        --m_depth;
        return Base::EndArray(count);
    }
    bool EndObject(rapidjson::SizeType count) {
        --m_depth;
        return Base::EndObject(count);
    }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

private:
    static constexpr int maxDepth = 1024;
    int m_depth = 0;
};

/// Returns an object's member, or null if it has none of that name. If a key is repeated, the last one counts.
template <class Value>
[[nodiscard]] Value* findJsonMember(Value& object, std::string_view key) {
    Value* found = nullptr;
    for (auto member = object.MemberBegin(); member < object.MemberEnd(); ++member)
        if (std::string_view(member->name.GetString(), member->name.GetStringLength()) == key)
            found = &member->value;
    return found;
}

} // namespace wadwright
