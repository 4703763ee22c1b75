#include "core/trace/file/parsing/frame_parts.h"

#include <glm/matrix.hpp>

#include <charconv>
#include <cstring>

namespace wadwright {
namespace {

/// Reads a write's `stride` and `order` keys, and the elements in its dump.
struct DumpedElements {
    DumpedElements(const Field& field, FrameContext& context, DumpReader::Elements wanted) : elements(wanted) {
        constexpr std::array<std::string_view, 2> orders{"column", "row"};
        if (const auto stride = field.find("stride"))
            elements.stride = static_cast<std::uint32_t>(stride->integer(elements.size, DumpReader::maxStride));
        if (const auto order = field.find("order"))
            isRowMajor = order->choice<int>(orders) == 1;
        bytes = parseDump(field, context, elements);
    }

    [[nodiscard]] const std::byte* at(std::size_t index) const { return &bytes[index * elements.stride]; }

    DumpReader::Elements elements;
    bool isRowMajor = false;
    std::vector<std::byte> bytes;
};

MatrixRun parseMatrixRun(const Field& field, BufferId buffer, FrameContext& context) {
    const BufferSettings& settings = context.buffers.settings[buffer];
    const auto ownLayout = field.findVersion2("layout");
    const MatrixLayout layout = ownLayout ? ownLayout->choice<MatrixLayout>(matrixLayoutNames) : settings.layout;
    MatrixRun run{.buffer = buffer,
                  .source = parseLabel(field, "source", context),
                  .setsOnlyTranslations = layout == MatrixLayout::Translation};
    const auto slots = field.findVersion2("slots");
    if (slots)
        run.slots = parseOffsets(*slots, context);
    else
        run.first = field["first"].offset32();

    const auto matrices = field.find("matrices");
    const bool countsSlots = slots && !field.find("count");
    if (matrices) {
        run.matrices = matrices->list([layout](const Field& matrix) { return matrix.matrix(layout); });
    } else if (field.find("file")) {
        const std::uint32_t size = 4 * floatCountOf(layout);
        const DumpedElements dump(
            field, context,
            {countsSlots ? static_cast<std::uint32_t>(run.slots.size()) : field["count"].unsignedUpTo(maxTraceSlots),
             size, ownLayout ? size : settings.stride, "matrices", sizeof(glm::mat4)});
        run.matrices.reserve(dump.elements.count);
        for (std::size_t index = 0; index < dump.elements.count; ++index) {
            const glm::mat4 matrix = matrixFrom(dump.at(index), layout);
            run.matrices.push_back(dump.isRowMajor && layout == MatrixLayout::Mat4 ? glm::transpose(matrix) : matrix);
        }
    } else if (slots || field.find("count")) {
        run.unrecordedCount = countsSlots ? static_cast<std::uint32_t>(run.slots.size()) : field["count"].offset32();
    } else {
        field.throwError(R"(has none of "matrices", "file" and "count")");
    }
    if (slots && run.slots.size() != run.size())
        field.throwError(formatted("has {} slots for {} matrices", run.slots.size(), run.size()));
    return run;
}

std::vector<std::byte> parseJoints(const Field& list, const BufferSettings& settings) {
    const std::size_t floatCount = floatCountOf(settings.layout);
    std::vector<float> floats;
    list.forEach([&](const Field& joint) {
        floats.resize(floats.size() + floatCount);
        joint.readFloats(std::span(floats).last(floatCount));
    });
    const auto bytes = std::as_bytes(std::span(floats));
    return {bytes.begin(), bytes.end()};
}

std::vector<std::byte> parseIndices(const Field& list) {
    const std::vector<std::uint32_t> indices = list.list([](const Field& index) { return index.offset32(); });
    const auto bytes = std::as_bytes(std::span(indices));
    return {bytes.begin(), bytes.end()};
}

std::vector<std::byte> parseVertexValues(const Field& list, const BufferSettings& settings, FrameContext& context) {
    std::size_t components = 0;
    for (const VertexAttribute& attribute : settings.attributes)
        components += attribute.count;
    if (components == 0)
        list.throwError(formatted(R"(needs the "attributes" of the buffer "{}")", settings.name));
    if (list.size() % components != 0)
        list.throwError(
            formatted("must have {} numbers for each vertex, but it has {} in all", components, list.size()));
    if (!context.dumps.spend(list.size() / components * settings.stride))
        list.throwError("takes more than 1 GiB with the buffer's stride");
    std::vector<std::byte> bytes(list.size() / components * settings.stride);
    for (std::size_t index = 0, vertex = 0; index < list.size(); vertex += settings.stride)
        for (const auto& [name, type, count, offset] : settings.attributes)
            for (std::size_t component = 0; component < count; ++component)
                writeComponent(&bytes[vertex + offset + component * byteSizeOf(type)], type, list.at(index++).number());
    return bytes;
}

std::vector<std::byte> parseHex(const Field& field, const BufferSettings& settings) {
    const std::string_view digits = field.text();
    if (settings.stride == 0)
        field.throwError(formatted(R"(needs the "stride" of the buffer "{}")", settings.name));
    if (digits.size() % (std::size_t{2} * settings.stride) != 0)
        field.throwError(
            formatted("must have {} digits for each vertex, but it has {} in all", 2 * settings.stride, digits.size()));
    std::vector<std::byte> bytes(digits.size() / 2);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const char* const pair = &digits[2 * index];
        std::uint8_t value = 0;
        if (std::from_chars(pair, pair + 2, value, 16).ptr != pair + 2)
            field.expected("hexadecimal digits");
        bytes[index] = std::byte{value};
    }
    return bytes;
}

std::vector<std::byte> parseDumpedElements(const Field& field, const BufferSettings& settings, FrameContext& context) {
    const std::uint32_t stored = settings.storedBytes();
    const std::uint32_t size = std::min(stored, settings.stride);
    const DumpedElements dump(
        field, context,
        {field["count"].unsignedUpTo(Field::maxU32), size, settings.stride, settings.elementName(2), stored});
    std::vector<std::byte> bytes(std::size_t{dump.elements.count} * stored);
    for (std::size_t index = 0; index < dump.elements.count; ++index) {
        if (dump.isRowMajor && settings.kind == BufferKind::Joint && settings.layout == MatrixLayout::Mat4) {
            const glm::mat4 matrix = glm::transpose(matrixFrom(dump.at(index), settings.layout));
            std::memcpy(&bytes[index * stored], &matrix, size);
        } else {
            std::memcpy(&bytes[index * stored], dump.at(index), size);
        }
    }
    return bytes;
}

ElementWrite parseElementWrite(const Field& field, BufferId buffer, FrameContext& context) {
    const BufferSettings& settings = context.buffers.settings[buffer];
    ElementWrite write{
        .buffer = buffer, .range = {field["first"].offset32()}, .source = parseLabel(field, "source", context)};
    const auto contents = [&](std::string_view key, BufferKind kind) {
        return settings.kind == kind ? field.find(key) : std::nullopt;
    };
    if (const auto joints = contents("matrices", BufferKind::Joint)) {
        write.bytes = parseJoints(*joints, settings);
    } else if (const auto indices = contents("values", BufferKind::Index)) {
        write.bytes = parseIndices(*indices);
    } else if (const auto values = contents("values", BufferKind::Vertex)) {
        write.bytes = parseVertexValues(*values, settings, context);
    } else if (const auto hex = contents("hex", BufferKind::Vertex)) {
        write.bytes = parseHex(*hex, settings);
    } else if (field.find("file") && settings.stride > 0) {
        write.bytes = parseDumpedElements(field, settings, context);
    } else {
        if (!field.find("count"))
            field.throwError(formatted(R"(has none of "{}", "file" and "count")",
                                       settings.kind == BufferKind::Joint ? "matrices" : "values"));
        write.range.count = field["count"].offset32();
        return write;
    }
    write.range.count = static_cast<std::uint32_t>(write.bytes.size() / settings.storedBytes());
    return write;
}

} // namespace

void parseWrite(const Field& field, FrameContext& context, FrameRecord& frame) {
    field.expectKeys({"first", "matrices", "buffer", "count", "file", "offset", "stride", "order", "slots", "layout",
                      "values", "hex", "source"});
    const BufferId buffer = parseBuffer(field, context);
    if (context.buffers.settings[buffer].kind == BufferKind::Instance)
        frame.writes.push_back(parseMatrixRun(field, buffer, context));
    else
        frame.elementWrites.push_back(parseElementWrite(field, buffer, context));
}

} // namespace wadwright
