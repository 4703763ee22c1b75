#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wadwright {

/// Buffers are numbered in the order of their declarations. Buffer 0 is the instance buffer that always exists.
using BufferId = std::uint32_t;

enum class BufferKind : std::uint8_t { Instance, Vertex, Index, Joint };

/// How a transform is stored; see docs/trace-format.md. Only a write can have the layout `Translation`.
enum class MatrixLayout : std::uint8_t { Mat4, Mat3x4, Mat4x3, Trs, Translation };

[[nodiscard]] constexpr std::uint32_t floatCountOf(MatrixLayout layout) {
    return std::array{16U, 12U, 12U, 10U, 3U}[static_cast<std::size_t>(layout)];
}

/// Converts a transform's floats, which need not be aligned, to a column-major matrix.
[[nodiscard]] glm::mat4 matrixFrom(const std::byte* floats, MatrixLayout layout);

enum class ComponentType : std::uint8_t { F32, F16, U32, I32, U16, I16, U8, I8 };

[[nodiscard]] constexpr std::uint32_t byteSizeOf(ComponentType type) {
    return std::array{4U, 2U, 4U, 4U, 2U, 2U, 1U, 1U}[static_cast<std::size_t>(type)];
}

[[nodiscard]] double readComponent(const std::byte* bytes, ComponentType type);
/// An integer wraps around if the value does not fit.
void writeComponent(std::byte* bytes, ComponentType type, double value);

struct VertexAttribute {
    std::string name;
    ComponentType type = ComponentType::F32;
    std::uint32_t count = 1;  ///< The number of components.
    std::uint32_t offset = 0; ///< The offset within the vertex, in bytes.

    [[nodiscard]] std::uint32_t end() const { return offset + count * byteSizeOf(type); }
    friend bool operator==(const VertexAttribute&, const VertexAttribute&) = default;
};

struct BufferSettings {
    std::string name = "instances";
    BufferKind kind = BufferKind::Instance;
    /// The size of an element on the GPU, in bytes. It is 0 for vertices of unknown size.
    std::uint32_t stride = sizeof(glm::mat4);
    MatrixLayout layout = MatrixLayout::Mat4;
    bool isStaged = false; ///< Whether a write reaches the draws only through an upload.
    std::vector<VertexAttribute> attributes;
    std::optional<std::uint32_t> restartIndex;

    /// Returns the size of an element in an ElementWrite. An index always has 32 bits there, and a joint has no
    /// padding.
    [[nodiscard]] std::uint32_t storedBytes() const {
        return kind == BufferKind::Vertex ? stride : kind == BufferKind::Index ? 4 : 4 * floatCountOf(layout);
    }
    /// Returns "slot", "vertex", "index" or "joint", or the plural if `count` is not 1.
    [[nodiscard]] std::string_view elementName(std::uint64_t count = 1) const;
    /// Describes some elements, such as "vertex 8" or "vertices 8 to 15".
    [[nodiscard]] std::string describe(std::int64_t first, std::int64_t count) const;

    friend bool operator==(const BufferSettings&, const BufferSettings&) = default;
};

} // namespace wadwright
