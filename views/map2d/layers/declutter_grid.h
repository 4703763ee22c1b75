#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace wadwright {

/// Declutters the 2D view by choosing one marker in each grid cell: the one with the lowest rank, and among those the
/// one with the lowest number. The choice does not depend on the order in which the markers were placed.
class DeclutterGrid {
public:
    /// Returns a cell size, in map units, that is at least `pixels` wide. It is a power of two, so the same markers
    /// stay visible until the zoom has doubled.
    [[nodiscard]] static double cellSizeFor(double pixels, double scale);

    explicit DeclutterGrid(double cellSize) : m_cellSize(cellSize) {}
    DeclutterGrid(const DeclutterGrid&) = delete;
    DeclutterGrid& operator=(const DeclutterGrid&) = delete;

    /// Adds or moves a marker, or removes it if there is no `point`. The other markers that this may have hidden or
    /// uncovered are appended to `affected`.
    void place(std::uint32_t marker, std::optional<glm::dvec2> point, int rank, std::vector<std::uint32_t>& affected);
    [[nodiscard]] bool isChosen(std::uint32_t marker) const;

private:
    struct Entry {
        std::int64_t cell = 0;
        int rank = 0;
        std::uint32_t marker = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    double m_cellSize;
    std::set<Entry> m_entries;
    std::vector<std::optional<std::set<Entry>::const_iterator>> m_entryOfMarker;
};

} // namespace wadwright
