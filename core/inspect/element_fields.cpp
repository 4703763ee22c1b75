#include "core/inspect/element_fields.h"

#include "core/base/text.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/inspect/model_instance.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace wadwright {
namespace {

using enum ElementField::Type;

constexpr std::array<ElementField, 5> vertexFields{{{"position", offsetof(LevelVertex, position), 3},
                                                    {"uv", offsetof(LevelVertex, uv), 2},
                                                    {"material", offsetof(LevelVertex, material), 1, Row},
                                                    {"sector", offsetof(LevelVertex, sector), 1, Row},
                                                    {"style", offsetof(LevelVertex, style), 1, Hex}}};
constexpr std::array<ElementField, 1> indexFields{{{"index", 0, 1, Unsigned}}};
constexpr std::array<ElementField, 4> matrixFields{
    {{"translation", 48, 4}, {"x axis", 0, 4}, {"y axis", 16, 4}, {"z axis", 32, 4}}};
constexpr std::array<ElementField, 3> jointFields{{{"row 0", 0, 4}, {"row 1", 16, 4}, {"row 2", 32, 4}}};
constexpr std::array<ElementField, 7> drawListFields{
    {{"slot", offsetof(ModelInstance, slot), 1, Unsigned},
     {"pose", offsetof(ModelInstance, firstJoint), 1, Unsigned},
     {"previous pose", offsetof(ModelInstance, fadingJoint), 1, Unsigned},
     {"fade", offsetof(ModelInstance, fade)},
     {"light", offsetof(ModelInstance, light)},
     {"mark", offsetof(ModelInstance, mark), 1, Unsigned},
     {"colour", offsetof(ModelInstance, colour), 1, Hex}}};

} // namespace

std::string ElementField::textIn(std::span<const std::byte> element) const {
    std::string text;
    for (std::size_t byteOffset = offset; byteOffset < offset + 4 * count && byteOffset + 4 <= element.size();
         byteOffset += 4) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &element[byteOffset], sizeof bits);
        text += text.empty() ? "" : ", ";
        if (type == Row) {
            const std::uint32_t flags = bits >> rowBits << rowBits;
            text += flags == 0 ? std::to_string(bits) : formatted("{} + {:#x}", bits - flags, flags);
            continue;
        }
        text += type == Float      ? formatted("{}", std::bit_cast<float>(bits))
                : type == Unsigned ? std::to_string(bits)
                                   : formatted("{:#x}", bits);
    }
    return text;
}

std::span<const ElementField> fieldsOf(BufferKind buffer) {
    switch (buffer) {
    case BufferKind::Vertices: return vertexFields;
    case BufferKind::Indices: return indexFields;
    case BufferKind::Matrices: return matrixFields;
    case BufferKind::Joints: return jointFields;
    case BufferKind::DrawList: return drawListFields;
    }
    std::unreachable();
}

const ElementField& fieldAt(BufferKind buffer, std::uint32_t byte) {
    return *std::ranges::find_if(fieldsOf(buffer), [byte](const ElementField& field) {
        return Range{field.offset, 4 * field.count}.contains(byte);
    });
}

std::string ownerText(const Frame& frame, BufferKind buffer, std::uint32_t element) {
    const Span* span = frame[buffer].description->spanAt(element);
    if (!span || span->state != SpanState::Live)
        return {};
    if (buffer == BufferKind::Vertices || buffer == BufferKind::Indices)
        return SurfaceRef::of(span->item).text();
    const auto entity = buffer == BufferKind::Matrices ? frame.entityIn(element) : std::nullopt;
    // With a faulty layout, a slot may hold the matrix of a different model than the one its run belongs to.
    if (const LiveEntity* live = entity && frame.snapshot ? frame.snapshot->entityIn(element) : nullptr)
        return frame.snapshot->nameOf(*live);
    return frame.instances->nameOf(span->owner) + (entity ? formatted(" {}", *entity) : "");
}

} // namespace wadwright
