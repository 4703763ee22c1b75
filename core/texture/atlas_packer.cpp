#include "core/texture/atlas_packer.h"

#include "core/texture/picture.h"

namespace wadwright {

std::optional<glm::ivec2> AtlasPacker::Page::place(glm::ivec2 size) {
    Shelf* best = nullptr;
    for (Shelf& shelf : shelves)
        if (shelf.height >= size.y && shelf.used + size.x <= side && (!best || shelf.height < best->height))
            best = &shelf;
    const int top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
    const bool wasteful = !best || 2 * best->height > 3 * size.y + 16;
    if (wasteful && size.x <= side && top + size.y <= side)
        best = &shelves.emplace_back(top, size.y);
    if (!best)
        return std::nullopt;
    best->used += size.x;
    return glm::ivec2(best->used - size.x, best->top);
}

std::optional<std::vector<glm::ivec2>> AtlasPacker::Page::placeAll(std::span<const glm::ivec2> sizes) {
    Page trial = *this;
    std::vector<glm::ivec2> corners;
    for (const glm::ivec2 size : sizes) {
        const auto corner = trial.place(size);
        if (!corner)
            return std::nullopt;
        corners.push_back(*corner);
    }
    *this = std::move(trial);
    return corners;
}

std::optional<AtlasPacker::Placed> AtlasPacker::place(std::span<const glm::ivec2> sizes) {
    for (std::uint32_t page = 0; page < pageCount(); ++page)
        if (auto corners = m_pages[page].placeAll(sizes))
            return Placed{page, *std::move(corners)};
    for (int side = m_defaultPageSize; side <= maxPictureSize; side *= 2) {
        Page page{.side = side};
        if (auto corners = page.placeAll(sizes)) {
            m_pages.push_back(std::move(page));
            return Placed{pageCount() - 1, *std::move(corners)};
        }
    }
    return std::nullopt;
}

} // namespace wadwright
