#include "core/trace/file/parsing/frame_parts.h"

#include <cmath>

namespace wadwright {
namespace {

ElementRange parseElementRange(const Field& field, const FrameContext& context, BufferKind kind) {
    field.expectKeys({"buffer", "first", "count"});
    const auto first = field.find("first");
    return {parseBuffer(field, context, kind), first ? first->offset() : 0, field["count"].offset()};
}

Palettes parsePalettes(const Field& field, FrameContext& context) {
    field.expectKeys({"buffer", "count", "firsts"});
    return {parseBuffer(field, context, BufferKind::Joint), field["count"].offset32(),
            parseOffsets(field["firsts"], context)};
}

} // namespace

DrawCall parseDraw(const Field& field, FrameContext& context) {
    field.expectKeys({"model", "first", "count", "slots", "buffer", "pass", "mesh", "parent", "vertices", "indices",
                      "joints", "triangles", "gpu_ms", "source"});
    DrawCall draw{.instances = {parseBuffer(field, context, BufferKind::Instance)},
                  .pass = parseLabel(field, "pass", context),
                  .source = parseLabel(field, "source", context)};
    if (draw.pass.text() == "main")
        draw.pass = {};
    if (const auto mesh = field.findVersion2("mesh"))
        draw.mesh = context.labels->labelOf(mesh->isNumber() ? mesh->id().text() : mesh->name());

    if (const auto slots = field.findVersion2("slots")) {
        draw.instancing = DrawCall::Instancing::List;
        draw.slots = parseOffsets(*slots, context);
        draw.instances.count = std::ssize(draw.slots);
    } else if (field.find("first") || field.find("count")) {
        draw.instancing = DrawCall::Instancing::Range;
        draw.instances.first = field["first"].offset();
        draw.instances.count = field["count"].offset();
    }
    if (draw.isInstanced() || field.find("model")) {
        draw.model = context.models.idOf(field["model"].name());
        draw.kind = context.models.kinds[draw.model];
    }

    if (const auto parent = field.findVersion2("parent"))
        if (const glm::mat4 matrix = parent->matrix(); matrix != glm::mat4(1))
            draw.parent = matrix;
    if (const auto vertices = field.findVersion2("vertices"))
        draw.vertices = parseElementRange(*vertices, context, BufferKind::Vertex);
    if (const auto indices = field.findVersion2("indices"))
        draw.indices = parseElementRange(*indices, context, BufferKind::Index);
    if (const auto joints = field.findVersion2("joints")) {
        draw.joints = parsePalettes(*joints, context);
        draw.kind = InstanceKind::Skinned;
    }
    if (const auto triangles = field.findVersion2("triangles"))
        draw.triangles = triangles->unsignedUpTo(Field::maxU32);
    if (const auto time = field.findVersion2("gpu_ms"); time && std::isfinite(static_cast<float>(time->number())))
        draw.gpuMilliseconds = static_cast<float>(time->number());
    return draw;
}

} // namespace wadwright
