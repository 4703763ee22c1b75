#pragma once

#include "core/base/box.h"

#include <array>
#include <vector>

namespace wadwright {

/// A counter-clockwise range of directions around the eye. A direction is a pseudo-angle from 0 to 4, which grows with
/// the true angle and needs no trigonometry. `from` is greater than `to` if the arc wraps past east.
struct Arc {
    double from = 0;
    double to = 0;

    /// Returns the arc between two points that are given relative to the eye.
    [[nodiscard]] static Arc between(glm::dvec2 right, glm::dvec2 left);
};

/// Records which directions around the eye are occluded by solid walls, and from what distance.
class AngleClipper {
public:
    AngleClipper();

    /// Marks everything in `arc` beyond `distance` as occluded. `distance` must not be less than in the previous call.
    /// Arcs that share an endpoint merge without a gap.
    void close(Arc arc, double distance);
    /// Returns whether all of `arc` has been closed, at any distance.
    [[nodiscard]] bool isClosed(Arc arc) const;
    /// Returns whether a box, given relative to the eye, lies entirely behind closed arcs.
    [[nodiscard]] bool hides(const Box2& box) const;

private:
    static constexpr std::size_t binCount = 1024;

    std::vector<Arc> m_closedArcs; ///< These arcs are sorted and disjoint, and none wraps past east.
    /// The circle is divided into equal bins. Each holds the distance beyond which all of its directions are occluded.
    std::array<float, binCount> m_occluderDistances{};
};

} // namespace wadwright
