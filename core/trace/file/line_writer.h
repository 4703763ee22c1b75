#pragma once

#include "core/instance/record/label.h"
#include "core/instance/record/trace_id.h"

#include <algorithm>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <span>

namespace wadwright {

/// Writes one JSON object on one line. Each value follows a call of `key`, or is an item of a list.
class LineWriter {
public:
    LineWriter() { m_json.StartObject(); }
    /// Returns the line with its line break.
    [[nodiscard]] std::string finish();

    LineWriter& key(const char* name);
    void text(std::string_view value) { m_json.String(value.data(), static_cast<rapidjson::SizeType>(value.size())); }
    void integer(std::int64_t value) { m_json.Int64(value); }
    void id(TraceId value);
    void flag(bool value) { m_json.Bool(value); }
    void number(double value) { m_json.Double(value); }
    void number(float value);
    void floats(std::span<const float> values);
    /// Writes the key and the label, unless the label is empty.
    void label(const char* name, Label value);

    void object(const auto& writeMembers) {
        m_json.StartObject();
        writeMembers();
        m_json.EndObject();
    }
    void list(const auto& items, const auto& write) {
        m_json.StartArray();
        std::ranges::for_each(items, write);
        m_json.EndArray();
    }
    /// Writes the key and a list with an object for each item, unless there are none.
    void objects(const char* name, const auto& items, const auto& writeMembers) {
        if (!items.empty())
            key(name).list(items, [&](const auto& item) { object([&] { writeMembers(item); }); });
    }

private:
    rapidjson::StringBuffer m_line;
    rapidjson::Writer<rapidjson::StringBuffer> m_json{m_line};
};

} // namespace wadwright
