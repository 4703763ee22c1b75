#include "core/geometry/visibility/angle_clipper.h"

#include "core/geometry/math_2d.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr double fullTurn = 4;

double directionOf(glm::dvec2 offset) {
    const double slope = offset.y / (std::abs(offset.x) + std::abs(offset.y));
    return offset.x < 0 ? 2 - slope : slope < 0 ? fullTurn + slope : slope;
}

/// Splits an arc that wraps past east in two, and returns whether `test` is true for every part.
bool allUnwrappedParts(Arc arc, const auto& test) {
    return arc.from <= arc.to ? test(arc) : test(Arc{arc.from, fullTurn}) && test(Arc{0, arc.to});
}

} // namespace

Arc Arc::between(glm::dvec2 right, glm::dvec2 left) {
    Arc arc{directionOf(right), directionOf(left)};
    // Rounding can swap the ends of a very thin arc, which would turn it into the whole circle.
    if (arc.from > arc.to && arc.from - arc.to < 1e-9)
        std::swap(arc.from, arc.to);
    return arc;
}

AngleClipper::AngleClipper() {
    m_occluderDistances.fill(std::numeric_limits<float>::infinity());
}

void AngleClipper::close(Arc arc, double distance) {
    allUnwrappedParts(arc, [&](Arc part) {
        const auto first = std::ranges::lower_bound(m_closedArcs, part.from, {}, &Arc::to);
        const auto last = std::ranges::upper_bound(m_closedArcs, part.to, {}, &Arc::from);
        const Arc joined =
            first == last ? part : Arc{std::min(part.from, first->from), std::max(part.to, (last - 1)->to)};
        m_closedArcs.insert(m_closedArcs.erase(first, last), joined);

        // Only the bins that this part touches can have become fully closed.
        constexpr double scale = binCount / fullTurn;
        const auto low =
            static_cast<std::size_t>(std::max(std::ceil(joined.from * scale), std::floor(part.from * scale)));
        const auto high = static_cast<std::size_t>(std::min(std::floor(joined.to * scale), std::ceil(part.to * scale)));
        for (std::size_t bin = low; bin < high; ++bin)
            m_occluderDistances[bin] = std::min(m_occluderDistances[bin], static_cast<float>(distance));
        return true;
    });
}

bool AngleClipper::isClosed(Arc arc) const {
    return allUnwrappedParts(arc, [&](Arc part) {
        const auto containing = std::ranges::lower_bound(m_closedArcs, part.to, {}, &Arc::to);
        return containing != m_closedArcs.end() && containing->from <= part.from;
    });
}

bool AngleClipper::hides(const Box2& box) const {
    constexpr glm::dvec2 eye{0};
    const double distance = glm::length(glm::clamp(eye, box.low, box.high));
    if (distance < 1)
        return false;
    glm::dvec2 right = box.low;
    glm::dvec2 left = box.low;
    for (const glm::dvec2 corner : {box.high, glm::dvec2(box.low.x, box.high.y), glm::dvec2(box.high.x, box.low.y)}) {
        right = leftOf(eye, right, corner) < 0 ? corner : right;
        left = leftOf(eye, left, corner) > 0 ? corner : left;
    }
    return allUnwrappedParts(Arc::between(right, left), [&](Arc part) {
        const auto binOf = [](double direction) {
            return std::min(static_cast<std::size_t>(direction * (binCount / fullTurn)), binCount - 1);
        };
        return std::all_of(m_occluderDistances.begin() + binOf(part.from),
                           m_occluderDistances.begin() + binOf(part.to) + 1,
                           [&](float depth) { return depth < distance; });
    });
}

} // namespace wadwright
