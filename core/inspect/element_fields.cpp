#include "core/inspect/element_fields.h"

#include "core/base/text.h"
#include "core/batch/surface.h"
#include "core/inspect/model_instance.h"

#include <algorithm>

namespace wadwright {
namespace {

using enum ComponentType;
using enum ElementField::Format;

std::vector<ElementField> fieldsOfLayout(MatrixLayout layout) {
    switch (layout) {
    case MatrixLayout::Mat3x4: return {{{"row 0", F32, 4, 0}}, {{"row 1", F32, 4, 16}}, {{"row 2", F32, 4, 32}}};
    case MatrixLayout::Mat4x3:
        return {
            {{"translation", F32, 3, 36}}, {{"x axis", F32, 3, 0}}, {{"y axis", F32, 3, 12}}, {{"z axis", F32, 3, 24}}};
    case MatrixLayout::Trs: return {{{"translation", F32, 3, 0}}, {{"rotation", F32, 4, 12}}, {{"scale", F32, 3, 28}}};
    default:
        return {
            {{"translation", F32, 4, 48}}, {{"x axis", F32, 4, 0}}, {{"y axis", F32, 4, 16}}, {{"z axis", F32, 4, 32}}};
    }
}

} // namespace

std::string ElementField::textIn(std::span<const std::byte> element) const {
    std::string text;
    for (std::size_t offset = attribute.offset; attribute.end() <= element.size() && offset < attribute.end();
         offset += byteSizeOf(attribute.type)) {
        const double value = readComponent(&element[offset], attribute.type);
        text += text.empty() ? "" : ", ";
        if (attribute.type == F32 || attribute.type == F16) {
            text += formatted("{}", static_cast<float>(value));
            continue;
        }
        const auto whole = static_cast<std::int64_t>(value);
        const std::int64_t flags = format == Row ? whole >> rowBits << rowBits : 0;
        text += format == Hex ? formatted("{:#x}", whole)
                : flags == 0  ? std::to_string(whole)
                              : formatted("{} + {:#x}", whole - flags, flags);
    }
    return text;
}

std::vector<ElementField> fieldsOfSceneBuffer(BufferId buffer) {
    if (buffer == sceneBuffer::vertices)
        return {{{"position", F32, 3, offsetof(LevelVertex, position)}},
                {{"uv", F32, 2, offsetof(LevelVertex, uv)}},
                {{"material", U32, 1, offsetof(LevelVertex, material)}, Row},
                {{"sector", U32, 1, offsetof(LevelVertex, sector)}, Row},
                {{"style", U32, 1, offsetof(LevelVertex, style)}, Hex}};
    if (buffer == sceneBuffer::drawList)
        return {{{"slot", U32, 1, offsetof(ModelInstance, slot)}},
                {{"pose", U32, 1, offsetof(ModelInstance, firstJoint)}},
                {{"previous pose", U32, 1, offsetof(ModelInstance, fadingJoint)}},
                {{"fade", F32, 1, offsetof(ModelInstance, fade)}},
                {{"light", F32, 1, offsetof(ModelInstance, light)}},
                {{"mark", U32, 1, offsetof(ModelInstance, mark)}},
                {{"colour", U32, 1, offsetof(ModelInstance, colour)}, Hex}};
    return fieldsOf(settingsOfSceneBuffer(buffer));
}

BufferSettings settingsOfSceneBuffer(BufferId buffer) {
    if (buffer == sceneBuffer::matrices)
        return {};
    if (buffer == sceneBuffer::indices)
        return {"indices", BufferKind::Index, sizeof(std::uint32_t)};
    if (buffer == sceneBuffer::joints)
        return {"joints", BufferKind::Joint, 4 * floatCountOf(MatrixLayout::Mat3x4), MatrixLayout::Mat3x4};
    BufferSettings settings = buffer == sceneBuffer::vertices
                                  ? BufferSettings{"vertices", BufferKind::Vertex, sizeof(LevelVertex)}
                                  : BufferSettings{"draw list", BufferKind::Vertex, sizeof(ModelInstance)};
    for (const ElementField& field : fieldsOfSceneBuffer(buffer))
        settings.attributes.push_back(field.attribute);
    return settings;
}

std::vector<ElementField> fieldsOf(const BufferSettings& settings) {
    if (settings.kind == BufferKind::Index)
        return {{{"index", U32}}};
    if (settings.kind != BufferKind::Vertex)
        return fieldsOfLayout(settings.kind == BufferKind::Joint ? settings.layout : MatrixLayout::Mat4);
    std::vector<ElementField> fields;
    fields.reserve(settings.attributes.size());
    for (const VertexAttribute& attribute : settings.attributes)
        fields.push_back({attribute});
    // Without attributes, the first bytes are shown as words.
    constexpr std::uint32_t maxBytes = 64;
    for (std::uint32_t offset = 0; settings.attributes.empty() && offset < std::min(settings.stride, maxBytes);
         offset += 4) {
        const std::uint32_t size = std::min(settings.stride - offset, 4U);
        fields.push_back(
            {{formatted("bytes {}–{}", offset, offset + size - 1), size == 4 ? U32 : U8, size == 4 ? 1 : size, offset},
             Hex});
    }
    return fields;
}

} // namespace wadwright
