#include "core/trace/file/line_writer.h"

#include <array>
#include <charconv>
#include <cmath>

namespace wadwright {

std::string LineWriter::finish() {
    m_json.EndObject();
    m_line.Put('\n');
    return {m_line.GetString(), m_line.GetSize()};
}

LineWriter& LineWriter::key(const char* name) {
    m_json.Key(name);
    return *this;
}

void LineWriter::id(TraceId value) {
    value.isUnsigned ? m_json.Uint64(static_cast<std::uint64_t>(value.bits)) : m_json.Int64(value.bits);
}

void LineWriter::number(float value) {
    if (std::isnan(value)) {
        m_json.Null();
    } else if (std::isinf(value)) {
        m_json.Double(value < 0 ? -1e39 : 1e39); // JSON has no infinity, but 1e39 overflows a float.
    } else {
        // RapidJSON prints only doubles, which need twice as many digits.
        std::array<char, 32> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        m_json.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()), rapidjson::kNumberType);
    }
}

void LineWriter::floats(std::span<const float> values) {
    list(values, [this](float value) { number(value); });
}

void LineWriter::label(const char* name, Label value) {
    if (!value.empty())
        key(name).text(value.text());
}

} // namespace wadwright
