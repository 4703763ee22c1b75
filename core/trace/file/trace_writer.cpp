#include "core/trace/file/trace_writer.h"

#include "core/trace/file/line_writer.h"

#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace wadwright {
namespace {

void writePoint(LineWriter& json, glm::vec3 point) {
    json.floats(std::array{point.x, point.y, point.z});
}

void writeMatrix(LineWriter& json, const glm::mat4& matrix) {
    json.floats({glm::value_ptr(matrix), 16});
}

/// Writes the members of the entries in a frame's lists.
struct EntryWriter {
    LineWriter& json;
    std::span<const BufferSettings> buffers;
    std::span<const std::string> modelNames;

    void writeBuffer(BufferId buffer) const {
        if (buffer != 0)
            json.key("buffer").text(buffers[buffer].name);
    }

    void writeRange(std::int64_t first, std::int64_t count) const {
        json.key("first").integer(first);
        json.key("count").integer(count);
    }

    void writeOffsets(const char* key, std::span<const std::uint32_t> offsets) const {
        json.key(key).list(offsets, [this](std::uint32_t offset) { json.integer(offset); });
    }

    void operator()(const GameEvent& event) const {
        json.key("op").text(eventNames[static_cast<std::size_t>(event.op)]);
        if (!event.endsAll())
            json.key("id").id(event.traceId());
        if (event.op == EventKind::Spawn) {
            json.key("model").text(modelNames[event.model]);
            json.key("kind").text(instanceKindNames[static_cast<std::size_t>(event.kind)]);
        }
        if (event.hasTransform())
            writePoint(json.key("at"), event.at);
        if (const auto& rotation = event.rotation)
            json.key("rotation").floats(std::array{rotation->x, rotation->y, rotation->z, rotation->w});
        if (event.scale)
            writePoint(json.key("scale"), *event.scale);
        json.label("source", event.source);
    }

    void operator()(const VertexAttribute& attribute) const {
        json.key("name").text(attribute.name);
        json.key("type").text(componentTypeNames[std::to_underlying(attribute.type)]);
        json.key("count").integer(attribute.count);
        json.key("offset").integer(attribute.offset);
    }

    void operator()(const BufferDeclaration& declaration) const {
        const BufferSettings& settings = declaration.settings;
        json.key("name").text(settings.name);
        json.key("kind").text(bufferKindNames[std::to_underlying(settings.kind)]);
        if (declaration.count)
            json.key("count").integer(*declaration.count);
        json.key("stride").integer(settings.stride);
        json.key("staged").flag(settings.isStaged);
        if (settings.kind == BufferKind::Instance || settings.kind == BufferKind::Joint)
            json.key("layout").text(matrixLayoutNames[std::to_underlying(settings.layout)]);
        json.objects("attributes", settings.attributes, *this);
        if (settings.restartIndex)
            json.key("restart").integer(*settings.restartIndex);
    }

    void operator()(const HeapOperation& operation) const {
        using enum HeapOperation::Kind;
        json.key("op").text(heapOperationNames[std::to_underlying(operation.op)]);
        writeBuffer(operation.buffer);
        if (operation.op != Fail)
            json.key("id").id(operation.id);
        if (operation.op == Alloc || operation.op == Move)
            json.key("first").integer(operation.first);
        if (operation.op == Alloc || operation.op == Fail)
            json.key("count").integer(operation.count);
        if (operation.entity)
            json.key("entity").id(*operation.entity);
        if (operation.madeIn)
            json.key("frame").integer(*operation.madeIn);
        json.label("label", operation.label);
        json.label("source", operation.source);
    }

    void operator()(const MatrixRun& run) const {
        writeBuffer(run.buffer);
        run.slots.empty() ? json.key("first").integer(run.first) : writeOffsets("slots", run.slots);
        if (run.matrices.empty()) {
            json.key("count").integer(run.unrecordedCount);
        } else if (run.setsOnlyTranslations) {
            json.key("layout").text("translation");
            json.key("matrices").list(run.matrices, [this](const glm::mat4& matrix) { writePoint(json, matrix[3]); });
        } else {
            if (buffers[run.buffer].layout != MatrixLayout::Mat4)
                json.key("layout").text("mat4");
            json.key("matrices").list(run.matrices, [this](const glm::mat4& matrix) { writeMatrix(json, matrix); });
        }
        json.label("source", run.source);
    }

