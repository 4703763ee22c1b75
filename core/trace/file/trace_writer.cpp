#include "core/trace/file/trace_writer.h"

#include <glm/gtc/type_ptr.hpp>

#include <charconv>
#include <cmath>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace wadwright {
namespace {

using LineWriter = rapidjson::Writer<rapidjson::StringBuffer>;

template <class Items, class Write>
void writeList(LineWriter& json, const char* key, const Items& items, const Write& write) {
    json.Key(key);
    json.StartArray();
    std::ranges::for_each(items, write);
    json.EndArray();
}

void writeText(LineWriter& json, const char* key, std::string_view text) {
    json.Key(key);
    json.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void writeInteger(LineWriter& json, const char* key, std::int64_t number) {
    json.Key(key);
    json.Int64(number);
}

void writeFloats(LineWriter& json, std::span<const float> numbers) {
    json.StartArray();
    for (const float number : numbers) {
        if (std::isnan(number)) {
            json.Null();
        } else if (std::isinf(number)) {
            json.Double(number < 0 ? -1e39 : 1e39); // JSON has no infinity, but 1e39 overflows a float.
        } else {
            // RapidJSON prints only doubles, which need twice as many digits.
            std::array<char, 32> digits{};
            const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
            json.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()), rapidjson::kNumberType);
        }
    }
    json.EndArray();
}

void writePoint(LineWriter& json, glm::vec3 point) {
    writeFloats(json, std::array{point.x, point.y, point.z});
}

void writeEvent(LineWriter& json, const GameEvent& event, std::span<const std::string> modelNames) {
    json.StartObject();
    writeText(json, "op", eventNames[static_cast<std::size_t>(event.op)]);
    if (!event.endsAll())
        writeInteger(json, "id", event.id);
    if (event.op == EventKind::Spawn) {
        writeText(json, "model", modelNames[event.model]);
        writeText(json, "kind", instanceKindNames[static_cast<std::size_t>(event.kind)]);
    }
    if (event.op == EventKind::Spawn || event.op == EventKind::Move) {
        json.Key("at");
        writePoint(json, event.at);
    }
    json.EndObject();
}

void writeRun(LineWriter& json, const MatrixRun& run) {
    json.StartObject();
    writeInteger(json, "first", run.first);
    writeList(json, "matrices", run.matrices,
              [&](const glm::mat4& matrix) { writeFloats(json, {glm::value_ptr(matrix), 16}); });
    json.EndObject();
}

void writeRange(LineWriter& json, const ModelRange& range, std::span<const std::string> modelNames) {
    json.StartObject();
    writeText(json, "model", modelNames[range.model]);
    writeInteger(json, "first", range.run.first);
    writeInteger(json, "count", range.run.count);
    json.EndObject();
}

template <class Write>
std::string objectLine(const Write& writeMembers) {
    rapidjson::StringBuffer line;
    LineWriter json(line);
    json.StartObject();
    writeMembers(json);
    json.EndObject();
    line.Put('\n');
    return {line.GetString(), line.GetSize()};
}

} // namespace

std::string traceLineOf(const TraceHeader& header) {
    return objectLine([&](LineWriter& json) {
        writeText(json, "format", traceFormatName);
        writeInteger(json, "version", traceVersion);
        writeText(json, "up", upAxisNames[static_cast<std::size_t>(header.up)]);
        if (!header.map.empty())
            writeText(json, "map", header.map);
        if (header.bounds)
            writeList(json, "bounds", std::array{header.bounds->low, header.bounds->high},
                      [&](glm::vec3 corner) { writePoint(json, corner); });
    });
}

std::string traceLineOf(const FrameRecord& frame, std::span<const std::string> modelNames) {
    return objectLine([&](LineWriter& json) {
        writeInteger(json, "frame", frame.number);
        if (!frame.events.empty())
            writeList(json, "events", frame.events,
                      [&](const GameEvent& event) { writeEvent(json, event, modelNames); });
        if (frame.count)
            writeInteger(json, "count", *frame.count);
        if (!frame.writes.empty())
            writeList(json, "writes", frame.writes, [&](const MatrixRun& run) { writeRun(json, run); });
        if (frame.ranges)
            writeList(json, "ranges", *frame.ranges,
                      [&](const ModelRange& range) { writeRange(json, range, modelNames); });
    });
}

} // namespace wadwright
