#include "views/render/map2d/map2d_buffer.h"

namespace wadwright {
namespace {

/// This is a multiple of three, so that no triangle spans two blocks.
constexpr std::uint32_t elementsPerBlock = 192;
constexpr Map2dRegion everywhere{{glm::dvec2(-1e30), glm::dvec2(1e30)}};

Map2dRegion regionOf(std::span<const Stroke> strokes) {
    const Stroke& stroke = strokes.front();
    return {{glm::min(stroke.from, stroke.to) - stroke.radius, glm::max(stroke.from, stroke.to) + stroke.radius},
            stroke.minRadius};
}

template <class Corner>
Map2dRegion regionOf(std::span<const Corner> triangle) {
    Map2dRegion region;
    for (const Corner& corner : triangle)
        region.box.add(corner.position);
    return region;
}

} // namespace

void Map2dRegion::add(const Map2dRegion& other) {
    box = {glm::min(box.low, other.box.low), glm::max(box.high, other.box.high)};
    margin = std::max(margin, other.margin);
}

Box2 Map2dRegion::areaAt(double scale) const {
    // One more pixel covers the antialiased edge of a stroke.
    const double marginInUnits = (margin + 1) / scale;
    return box.empty() ? box : Box2{box.low - marginInUnits, box.high + marginInUnits};
}

BufferView Map2dBuffer::Batch::view() const {
    return std::visit([](const auto& buffer) { return buffer.view(); }, elements);
}

std::vector<Range> Map2dBuffer::Batch::rangesIn(const Box2& area, double scale) const {
    const std::uint32_t end = allocator.usedSpan().end();
    std::vector<Range> ranges;
    for (std::uint32_t first = 0; first < end; first += elementsPerBlock) {
        const Box2 block = blocks[first / elementsPerBlock].areaAt(scale);
        if (glm::all(glm::lessThanEqual(glm::max(block.low, area.low), glm::min(block.high, area.high))))
            ranges.push_back(clipped({first, elementsPerBlock}, end));
    }
    return mergeRanges(std::move(ranges), 0);
}

Map2dBuffer::Map2dBuffer() : m_dirtyRegion(everywhere) {}

template <class Element>
void Map2dBuffer::write(Batch& batch, std::uint32_t first, std::span<const Element> elements) {
    constexpr std::uint32_t elementsPerShape = std::same_as<Element, Stroke> ? 1 : 3;
    constexpr std::array<Element, elementsPerShape> unused{};
    auto& buffer = std::get<TrackedBuffer<Element>>(batch.elements);
    for (std::uint32_t offset = 0; offset < elements.size(); offset += elementsPerShape) {
        const Range range{first + offset, elementsPerShape};
        const std::span<const Element> before = buffer.read(range);
        const std::span<const Element> after = elements.subspan(offset, elementsPerShape);
        if (std::ranges::equal(before, after))
            continue;
        if (!std::ranges::equal(before, unused))
            m_dirtyRegion.add(regionOf(before));
        if (!std::ranges::equal(after, unused)) {
            const Map2dRegion region = regionOf(after);
            m_dirtyRegion.add(region);
            batch.blocks[range.first / elementsPerBlock].add(region);
        }
        std::ranges::copy(after, buffer.write(range).begin());
    }
}

template <class Element>
Map2dBuffer::Slot Map2dBuffer::store(std::span<const Element> elements, const QImage& picture, int drawOrder,
                                     Slots& reusable) {
    constexpr std::size_t type = std::same_as<Element, FillVertex> ? 0 : std::same_as<Element, Stroke> ? 1 : 2;
    const auto [found, isNew] = m_batches.try_emplace({drawOrder, type, picture.cacheKey()});
    Batch& batch = found->second;
    if (isNew) {
        batch.elements.template emplace<type>();
        batch.picture = picture;
    }
    Slot slot{found};
    const auto* sameSizeSlot = std::ranges::find_if(std::as_const(reusable), [&](const Slot& old) {
        return old.batch == slot.batch && old.range.count == elements.size();
    });
    if (sameSizeSlot != reusable.cend()) {
        slot.range = sameSizeSlot->range;
        reusable.erase(sameSizeSlot);
    } else {
        slot.range = batch.allocator.allocateOrGrow(static_cast<std::uint32_t>(elements.size()), 0);
        std::get<type>(batch.elements).grow(batch.allocator.capacity());
        batch.blocks.resize(batch.allocator.capacity() / elementsPerBlock + 1);
    }
    write(batch, slot.range.first, elements);
    return slot;
}

void Map2dBuffer::release(const Slot& slot) {
    Batch& batch = slot.batch->second;
    std::visit(
        [&]<class Element>(const TrackedBuffer<Element>&) {
            write<Element>(batch, slot.range.first, std::vector<Element>(slot.range.count));
        },
        batch.elements);
    batch.allocator.release(slot.range.first);
    if (batch.allocator.used() == 0)
        m_batches.erase(slot.batch);
}

void Map2dBuffer::set(std::uint32_t item, const Map2dShapes& shapes, int drawOrder) {
    if (item >= m_slots.size())
        m_slots.resize(std::size_t{item} + 1);
    Slots& current = m_slots[item];
    Slots old = std::exchange(current, {});
    if (!shapes.fills.empty())
        current.push_back(store<FillVertex>(shapes.fills, {}, drawOrder, old));
    if (!shapes.strokes.empty())
        current.push_back(store<Stroke>(shapes.strokes, {}, drawOrder, old));
    for (const TexturedRun& run : shapes.pictures)
        if (!run.vertices.empty())
            current.push_back(store<TexturedVertex>(run.vertices, run.picture, drawOrder, old));
    for (const Slot& slot : old)
        release(slot);
}

void Map2dBuffer::clear() {
    m_slots.clear();
    m_batches.clear();
    m_dirtyRegion = everywhere;
}

} // namespace wadwright