    void operator()(const ElementWrite& write) const {
        const BufferSettings& settings = buffers[write.buffer];
        writeBuffer(write.buffer);
        json.key("first").integer(write.range.first);
        const auto elements =
            std::views::iota(std::size_t{0}, std::size_t{write.range.count}) |
            std::views::transform([&](std::size_t index) { return &write.bytes[index * settings.storedBytes()]; });
        if (write.bytes.empty()) {
            json.key("count").integer(write.range.count);
        } else if (settings.kind == BufferKind::Index) {
            json.key("values").list(elements, [this](const std::byte* index) {
                json.integer(static_cast<std::int64_t>(readComponent(index, ComponentType::U32)));
            });
        } else if (settings.kind == BufferKind::Joint) {
            json.key("matrices").list(elements, [&](const std::byte* joint) {
                std::array<float, 16> floats{};
                std::memcpy(floats.data(), joint, settings.storedBytes());
                json.floats(std::span(floats).first(floatCountOf(settings.layout)));
            });
        } else {
            constexpr std::string_view hexDigits = "0123456789abcdef";
            std::string digits;
            for (const std::byte byte : write.bytes)
                digits += {hexDigits[std::to_integer<std::size_t>(byte) / 16],
                           hexDigits[std::to_integer<std::size_t>(byte) % 16]};
            json.key("hex").text(digits);
        }
        json.label("source", write.source);
    }

    void operator()(const Upload& upload) const {
        writeBuffer(upload.buffer);
        writeRange(upload.range.first, upload.range.count);
        json.label("source", upload.source);
    }

    void operator()(const DrawCall& draw) const {
        if (draw.model != noModel)
            json.key("model").text(modelNames[draw.model]);
        writeBuffer(draw.instances.buffer);
        if (draw.instancing == DrawCall::Instancing::Range)
            writeRange(draw.instances.first, draw.instances.count);
        else if (draw.isInstanced())
            writeOffsets("slots", draw.slots);
        json.label("pass", draw.pass);
        json.label("mesh", draw.mesh);
        if (draw.parent)
            writeMatrix(json.key("parent"), *draw.parent);
        for (const auto& [key, range] : {std::pair{"vertices", draw.vertices}, {"indices", draw.indices}})
            if (range)
                json.key(key).object([&] {
                    writeBuffer(range->buffer);
                    writeRange(range->first, range->count);
                });
        if (draw.joints)
            json.key("joints").object([&] {
                writeBuffer(draw.joints->buffer);
                json.key("count").integer(draw.joints->jointCount);
                writeOffsets("firsts", draw.joints->firsts);
            });
        if (draw.triangles)
            json.key("triangles").integer(*draw.triangles);
        if (draw.gpuMilliseconds)
            json.key("gpu_ms").number(*draw.gpuMilliseconds);
        json.label("source", draw.source);
    }
};

} // namespace

std::string traceLineOf(const TraceHeader& header) {
    LineWriter json;
    json.key("format").text(traceFormatName);
    json.key("version").integer(header.version);
    json.key("up").text(upAxisNames[static_cast<std::size_t>(header.up)]);
    if (!header.map.empty())
        json.key("map").text(header.map);
    if (header.bounds)
        json.key("bounds").list(std::array{header.bounds->low, header.bounds->high},
                                [&](glm::vec3 corner) { writePoint(json, corner); });
    if (header.match.tolerance)
        json.key("tolerance").number(*header.match.tolerance);
    if (header.match.isInterpolated)
        json.key("interpolated").flag(true);
    if (header.culls)
        json.key("culling").flag(true);
    return json.finish();
}

std::string TraceWriter::lineOf(const FrameRecord& frame, std::span<const std::string> modelNames) {
    for (const BufferDeclaration& declaration : frame.buffers) {
        m_buffers.resize(std::max<std::size_t>(m_buffers.size(), std::size_t{declaration.buffer} + 1));
        m_buffers[declaration.buffer] = declaration.settings;
    }
    LineWriter json;
    const EntryWriter entries{json, m_buffers, modelNames};
    const auto writeEntry = [&](const auto& entry) { json.object([&] { entries(entry); }); };
    json.key("frame").integer(frame.number);
    json.label("label", frame.label);
    if (!frame.errors.empty())
        json.key("errors").list(frame.errors, [&](const std::string& error) { json.text(error); });
    json.objects("events", frame.events, entries);
    if (frame.count)
        json.key("count").integer(*frame.count);
    json.objects("buffers", frame.buffers, entries);
    json.objects("heap", frame.heap, entries);
    const std::size_t runCount = frame.writes.size();
    json.objects("writes", std::views::iota(std::size_t{0}, runCount + frame.elementWrites.size()),
                 [&](std::size_t index) {
                     index < runCount ? entries(frame.writes[index]) : entries(frame.elementWrites[index - runCount]);
                 });
    json.objects("uploads", frame.uploads, entries);
    if (frame.view)
        writeMatrix(json.key("view"), *frame.view);
    if (frame.draws)
        json.key("ranges").list(*frame.draws, writeEntry);
    else if (frame.ranges)
        json.key("ranges").list(drawsOf(*frame.ranges), writeEntry);
    return json.finish();
}

} // namespace wadwright
