#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wadwright {

/// Packs pictures onto pages in shelves, as they come, and never moves one. Doom's pictures have few distinct
/// heights, so shelves waste little. There are no gutters: the shaders wrap by hand and fetch whole texels.
class PagePacker {
public:
    struct Placed {
        std::uint32_t page = 0;
        std::vector<glm::ivec2> corners;
    };

    explicit PagePacker(int pageSide) : m_pageSide(pageSide) {}

    /// Puts all of `sizes` on one page, a larger one of their own if need be. Nothing if no page can hold them.
    [[nodiscard]] std::optional<Placed> place(std::span<const glm::ivec2> sizes);

    [[nodiscard]] std::uint32_t pageCount() const { return static_cast<std::uint32_t>(m_pages.size()); }
    [[nodiscard]] int sideOf(std::uint32_t page) const { return m_pages[page].side; }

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

    int m_pageSide;
    std::vector<Page> m_pages;
};

} // namespace wadwright
