#include "core/trace/file/parsing/line_parser.h"

#include "core/json/json_parser.h"
#include "core/trace/file/parsing/frame_parts.h"
#include "core/trace/file/parsing/non_finite_floats.h"

namespace wadwright {
namespace {

TraceHeader parseHeader(const Field& line, FrameContext& context) {
    if (const auto format = line.find("format"); !format || format->text() != traceFormatName)
        line.throwError(formatted(R"(is not a trace header, which must have "format":"{}")", traceFormatName));
    line.expectKeys({"format", "version", "bounds", "up", "map", "tolerance", "interpolated", "culling"});
    TraceHeader header{.version = line["version"].unsignedUpTo(Field::maxU32)};
    if (header.version < 1 || header.version > traceVersion)
        line["version"].throwError(
            formatted("is {}, and this program reads versions 1 to {}", header.version, traceVersion));
    context.version = header.version;
    context.labels = header.labels;

    if (const auto up = line.find("up"))
        header.up = up->choice<UpAxis>(upAxisNames);
    if (const auto map = line.find("map"))
        header.map = map->text();
    if (const auto bounds = line.find("bounds")) {
        bounds->requireSize(2, "corners");
        header.bounds = {bounds->at(0).point(), bounds->at(1).point()};
        if (!header.bounds->contains(header.bounds->low))
            bounds->throwError("must be the lowest corner and then the highest");
    }
    if (const auto tolerance = line.findVersion2("tolerance")) {
        header.match.tolerance = tolerance->number();
        if (!std::isfinite(*header.match.tolerance) || *header.match.tolerance < 0)
            tolerance->expected("a distance of 0 or more");
    }
    if (const auto interpolated = line.findVersion2("interpolated"))
        header.match.isInterpolated = interpolated->flag();
    if (const auto culling = line.findVersion2("culling"))
        header.culls = culling->flag();
    return header;
}

FrameRecord parseFrame(const Field& line, FrameContext& context) {
    line.expectKeys({"frame", "label", "errors", "events", "packed_events", "count", "buffers", "heap", "writes",
                     "uploads", "view", "ranges"});
    context.dumps.beginFrame();
    const auto number = line.find("frame");
    FrameRecord frame{number ? number->integer(-Field::maxExactDouble, Field::maxExactDouble) : context.nextNumber};
    frame.label = parseLabel(line, "label", context);
    if (const auto errors = line.findVersion2("errors"))
        frame.errors = errors->list([](const Field& error) { return error.name(); });
    if (const auto events = line.find("events"))
        frame.events = events->list([&](const Field& event) { return parseEvent(event, context); });
    if (const auto packed = line.findVersion2("packed_events"))
        parsePackedEvents(*packed, context, frame.events);
    if (context.parts == TraceParts::Events)
        return frame;

    if (const auto count = line.find("count"))
        frame.count = count->unsignedUpTo(maxTraceSlots);
    if (const auto buffers = line.findVersion2("buffers"))
        frame.buffers = buffers->list([&](const Field& buffer) { return parseDeclaration(buffer, context); });
    if (const auto heap = line.findVersion2("heap"))
        frame.heap = heap->list([&](const Field& operation) { return parseHeapOperation(operation, context); });
    if (const auto writes = line.find("writes"))
        writes->forEach([&](const Field& write) { parseWrite(write, context, frame); });
    if (const auto uploads = line.findVersion2("uploads"))
        frame.uploads = uploads->list([&](const Field& upload) { return parseUpload(upload, context); });
    if (const auto view = line.findVersion2("view"))
        frame.view = view->matrix();
    if (const auto draws = line.find("ranges"))
        frame.draws = std::make_shared<const std::vector<DrawCall>>(
            draws->list([&](const Field& draw) { return parseDraw(draw, context); }));
    return frame;
}

using LineDocument = JsonDocument<rapidjson::Value::AllocatorType>;

std::expected<void, LineError> parseJson(const std::string& line, LineDocument& document) {
    constexpr std::size_t quotedLength = 24;
    return document.parse<rapidjson::kParseNanAndInfFlag>(line).transform_error([&](const JsonSyntaxError& error) {
        if (error.isUnfinished)
            return LineError{LineError::Kind::Unfinished, "the line ends before its JSON value does"};
        const std::string around = line.substr(error.offset - std::min(error.offset, quotedLength / 2), quotedLength);
        return LineError{LineError::Kind::NotJson, formatted("not JSON ({}) near `{}`", error.cause, around)};
    });
}

template <class Parsed>
std::expected<Parsed, LineError> parseLine(std::string_view line, FrameContext& context,
                                           Parsed (*read)(const Field&, FrameContext&)) {
    LineDocument document;
    // NaN and infinity are rare, so they are normalised only if the line fails to parse.
    const auto parsed = parseJson(std::string(line), document).or_else([&](const LineError&) {
        return parseJson(normaliseNonFiniteFloats(line), document);
    });
    const auto tryReading = [&]() -> std::expected<Parsed, LineError> {
        try {
            return parsed.transform([&] { return read(Field(document, context.keys), context); });
        } catch (const LineError& error) {
            return std::unexpected(error);
        }
    };
    auto result = tryReading();
    if (result || result.error().kind != LineError::Kind::WrongContent || context.version > 1 ||
        context.keys.ignoresVersion2)
        return result;

    // Version 1 ignored unknown keys, so a stored trace may use those of version 2 in any way.
    context.keys.ignoresVersion2 = true;
    const TraceBuffers buffers = std::exchange(context.buffers, {});
    if (auto asVersion1 = tryReading()) {
        context.keys.version2Error = result.error().message;
        return asVersion1;
    }
    context.keys.ignoresVersion2 = false;
    context.buffers = buffers;
    return result;
}

} // namespace

ModelId TraceModels::idOf(std::string_view name) {
    const auto [entry, isNew] = ids.try_emplace(std::string(name), static_cast<ModelId>(names.size()));
    if (isNew) {
        names.emplace_back(name);
        kinds.push_back(InstanceKind::Static);
    }
    return entry->second;
}

std::expected<TraceHeader, LineError> parseHeaderLine(std::string_view line, FrameContext& context) {
    return parseLine(line, context, parseHeader);
}

std::expected<FrameRecord, LineError> parseFrameLine(std::string_view line, FrameContext& context) {
    auto frame = parseLine(line, context, parseFrame);
    if (frame)
        context.nextNumber = frame->number + 1;
    return frame;
}

} // namespace wadwright
