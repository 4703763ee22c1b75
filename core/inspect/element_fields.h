#pragma once

#include "core/instance/record/buffer_settings.h"

namespace wadwright {

/// The ids of the buffers that Wadwright's own renderer draws from. The draw list is not recorded.
namespace sceneBuffer {
inline constexpr BufferId matrices = 0;
inline constexpr BufferId vertices = 1;
inline constexpr BufferId indices = 2;
inline constexpr BufferId joints = 3;
inline constexpr BufferId drawList = 4;
inline constexpr BufferId count = 5;
} // namespace sceneBuffer

/// A named field of a buffer element, such as a vertex's position. It holds one or more numbers of one type.
struct ElementField {
    /// `Row` is a table row in a LevelVertex: a row number in the low bits, and optional flags in the high bits.
    enum class Format { Plain, Hex, Row };

    VertexAttribute attribute;
    Format format = Format::Plain;

    /// Formats the field's value. Floats use the fewest digits that round-trip. The text is empty if `element` is too
    /// short.
    [[nodiscard]] std::string textIn(std::span<const std::byte> element) const;
    friend bool operator==(const ElementField&, const ElementField&) = default;
};

/// Returns the name, kind, stride and attributes of one of Wadwright's own buffers.
[[nodiscard]] BufferSettings settingsOfSceneBuffer(BufferId buffer);
/// Returns the fields of one of Wadwright's own buffers. Together they cover a whole element.
[[nodiscard]] std::vector<ElementField> fieldsOfSceneBuffer(BufferId buffer);
/// Returns the fields of a recorded buffer. An instance has those of a 4×4 matrix, whatever its layout.
[[nodiscard]] std::vector<ElementField> fieldsOf(const BufferSettings& settings);

} // namespace wadwright
