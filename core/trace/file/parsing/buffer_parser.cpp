#include "core/trace/file/parsing/frame_parts.h"

#include <cstring>

namespace wadwright {
namespace {

std::vector<VertexAttribute> parseAttributes(const Field& list) {
    constexpr std::size_t maxAttributes = 64;
    if (list.size() > maxAttributes)
        list.throwError(formatted("has more than {} attributes", maxAttributes));
    std::uint32_t end = 0;
    return list.list([&](const Field& field) {
        field.expectKeys({"name", "type", "count", "offset"});
        VertexAttribute attribute{.name = field["name"].name(), .offset = end};
        if (const auto type = field.find("type"))
            attribute.type = type->choice<ComponentType>(componentTypeNames);
        if (const auto count = field.find("count"))
            attribute.count = static_cast<std::uint32_t>(count->integer(1, 16));
        if (const auto offset = field.find("offset"))
            attribute.offset = offset->unsignedUpTo(DumpReader::maxStride);
        end = attribute.end();
        return attribute;
    });
}

/// Returns the smallest stride that holds an element.
std::uint32_t minStrideOf(const BufferSettings& settings) {
    if (settings.kind != BufferKind::Vertex)
        return settings.kind == BufferKind::Index ? 1 : settings.storedBytes();
    return settings.attributes.empty() ? 0 : std::ranges::max(settings.attributes, {}, &VertexAttribute::end).end();
}

} // namespace

BufferId parseBuffer(const Field& object, const FrameContext& context, std::optional<BufferKind> kind) {
    const auto name = object.findVersion2("buffer");
    const auto found = name ? context.buffers.ids.find(name->name()) : context.buffers.ids.end();
    if (name && found == context.buffers.ids.end())
        name->expected(R"(the name of a buffer that "buffers" has declared)");
    const BufferId id = name ? found->second : 0;
    if (const BufferSettings& settings = context.buffers.settings[id]; settings.kind != kind.value_or(settings.kind))
        object.throwError(formatted("needs a buffer of the kind \"{}\", but \"{}\" is of the kind \"{}\"",
                                    bufferKindNames[std::to_underlying(*kind)], settings.name,
                                    bufferKindNames[std::to_underlying(settings.kind)]));
    return id;
}

BufferDeclaration parseDeclaration(const Field& field, FrameContext& context) {
    field.expectKeys({"name", "kind", "count", "stride", "layout", "staged", "attributes", "restart", "source"});
    auto& [allSettings, ids] = context.buffers;
    const std::string name = field["name"].name();
    const auto existing = ids.find(name);
    const bool isNew = existing == ids.end();
    if (isNew && allSettings.size() >= maxTraceBuffers)
        field.throwError(formatted("declares more than {} buffers", maxTraceBuffers));
    BufferDeclaration declaration{isNew ? static_cast<BufferId>(allSettings.size()) : existing->second};
    BufferSettings& settings = declaration.settings;
    settings = isNew ? BufferSettings{name, field["kind"].choice<BufferKind>(bufferKindNames)}
                     : allSettings[declaration.buffer];
    if (const auto kind = field.find("kind"); kind && kind->choice<BufferKind>(bufferKindNames) != settings.kind)
        kind->throwError(formatted("cannot change, and \"{}\" is of the kind \"{}\"", name,
                                   bufferKindNames[std::to_underlying(settings.kind)]));
    if (const auto count = field.find("count"))
        declaration.count = count->unsignedUpTo(settings.kind == BufferKind::Instance ? maxTraceSlots : Field::maxU32);

    const bool hadDefaultStride = isNew || settings.stride == minStrideOf(settings);
    if (const auto layout = field.find("layout");
        layout && (settings.kind == BufferKind::Instance || settings.kind == BufferKind::Joint))
        settings.layout = layout->choice<MatrixLayout>(
            std::span(matrixLayoutNames).first(std::to_underlying(MatrixLayout::Translation)));
    if (const auto attributes = field.find("attributes"); attributes && settings.kind == BufferKind::Vertex)
        settings.attributes = parseAttributes(*attributes);
    if (const auto stride = field.find("stride")) {
        settings.stride = static_cast<std::uint32_t>(stride->integer(minStrideOf(settings), DumpReader::maxStride));
        if (settings.kind == BufferKind::Index && settings.stride != 1 && settings.stride != 2 && settings.stride != 4)
            stride->expected("1, 2 or 4");
    } else if (settings.kind == BufferKind::Index) {
        settings.stride = isNew ? 4 : settings.stride;
    } else {
        settings.stride = std::max(minStrideOf(settings), hadDefaultStride ? 0 : settings.stride);
    }
    if (const auto staged = field.find("staged"))
        settings.isStaged = staged->flag();
    if (const auto restart = field.find("restart"))
        settings.restartIndex = restart->unsignedUpTo(Field::maxU32);

    allSettings.resize(allSettings.size() + (isNew ? 1 : 0));
    allSettings[declaration.buffer] = settings;
    ids[name] = declaration.buffer;
    return declaration;
}

HeapOperation parseHeapOperation(const Field& field, FrameContext& context) {
    using enum HeapOperation::Kind;
    field.expectKeys({"op", "buffer", "id", "first", "count", "entity", "label", "frame", "source"});
    HeapOperation operation{.op = field["op"].choice<HeapOperation::Kind>(heapOperationNames),
                            .buffer = parseBuffer(field, context),
                            .label = parseLabel(field, "label", context),
                            .source = parseLabel(field, "source", context)};
    if (operation.op != Fail)
        operation.id = field["id"].id();
    if (operation.op == Alloc || operation.op == Move)
        operation.first = field["first"].offset();
    if (operation.op == Alloc || operation.op == Fail)
        operation.count = field["count"].offset() < 0 ? field["count"].offset32() : field["count"].offset();
    if (const auto entity = field.find("entity"))
        operation.entity = entity->id();
    if (const auto frame = field.find("frame"))
        operation.madeIn = frame->integer(-Field::maxExactDouble, Field::maxExactDouble);
    return operation;
}

Upload parseUpload(const Field& field, FrameContext& context) {
    field.expectKeys({"buffer", "first", "count", "source"});
    return {parseBuffer(field, context),
            {field["first"].offset32(), field["count"].offset32()},
            parseLabel(field, "source", context)};
}

std::vector<std::byte> parseDump(const Field& object, FrameContext& context, DumpReader::Elements elements) {
    const auto offset = object.find("offset");
    auto bytes = context.dumps.read(object["file"].text(),
                                    static_cast<std::uint64_t>(offset ? offset->integer(0, Field::maxExactDouble) : 0),
                                    elements);
    if (!bytes)
        object.throwError("refers to " + bytes.error().message,
                          bytes.error().mayAppearLater ? LineError::Kind::DumpMissing : LineError::Kind::WrongContent);
    return std::move(*bytes);
}

std::vector<std::uint32_t> parseOffsets(const Field& field, FrameContext& context) {
    if (!field.isObject())
        return field.list([](const Field& offset) { return offset.offset32(); });
    field.expectKeys({"file", "offset", "count"});
    const std::vector<std::byte> bytes =
        parseDump(field, context, {field["count"].unsignedUpTo(Field::maxU32), 4, 4, "numbers"});
    std::vector<std::uint32_t> offsets(bytes.size() / 4);
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(offsets)).begin());
    return offsets;
}

} // namespace wadwright
