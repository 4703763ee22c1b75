#pragma once

#include "core/buffer/write_log.h"

#include <algorithm>
#include <cstddef>
#include <span>

namespace wadwright {

/// An untyped view of a TrackedBuffer, for uploading and for the inspector.
struct BufferView {
    std::span<const std::byte> bytes;
    std::uint32_t elementBytes = 1;
    const WriteLog* log = nullptr;

    [[nodiscard]] std::uint32_t capacity() const { return static_cast<std::uint32_t>(bytes.size() / elementBytes); }

    [[nodiscard]] std::span<const std::byte> bytesOf(Range range) const {
        return bytes.subspan(std::size_t{range.first} * elementBytes, std::size_t{range.count} * elementBytes);
    }

    /// Returns the number of bytes that a copy at `cursor` must upload to be up to date, and advances the cursor.
    [[nodiscard]] std::uint64_t bytesToCatchUp(WriteCursor& cursor) const {
        std::uint64_t total = 0;
        for (const Range range : catchUp(cursor))
            total += bytesOf(range).size();
        return total;
    }

    /// Returns the ranges that a copy at `cursor` must upload to be up to date, and advances the cursor.
    [[nodiscard]] std::vector<Range> catchUp(WriteCursor& cursor) const {
        // Uploading a gap of up to this size between two writes is cheaper than making a separate upload.
        constexpr std::uint32_t gapBytes = 128;
        auto writes = log->since(cursor, gapBytes / elementBytes);
        cursor = log->cursor();
        return writes ? std::move(*writes) : mergeRanges({{0, capacity()}}, 0);
    }
};

/// The CPU copy of a GPU buffer. It can only be changed through calls that log the write, and the line of code that
/// made it.
template <class Element>
class TrackedBuffer {
public:
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_elements.size()); }
    [[nodiscard]] const Element& operator[](std::uint32_t index) const { return m_elements[index]; }
    [[nodiscard]] std::span<const Element> read(Range range) const {
        return std::span(m_elements).subspan(range.first, range.count);
    }
    [[nodiscard]] BufferView view() const { return {std::as_bytes(std::span(m_elements)), sizeof(Element), &m_log}; }
    [[nodiscard]] WriteCursor cursor() const { return m_log.cursor(); }

    [[nodiscard]] std::span<Element> write(Range range, std::source_location source = std::source_location::current()) {
        m_log.record(range, source);
        return std::span(m_elements).subspan(range.first, range.count);
    }

    /// Sets one element. No write is logged if the element already has that value.
    void set(std::uint32_t index, const Element& value, std::source_location source = std::source_location::current()) {
        if (m_elements[index] != value)
            write({index, 1}, source).front() = value;
    }

    /// Copies elements within the buffer. The source and the destination may overlap.
    void copy(Range from, std::uint32_t to, std::source_location source = std::source_location::current()) {
        const auto elements = read(from);
        const auto target = write({to, from.count}, source);
        if (to > from.first)
            std::ranges::copy_backward(elements, target.end());
        else if (to < from.first)
            std::ranges::copy(elements, target.begin());
    }

    /// Growing is not logged as a write, so the new elements are meaningless until they are written.
    void grow(std::uint32_t size) { m_elements.resize(std::max<std::size_t>(size, m_elements.size())); }

    void append(std::span<const Element> elements, std::source_location source = std::source_location::current()) {
        const Range range{size(), static_cast<std::uint32_t>(elements.size())};
        grow(range.end());
        std::ranges::copy(elements, write(range, source).begin());
    }

    /// Discards the contents. Every copy will then upload the whole buffer.
    void reset(std::uint32_t size = 0) {
        m_elements.assign(size, Element{});
        m_log.reset();
    }

private:
    std::vector<Element> m_elements;
    WriteLog m_log;
};

} // namespace wadwright
