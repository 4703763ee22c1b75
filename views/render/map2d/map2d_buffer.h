#pragma once

#include "core/base/box.h"
#include "core/buffer/range_allocator.h"
#include "core/buffer/tracked_buffer.h"
#include "views/render/map2d/map2d_shapes.h"

#include <QVarLengthArray>

#include <ranges>
#include <variant>

namespace wadwright {

/// The part of the 2D view that some shapes cover, at any zoom.
struct Map2dRegion {
    Box2 box;
    double margin = 0; ///< The shapes reach this many logical pixels beyond `box`.

    void add(const Map2dRegion& other);
    /// Returns the covered area in map units. `scale` is in logical pixels per map unit.
    [[nodiscard]] Box2 areaAt(double scale) const;
};

/// Holds the shapes of one layer of the 2D view in the form that the GPU draws them. The shapes belong to numbered
/// items, such as the linedefs of a map. Replacing the shapes of one item takes the same time on a map of any size, and
/// only the triangles and strokes that differ are uploaded and drawn again.
class Map2dBuffer {
public:
    /// Shapes that have the same `drawOrder` (see `set`), type and image. Unused elements are zero, and draw nothing.
    struct Batch {
        std::variant<TrackedBuffer<FillVertex>, TrackedBuffer<Stroke>, TrackedBuffer<TexturedVertex>> elements;
        QImage picture; ///< This is null unless the elements are textured.
        RangeAllocator allocator;
        std::vector<Map2dRegion> blocks; ///< The region that each block of consecutive elements has ever covered.

        [[nodiscard]] BufferView view() const;
        /// Returns ranges of elements that include every shape that touches `area`.
        [[nodiscard]] std::vector<Range> rangesIn(const Box2& area, double scale) const;
    };

    Map2dBuffer();
    Map2dBuffer(const Map2dBuffer&) = delete;
    Map2dBuffer& operator=(const Map2dBuffer&) = delete;

    /// Replaces the item's shapes. Items with a higher `drawOrder` are drawn over those with a lower one.
    void set(std::uint32_t item, const Map2dShapes& shapes, int drawOrder = 0);
    void clear();

    /// Returns the batches in drawing order.
    [[nodiscard]] auto batches() const { return m_batches | std::views::values; }
    /// Returns the region whose picture has changed since the last call.
    [[nodiscard]] Map2dRegion takeDirtyRegion() { return std::exchange(m_dirtyRegion, {}); }

private:
    /// The key is the `drawOrder`, the type of the elements and the picture's cache key.
    using Batches = std::map<std::tuple<int, std::size_t, qint64>, Batch>;
    struct Slot {
        Batches::iterator batch;
        Range range;
    };
    using Slots = QVarLengthArray<Slot, 1>;

    /// Stores the elements. If one of the `reusable` slots fits them exactly, it is removed from that list and used.
    template <class Element>
    Slot store(std::span<const Element> elements, const QImage& picture, int drawOrder, Slots& reusable);
    template <class Element>
    void write(Batch& batch, std::uint32_t first, std::span<const Element> elements);
    void release(const Slot& slot);

    Batches m_batches;
    std::vector<Slots> m_slots; ///< This is indexed by item.
    Map2dRegion m_dirtyRegion;
};

} // namespace wadwright
