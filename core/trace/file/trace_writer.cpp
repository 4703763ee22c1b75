#include "core/trace/file/trace_writer.h"

#include "core/base/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <charconv>
#include <cmath>

namespace wadwright {
namespace {

template <class Items, class Append>
void appendList(std::string& line, const Items& items, const Append& append) {
    line += '[';
    for (const char* separator = ""; const auto& item : items) {
        line += separator;
        append(item);
        separator = ",";
    }
    line += ']';
}

void appendNumbers(std::string& line, std::span<const float> numbers) {
    appendList(line, numbers, [&](float number) {
        std::array<char, 32> digits{};
        if (std::isnan(number))
            line += "null";
        else if (std::isinf(number))
            line += number < 0 ? "-1e39" : "1e39"; // JSON has no infinity, but 1e39 overflows a float.
        else
            line.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    });
}

void appendPoint(std::string& line, glm::vec3 point) {
    appendNumbers(line, std::array{point.x, point.y, point.z});
}

std::string inQuotes(std::string_view text) {
    std::string result = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            result += {'\\', letter};
        else if (static_cast<unsigned char>(letter) < ' ')
            result += formatted("\\u{:04x}", int{letter});
        else
            result += letter;
    }
    return result + '"';
}

void appendEvent(std::string& line, const GameEvent& event, std::span<const std::string> modelNames) {
    line += formatted(R"({{"op":"{}")", eventNames[static_cast<std::size_t>(event.op)]);
    if (!event.endsAll())
        line += formatted(R"(,"id":{})", event.id);
    if (event.op == EventKind::Spawn)
        line += formatted(R"(,"model":{},"kind":"{}")", inQuotes(modelNames[event.model]),
                          instanceKindNames[static_cast<std::size_t>(event.kind)]);
    if (event.op == EventKind::Spawn || event.op == EventKind::Move) {
        line += R"(,"at":)";
        appendPoint(line, event.at);
    }
    line += '}';
}

void appendWrite(std::string& line, const MatrixRun& run) {
    line += formatted(R"({{"first":{},"matrices":)", run.first);
    appendList(line, run.matrices, [&](const glm::mat4& matrix) { appendNumbers(line, {glm::value_ptr(matrix), 16}); });
    line += '}';
}

} // namespace

std::string traceLineOf(const TraceHeader& header) {
    std::string line = formatted(R"({{"format":"{}","version":{},"up":"{}")", traceFormatName, traceVersion,
                                 upAxisNames[static_cast<std::size_t>(header.up)]);
    if (!header.map.empty())
        line += R"(,"map":)" + inQuotes(header.map);
    if (header.bounds) {
        line += R"(,"bounds":)";
        appendList(line, std::array{header.bounds->low, header.bounds->high},
                   [&](glm::vec3 corner) { appendPoint(line, corner); });
    }
    return line + "}\n";
}

std::string traceLineOf(const FrameRecord& frame, std::span<const std::string> modelNames) {
    std::string line = formatted(R"({{"frame":{})", frame.number);
    if (!frame.events.empty()) {
        line += R"(,"events":)";
        appendList(line, frame.events, [&](const GameEvent& event) { appendEvent(line, event, modelNames); });
    }
    if (frame.count)
        line += formatted(R"(,"count":{})", *frame.count);
    if (!frame.writes.empty()) {
        line += R"(,"writes":)";
        appendList(line, frame.writes, [&](const MatrixRun& run) { appendWrite(line, run); });
    }
    if (frame.ranges) {
        line += R"(,"ranges":)";
        appendList(line, *frame.ranges, [&](const ModelRange& range) {
            line += formatted(R"({{"model":{},"first":{},"count":{}}})", inQuotes(modelNames[range.model]),
                              range.run.first, range.run.count);
        });
    }
    line += "}\n";
    return line;
}

} // namespace wadwright
