#pragma once

#include "core/base/box.h"

#include <array>
#include <vector>

namespace wadwright {

/// A run of directions around the eye, counter-clockwise. A direction is a number from 0 to 4 that grows with the
/// angle and needs no trigonometry. `from` is greater than `to` for an arc across east.
struct Arc {
    double from = 0;
    double to = 0;

    /// Between two offsets from the eye.
    [[nodiscard]] static Arc between(glm::dvec2 right, glm::dvec2 left);
};

/// The directions in which walls have ended the view, and for each, from how far on.
class Horizon {
public:
    Horizon();

    /// Nothing in `arc` is seen beyond `distance`, which must not be less than in the call before. Arcs that share an
    /// end join without a gap.
    void close(Arc arc, double distance);
    /// Whether all of `arc` has been closed, at any distance.
    [[nodiscard]] bool isClosed(Arc arc) const;
    /// Whether all of a box, given relative to the eye, lies behind closed arcs.
    [[nodiscard]] bool hides(const Box2& box) const;

private:
    static constexpr std::size_t binCount = 1024;

    std::vector<Arc> m_closed; ///< Sorted and apart; none is across east.
    std::array<float, binCount> m_depths{};
};

} // namespace wadwright
