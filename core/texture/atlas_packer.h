#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wadwright {

/// Packs pictures onto the texture pages (the images that make up the texture atlas) with shelf packing, in the order
/// of arrival, and never moves one. Doom's pictures have few distinct heights, so shelves waste little space. No
/// padding is needed, because the shaders wrap coordinates themselves and fetch whole texels.
class AtlasPacker {
public:
    struct Placed {
        std::uint32_t page = 0;
        std::vector<glm::ivec2> corners;
    };

    explicit AtlasPacker(int defaultPageSize) : m_defaultPageSize(defaultPageSize) {}

    /// Places all of `sizes` on the same page, creating a larger page if necessary. Returns nothing if even the largest
    /// page is too small.
    [[nodiscard]] std::optional<Placed> place(std::span<const glm::ivec2> sizes);

    [[nodiscard]] std::uint32_t pageCount() const { return static_cast<std::uint32_t>(m_pages.size()); }
    [[nodiscard]] int pageSize(std::uint32_t page) const { return m_pages[page].side; }

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };
    struct Page {
        int side = 0;
        std::vector<Shelf> shelves;

        std::optional<glm::ivec2> place(glm::ivec2 size);
        std::optional<std::vector<glm::ivec2>> placeAll(std::span<const glm::ivec2> sizes);
    };

    int m_defaultPageSize;
    std::vector<Page> m_pages;
};

} // namespace wadwright
