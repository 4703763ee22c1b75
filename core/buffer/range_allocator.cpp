#include "core/buffer/range_allocator.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <stdexcept>

namespace wadwright {

std::optional<Range> RangeAllocator::allocate(std::uint32_t count, Owner owner) {
    const auto fit = m_free.lower_bound({count, 0});
    if (count == 0 || fit == m_free.end())
        return std::nullopt;
    const Range hole{fit->second, fit->first};
    const Range taken{hole.first, count};
    m_free.erase(fit);
    m_blocks[taken.first] = {taken, owner};
    m_used += count;
    if (hole.count > count)
        addFree({taken.end(), hole.count - count});
    return taken;
}

Range RangeAllocator::allocateOrGrow(std::uint32_t count, Owner owner) {
    if (count == 0)
        return {};
    if (const auto range = allocate(count, owner))
        return *range;
    const std::uint64_t newCapacity =
        std::max(std::uint64_t{usedSpan().end()} + count, std::uint64_t{m_capacity} * 3 / 2);
    if (newCapacity > std::numeric_limits<std::uint32_t>::max()) {
        constexpr const char* message = "a buffer would have more than 2^32 elements";
#ifdef __cpp_exceptions
        throw std::length_error(message);
#else
        std::fprintf(stderr, "wadwright: %s\n", message);
        std::abort();
#endif
    }
    grow(static_cast<std::uint32_t>(newCapacity));
    return allocate(count, owner).value();
}

bool RangeAllocator::release(std::uint32_t first) {
    const auto block = m_blocks.find(first);
    if (block == m_blocks.end() || !block->second.owner)
        return false;
    const Range range = block->second.range;
    m_used -= range.count;
    m_blocks.erase(block);
    addFree(range);
    return true;
}

void RangeAllocator::grow(std::uint32_t capacity) {
    if (capacity <= m_capacity)
        return;
    addFree({m_capacity, capacity - m_capacity});
    m_capacity = capacity;
}

void RangeAllocator::addFree(Range range) {
    if (const auto next = m_blocks.find(range.end()); next != m_blocks.end() && !next->second.owner) {
        range.count += next->second.range.count;
        eraseFree(next);
    }
    if (const auto after = m_blocks.lower_bound(range.first);
        after != m_blocks.begin() && !std::prev(after)->second.owner) {
        const auto previous = std::prev(after);
        range = {previous->first, range.end() - previous->first};
        eraseFree(previous);
    }
    m_blocks[range.first] = {range, std::nullopt};
    m_free.emplace(range.count, range.first);
}

void RangeAllocator::eraseFree(Blocks::iterator block) {
    m_free.erase({block->second.range.count, block->first});
    m_blocks.erase(block);
}

Range RangeAllocator::usedSpan() const {
    if (m_used == 0)
        return {};
    const Block& front = m_blocks.begin()->second;
    const Block& back = m_blocks.rbegin()->second;
    const std::uint32_t first = front.owner ? 0 : front.range.end();
    return {first, (back.owner ? m_capacity : back.range.first) - first};
}

std::uint32_t RangeAllocator::usedWithin(Range range) const {
    range.count = std::min(range.end(), m_capacity) - std::min(range.first, m_capacity);
    std::uint32_t used = range.count;
    for (const auto& [count, first] : m_free)
        if (first < range.end() && first + count > range.first)
            used -= std::min(first + count, range.end()) - std::max(first, range.first);
    return used;
}

std::vector<RangeAllocator::Block> RangeAllocator::blocks() const {
    std::vector<Block> list;
    list.reserve(m_blocks.size());
    for (const auto& [first, block] : m_blocks)
        list.push_back(block);
    return list;
}

Result<> RangeAllocator::check() const {
    std::uint32_t next = 0;
    std::uint32_t used = 0;
    std::size_t freeBlocks = 0;
    bool previousFree = false;
    for (const auto& [first, block] : m_blocks) {
        if (first != next || block.range.first != first || block.range.empty())
            return fail("the block at {} is empty or does not follow the one before", first);
        if (block.owner)
            used += block.range.count;
        else if (previousFree)
            return fail("the free block at {} was not joined to the one before", first);
        else if (!m_free.contains({block.range.count, first}))
            return fail("the free block at {} cannot be found by its size", first);
        else
            ++freeBlocks;
        previousFree = !block.owner;
        next = block.range.end();
    }
    if (next != m_capacity || used != m_used || freeBlocks != m_free.size())
        return fail("the totals disagree with the blocks");
    return {};
}

} // namespace wadwright
