#pragma once

#include "core/instance/layout.h"
#include "core/instance/record/buffer_settings.h"
#include "core/instance/record/label.h"

namespace wadwright {

/// Stands for the model of a draw or a fault that has none.
inline constexpr ModelId noModel = ~ModelId{0};

/// The elements that a draw reads. The numbers of a faulty engine may be negative or huge, but their sum fits in 64
/// bits.
struct ElementRange {
    BufferId buffer = 0;
    std::int64_t first = 0;
    std::int64_t count = 0;

    [[nodiscard]] std::int64_t end() const { return first + count; }
    [[nodiscard]] bool fitsIn(std::uint32_t size) const {
        return count == 0 || (first >= 0 && count > 0 && end() <= size);
    }
    /// Returns the part that lies in a buffer of this size.
    [[nodiscard]] Range within(std::uint32_t size) const {
        const std::int64_t start = std::clamp<std::int64_t>(first, 0, size);
        return {static_cast<std::uint32_t>(start),
                static_cast<std::uint32_t>(std::clamp<std::int64_t>(end(), start, size) - start)};
    }
    friend auto operator<=>(const ElementRange&, const ElementRange&) = default;
};

/// Reads a 32-bit offset from a list as the engine most likely meant it: the upper half of the values is negative.
[[nodiscard]] constexpr std::int64_t signedOffset(std::uint32_t offset) {
    return static_cast<std::int32_t>(offset);
}

/// The bone palettes of a skinned draw.
struct Palettes {
    BufferId buffer = 0;
    std::uint32_t jointCount = 0;
    std::vector<std::uint32_t> firsts; ///< The first joint of each drawn instance.
};

struct DrawCall {
    enum class Instancing : std::uint8_t { None, Range, List };

    ModelId model = noModel;
    InstanceKind kind = InstanceKind::Static;
    Instancing instancing = Instancing::None;
    ElementRange instances;           ///< For a list, `first` is 0 and `count` is the length of the list.
    std::vector<std::uint32_t> slots; ///< Only a list uses this.
    Label pass;                       ///< This is empty for the main pass.
    Label mesh;
    Label source;
    std::optional<glm::mat4> parent;
    std::optional<ElementRange> vertices;
    std::optional<ElementRange> indices;
    std::optional<Palettes> joints;
    std::optional<std::uint32_t> triangles; ///< The triangles of one instance, if the engine gave them.
    std::optional<float> gpuMilliseconds;

    [[nodiscard]] bool isInstanced() const { return instancing != Instancing::None; }
    [[nodiscard]] std::uint64_t instanceCount() const {
        return isInstanced() ? static_cast<std::uint64_t>(std::max<std::int64_t>(instances.count, 0)) : 1;
    }
    /// Returns the slot of one of the draw's instances.
    [[nodiscard]] std::int64_t slotAt(std::size_t index) const {
        return instancing == Instancing::List ? signedOffset(slots[index])
                                              : instances.first + static_cast<std::int64_t>(index);
    }
    /// Returns the triangles of all instances, or nothing if the draw tells nothing of its geometry.
    [[nodiscard]] std::optional<std::uint64_t> triangleTotal() const;
};

/// Returns one instanced draw for each row of an offsets table.
[[nodiscard]] std::vector<DrawCall> drawsOf(std::span<const ModelRange> ranges);

} // namespace wadwright
