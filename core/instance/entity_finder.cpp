#include "core/instance/entity_finder.h"

#include <glm/glm.hpp>

#include <bit>
#include <cmath>
#include <utility>

namespace wadwright {
namespace {

constexpr double absoluteTolerance = 0.001;
constexpr double relativeTolerance = 0.00001;
constexpr double cellSide = 8; ///< In tolerances.

/// The coordinate in cells. They widen with the distance from 0, as the tolerance does.
double inCells(double coordinate) {
    const double tolerances =
        std::log1p(std::abs(coordinate) * relativeTolerance / absoluteTolerance) / relativeTolerance;
    // The half puts 0, where whole floors lie, in the middle of a cell.
    return std::copysign(tolerances, coordinate) / cellSide + 0.5;
}

glm::dvec3 inCells(glm::vec3 point) {
    return {inCells(point.x), inCells(point.y), inCells(point.z)};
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
    m_crowds.reserve(entities.size());
    // Backwards, so that a crowd is handed out in the list's order.
    for (auto index = static_cast<std::uint32_t>(entities.size()); index-- > 0;) {
        const LiveEntity& entity = entities[index];
        if (!isFinite(entity.at))
            continue;
        std::uint32_t& entry = entryOf(entity.at, entity.model);
        if (entry == none) {
            entry = static_cast<std::uint32_t>(m_crowds.size());
            m_crowds.push_back({entity.at, entity.model, index});
        }
        m_nextUntaken[index] = std::exchange(m_crowds[entry].untaken, index);
    }
}

std::optional<std::uint32_t> EntityFinder::takeExactly(glm::vec3 position, ModelId model) {
    const std::uint32_t entry = entryOf(position, model);
    if (entry == none || m_crowds[entry].untaken == none)
        return std::nullopt;
    return takeFrom(m_crowds[entry]);
}

std::optional<std::uint32_t> EntityFinder::take(glm::vec3 translation, const Filter& accepts) {
    Crowd* crowd = nearest(translation, true, accepts);
    return crowd ? std::optional(takeFrom(*crowd)) : std::nullopt;
}

std::optional<std::uint32_t> EntityFinder::find(glm::vec3 translation, const Filter& accepts) {
    const Crowd* crowd = nearest(translation, false, accepts);
    return crowd ? std::optional(crowd->member) : std::nullopt;
}

std::uint32_t& EntityFinder::entryOf(glm::vec3 position, ModelId model) {
    for (std::size_t probe = hashOf(glm::floatBitsToUint(position), model);; ++probe) {
        std::uint32_t& entry = m_byPosition[probe & (m_byPosition.size() - 1)];
        if (entry == none || (m_crowds[entry].at == position && m_crowds[entry].model == model))
            return entry;
    }
}

std::uint32_t EntityFinder::takeFrom(Crowd& crowd) {
    return std::exchange(crowd.untaken, m_nextUntaken[crowd.untaken]);
}

EntityFinder::Crowd* EntityFinder::nearest(glm::vec3 translation, bool untakenOnly, const Filter& accepts) {
    if (!isFinite(translation))
        return nullptr;
    if (m_byCell.empty())
        fillCells();
    constexpr double reach = 1.01 / cellSide;
    const glm::dvec3 centre = inCells(translation);
    const glm::ivec3 low(glm::floor(centre - reach));
    const glm::ivec3 high(glm::floor(centre + reach));

    Crowd* best = nullptr;
    double bestDistance = 0;
    const auto search = [&](glm::ivec3 cell) {
        for (std::uint32_t entry = m_byCell[hashOf(cell) & (m_byCell.size() - 1)]; entry != none;
             entry = m_crowds[entry].nextInCell) {
            Crowd& crowd = m_crowds[entry];
            if ((untakenOnly && crowd.untaken == none) || !isAt(translation, crowd.at) ||
                (accepts && !accepts(crowd.model)))
                continue;
            const double distance = glm::distance(glm::dvec3(translation), glm::dvec3(crowd.at));
            if (!best || distance < bestDistance) {
                best = &crowd;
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
    for (std::uint32_t entry = 0; entry < m_crowds.size(); ++entry) {
        const glm::ivec3 cell(glm::floor(inCells(m_crowds[entry].at)));
        m_crowds[entry].nextInCell = std::exchange(m_byCell[hashOf(cell) & (m_byCell.size() - 1)], entry);
    }
}

} // namespace wadwright
