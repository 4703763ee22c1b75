#pragma once

#include "core/inspect/frame.h"

namespace wadwright {

/// A named field of a buffer element, such as a vertex's position. It holds one or more numbers of one type.
struct ElementField {
    /// `Row` is a table row in a LevelVertex: a row number in the low bits, and optional flags in the high bits.
    enum class Type { Float, Unsigned, Hex, Row };

    std::string_view name;
    std::uint32_t offset = 0; ///< The offset within the element, in bytes.
    std::uint32_t count = 1;  ///< How many numbers the field has. Each takes four bytes.
    Type type = Type::Float;

    /// Formats the field's value. Floats use the fewest digits that round-trip. The text is empty if `element` is too
    /// short.
    [[nodiscard]] std::string textIn(std::span<const std::byte> element) const;
};

/// Returns the fields of the buffer's elements. Together they cover a whole element.
[[nodiscard]] std::span<const ElementField> fieldsOf(BufferKind buffer);
[[nodiscard]] const ElementField& fieldAt(BufferKind buffer, std::uint32_t byte);

/// Describes what an element belongs to, such as "linedef 12, front upper" or "imp 17". The text is empty if the
/// element is not live.
[[nodiscard]] std::string ownerText(const Frame& frame, BufferKind buffer, std::uint32_t element);

} // namespace wadwright
