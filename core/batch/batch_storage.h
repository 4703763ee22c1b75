#pragma once

#include "core/buffer/description.h"
#include "core/buffer/range_allocator.h"
#include "core/buffer/tracked_buffer.h"

namespace wadwright {

/// One buffer with two levels of allocation: each batch gets a block, and each surface gets a range within that block.
/// Surface ranges are relative to their block, so they stay valid when the block moves.
template <class Element>
class BatchStorage {
public:
    void reset(std::uint32_t capacity) {
        m_buffer.reset(capacity);
        m_allocator = RangeAllocator(capacity);
        m_blocks.clear();
    }

    /// Grows the batch's block to `capacity` elements, which may move it.
    void reserve(std::uint32_t batch, std::uint32_t capacity) {
        if (batch >= m_blocks.size())
            m_blocks.resize(std::size_t{batch} + 1);
        Block& block = m_blocks[batch];
        if (capacity <= block.ranges.capacity())
            return;
        // Releasing the block first lets it grow into free space on either side.
        if (block.ranges.capacity() > 0)
            m_allocator.release(block.first);
        const Range allocation = m_allocator.allocateOrGrow(capacity, batch);
        m_buffer.grow(m_allocator.capacity());
        if (allocation.first != block.first)
            m_buffer.copy({block.first, block.ranges.usedSpan().end()}, allocation.first);
        block.first = allocation.first;
        block.ranges.grow(capacity);
    }

    /// Returns a range relative to the batch's block. If the block is full, its size is at least doubled.
    [[nodiscard]] Range allocate(std::uint32_t batch, std::uint32_t count, RangeAllocator::Owner surface) {
        if (batch < m_blocks.size())
            if (const auto range = m_blocks[batch].ranges.allocate(count, surface))
                return *range;
        const std::uint32_t capacity = batch < m_blocks.size() ? m_blocks[batch].ranges.capacity() : 0;
        reserve(batch, capacity + std::max(capacity, count));
        return m_blocks[batch].ranges.allocate(count, surface).value();
    }

    /// Releases a surface's range. Releasing the last range of a block also releases the block.
    void release(std::uint32_t batch, Range range) {
        Block& block = m_blocks[batch];
        block.ranges.release(range.first);
        if (block.ranges.used() == 0) {
            m_allocator.release(block.first);
            block = Block{};
        }
    }

    [[nodiscard]] std::uint32_t base(std::uint32_t batch) const { return m_blocks[batch].first; }
    [[nodiscard]] const RangeAllocator& ranges(std::uint32_t batch) const { return m_blocks[batch].ranges; }
    [[nodiscard]] const TrackedBuffer<Element>& buffer() const { return m_buffer; }
    [[nodiscard]] std::span<const Element> read(std::uint32_t batch, Range range) const {
        return m_buffer.read(range.shifted(base(batch)));
    }
    [[nodiscard]] std::span<Element> write(std::uint32_t batch, Range range,
                                           std::source_location source = std::source_location::current()) {
        return m_buffer.write(range.shifted(base(batch)), source);
    }

    /// Describes the buffer's spans. `itemOf` maps the owner that was passed to `allocate` to the `item` of a live
    /// span.
    [[nodiscard]] BufferDescription describe(const auto& itemOf) const {
        BufferDescription description{.elementBytes = sizeof(Element)};
        for (const auto& [allocation, batch] : m_allocator.blocks()) {
            if (!batch) {
                description.append(allocation.count, SpanState::Free);
                continue;
            }
            for (const auto& [range, surface] : m_blocks[*batch].ranges.blocks())
                description.append(range.count, surface ? SpanState::Live : SpanState::Reserved, *batch,
                                   surface ? itemOf(*surface) : 0);
        }
        return description;
    }

    [[nodiscard]] Result<> check() const {
        if (m_allocator.capacity() != m_buffer.size())
            return fail("the buffer and its allocator differ in size");
        for (const auto& [allocation, batch] : m_allocator.blocks()) {
            if (!batch)
                continue;
            const Block& block = m_blocks[*batch];
            if (allocation != Range{block.first, block.ranges.capacity()})
                return fail("the block of batch {} does not match the allocator's record", *batch);
            if (auto checked = block.ranges.check(); !checked)
                return checked;
        }
        return m_allocator.check();
    }

private:
    struct Block {
        std::uint32_t first = 0;
        RangeAllocator ranges;
    };

    TrackedBuffer<Element> m_buffer;
    RangeAllocator m_allocator;
    std::vector<Block> m_blocks; ///< Indexed by batch id.
};

} // namespace wadwright
