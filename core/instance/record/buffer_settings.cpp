#include "core/instance/record/buffer_settings.h"

#include "core/base/text.h"

#include <glm/gtc/packing.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>
#include <cstring>
#include <utility>

namespace wadwright {
namespace {

template <class Number>
Number numberAt(const std::byte* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

} // namespace

glm::mat4 matrixFrom(const std::byte* floats, MatrixLayout layout) {
    std::array<float, 16> n{};
    std::memcpy(n.data(), floats, sizeof(float) * floatCountOf(layout));
    switch (layout) {
    case MatrixLayout::Mat4: return glm::make_mat4(n.data());
    case MatrixLayout::Mat3x4: n[15] = 1; return glm::transpose(glm::make_mat4(n.data()));
    case MatrixLayout::Mat4x3: return {glm::make_mat4x3(n.data())};
    case MatrixLayout::Translation: return {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {n[0], n[1], n[2], 1}};
    case MatrixLayout::Trs: break;
    }
    const glm::mat3 axes = glm::mat3_cast(glm::quat(n[6], n[3], n[4], n[5]));
    return {{axes[0] * n[7], 0}, {axes[1] * n[8], 0}, {axes[2] * n[9], 0}, {n[0], n[1], n[2], 1}};
}

double readComponent(const std::byte* bytes, ComponentType type) {
    switch (type) {
    case ComponentType::F32: return numberAt<float>(bytes);
    case ComponentType::F16: return glm::unpackHalf1x16(numberAt<std::uint16_t>(bytes));
    case ComponentType::U32: return numberAt<std::uint32_t>(bytes);
    case ComponentType::I32: return numberAt<std::int32_t>(bytes);
    case ComponentType::U16: return numberAt<std::uint16_t>(bytes);
    case ComponentType::I16: return numberAt<std::int16_t>(bytes);
    case ComponentType::U8: return numberAt<std::uint8_t>(bytes);
    case ComponentType::I8: return numberAt<std::int8_t>(bytes);
    }
    std::unreachable();
}

void writeComponent(std::byte* bytes, ComponentType type, double value) {
    const std::int64_t bits = type == ComponentType::F32   ? glm::floatBitsToUint(static_cast<float>(value))
                              : type == ComponentType::F16 ? glm::packHalf1x16(static_cast<float>(value))
                                                           : std::llround(value);
    std::memcpy(bytes, &bits, byteSizeOf(type));
}

std::string_view BufferSettings::elementName(std::uint64_t count) const {
    constexpr std::array<std::array<std::string_view, 2>, 4> names{
        {{"slot", "slots"}, {"vertex", "vertices"}, {"index", "indices"}, {"joint", "joints"}}};
    return names[static_cast<std::size_t>(kind)][count == 1 ? 0 : 1];
}

std::string BufferSettings::describe(std::int64_t first, std::int64_t count) const {
    return count == 1 ? formatted("{} {}", elementName(), first)
                      : formatted("{} {} to {}", elementName(2), first, first + count - 1);
}

} // namespace wadwright
