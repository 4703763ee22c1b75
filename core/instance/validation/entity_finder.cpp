#include "core/instance/validation/entity_finder.h"

#include <glm/glm.hpp>

#include <bit>
#include <cmath>
#include <utility>

namespace wadwright {
namespace {

constexpr double absoluteTolerance = 0.001;
constexpr double relativeTolerance = 0.00001;
constexpr double cellSide = 8; ///< The size of a grid cell, as a multiple of the tolerance.

/// Converts a coordinate to grid cells. Like the tolerance, the cells get wider with the distance from 0.
double toCellCoordinates(double coordinate) {
    const double tolerances =
        std::log1p(std::abs(coordinate) * relativeTolerance / absoluteTolerance) / relativeTolerance;
    // Adding 0.5 puts 0 in the middle of a cell, because all the entities on a floor often have that coordinate.
    return std::copysign(tolerances, coordinate) / cellSide + 0.5;
}

glm::dvec3 toCellCoordinates(glm::vec3 point) {
    return {toCellCoordinates(point.x), toCellCoordinates(point.y), toCellCoordinates(point.z)};
}

std::size_t hashOf(glm::uvec3 words, std::uint32_t extra = 0) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : {words.x, words.y, words.z, extra}) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32U;
    }
    return hash;
}

bool isFinite(glm::vec3 point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

} // namespace

bool isAt(glm::vec3 translation, glm::vec3 position) {
    const glm::dvec3 exact(position);
    return isFinite(position) && glm::all(glm::lessThanEqual(glm::abs(glm::dvec3(translation) - exact),
                                                             absoluteTolerance + relativeTolerance * glm::abs(exact)));
}

EntityFinder::EntityFinder(std::span<const LiveEntity> entities)
    : m_nextUntaken(entities.size(), none), m_byPosition(std::bit_ceil(2 * entities.size() + 1), none) {
    m_groups.reserve(entities.size());
    // The loop runs backwards, so that the members of a group are taken in list order.
    for (auto index = static_cast<std::uint32_t>(entities.size()); index-- > 0;) {
        const LiveEntity& entity = entities[index];
        if (!isFinite(entity.at))
            continue;
        std::uint32_t& entry = hashEntryOf(entity.at, entity.model);
        if (entry == none) {
            entry = static_cast<std::uint32_t>(m_groups.size());
            m_groups.push_back({entity.at, entity.model, index});
        }
        m_nextUntaken[index] = std::exchange(m_groups[entry].firstUntaken, index);
    }
}

std::optional<std::uint32_t> EntityFinder::takeExactly(glm::vec3 position, ModelId model) {
    const std::uint32_t entry = hashEntryOf(position, model);
    if (entry == none || m_groups[entry].firstUntaken == none)
        return std::nullopt;
    return takeFrom(m_groups[entry]);
}

std::optional<std::uint32_t> EntityFinder::take(glm::vec3 translation, const Filter& accepts) {
    Group* group = nearest(translation, true, accepts);
    return group ? std::optional(takeFrom(*group)) : std::nullopt;
}

std::optional<std::uint32_t> EntityFinder::find(glm::vec3 translation, const Filter& accepts) {
    const Group* group = nearest(translation, false, accepts);
    return group ? std::optional(group->anyMember) : std::nullopt;
}

std::uint32_t& EntityFinder::hashEntryOf(glm::vec3 position, ModelId model) {
    for (std::size_t probe = hashOf(glm::floatBitsToUint(position), model);; ++probe) {
        std::uint32_t& entry = m_byPosition[probe & (m_byPosition.size() - 1)];
        if (entry == none || (m_groups[entry].at == position && m_groups[entry].model == model))
            return entry;
    }
}

std::uint32_t EntityFinder::takeFrom(Group& group) {
    return std::exchange(group.firstUntaken, m_nextUntaken[group.firstUntaken]);
}

EntityFinder::Group* EntityFinder::nearest(glm::vec3 translation, bool untakenOnly, const Filter& accepts) {
    if (!isFinite(translation))
        return nullptr;
    if (m_byCell.empty())
        fillCells();
    constexpr double searchRadius = 1.01 / cellSide;
    const glm::dvec3 centre = toCellCoordinates(translation);
    const glm::ivec3 low(glm::floor(centre - searchRadius));
    const glm::ivec3 high(glm::floor(centre + searchRadius));

    Group* best = nullptr;
    double bestDistance = 0;
    const auto search = [&](glm::ivec3 cell) {
        for (std::uint32_t entry = m_byCell[hashOf(cell) & (m_byCell.size() - 1)]; entry != none;
             entry = m_groups[entry].nextInCell) {
            Group& group = m_groups[entry];
            if ((untakenOnly && group.firstUntaken == none) || !isAt(translation, group.at) ||
                (accepts && !accepts(group.model)))
                continue;
            const double distance = glm::distance(glm::dvec3(translation), glm::dvec3(group.at));
            if (!best || distance < bestDistance) {
                best = &group;
                bestDistance = distance;
            }
        }
    };
    for (int x = low.x; x <= high.x; ++x)
        for (int y = low.y; y <= high.y; ++y)
            for (int z = low.z; z <= high.z; ++z)
                search({x, y, z});
    return best;
}

void EntityFinder::fillCells() {
    m_byCell.assign(m_byPosition.size(), none);
    for (std::uint32_t entry = 0; entry < m_groups.size(); ++entry) {
        const glm::ivec3 cell(glm::floor(toCellCoordinates(m_groups[entry].at)));
        m_groups[entry].nextInCell = std::exchange(m_byCell[hashOf(cell) & (m_byCell.size() - 1)], entry);
    }
}

} // namespace wadwright
