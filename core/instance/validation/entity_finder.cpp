#include "core/instance/validation/entity_finder.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace wadwright {
namespace {

constexpr std::size_t entitiesPerLeaf = 8;

std::size_t hashOf(glm::vec3 position, ModelId model) {
    // Adding 0 turns -0 into 0.
    const glm::uvec3 words = glm::floatBitsToUint(position + 0.0F);
    std::uint64_t hash = 0;
    for (const std::uint32_t word : {words.x, words.y, words.z, model}) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32U;
    }
    return hash;
}

bool isFinite(glm::vec3 point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

glm::dvec3 gapBetween(const Box3& box, glm::dvec3 point) {
    return glm::max(glm::max(glm::dvec3(box.low) - point, point - glm::dvec3(box.high)), 0.0);
}

} // namespace

struct EntityFinder::Search {
    Tree& tree;
    const Query& query;
    glm::dvec3 reach; ///< How far from the query's position a match can be, along each axis.
    bool needsMatch = true;
    std::optional<std::uint32_t> best;
    double bestDistance = INFINITY;
    int rejected = 0;
};

EntityFinder::Bucket& EntityFinder::bucketOf(glm::vec3 position, ModelId model) {
    for (std::size_t probe = hashOf(position, model);; ++probe) {
        Bucket& bucket = m_buckets[probe & (m_buckets.size() - 1)];
        if (bucket.first == none ||
            (m_entities[bucket.first].at == position && m_entities[bucket.first].model == model))
            return bucket;
    }
}

std::optional<std::uint32_t> EntityFinder::findExactly(glm::vec3 position, ModelId model) {
    if (m_buckets.empty()) {
        m_buckets.resize(std::bit_ceil(2 * m_entities.size() + 1));
        m_next.resize(m_entities.size());
        // The loop runs backwards, so that each bucket lists its entities in order.
        for (auto index = static_cast<std::uint32_t>(m_entities.size()); index-- > 0;)
            if (const LiveEntity& entity = m_entities[index]; isFinite(entity.at) && !entity.isHidden)
                m_next[index] = std::exchange(bucketOf(entity.at, entity.model).first, index);
    }
    Bucket& bucket = bucketOf(position, model);
    if (std::exchange(bucket.round, m_round) != m_round)
        bucket.firstUntaken = bucket.first;
    while (bucket.firstUntaken != none && isTaken(bucket.firstUntaken))
        bucket.firstUntaken = m_next[bucket.firstUntaken];
    return bucket.firstUntaken == none ? std::nullopt : std::optional(bucket.firstUntaken);
}

EntityFinder::Tree& EntityFinder::treeOf(ModelId model) {
    if (m_trees.empty()) {
        Tree& all = m_trees[noModel];
        for (std::uint32_t index = 0; index < m_entities.size(); ++index) {
            if (!isFinite(m_entities[index].at))
                continue;
            all.entities.push_back(index);
            if (m_entities[index].model != noModel)
                m_trees[m_entities[index].model].entities.push_back(index);
        }
    }
    Tree& tree = m_trees[model];
    if (tree.boxes.empty()) {
        tree.boxes.resize(2 * std::bit_ceil(tree.entities.size() / entitiesPerLeaf + 1));
        tree.allTakenIn.resize(tree.boxes.size());
        build(tree, 0, tree.entities);
    }
    return tree;
}

void EntityFinder::build(Tree& tree, std::size_t node, std::span<std::uint32_t> entities) {
    Box3& box = tree.boxes[node];
    for (const std::uint32_t index : entities) {
        box.add(m_entities[index].at);
        if (const auto& previous = m_entities[index].previousAt; previous && isFinite(*previous))
            box.add(*previous);
    }
    if (entities.size() <= entitiesPerLeaf) {
        std::ranges::sort(entities);
        return;
    }
    const glm::vec3 size = box.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const std::size_t half = entities.size() / 2;
    std::ranges::nth_element(entities, entities.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t index) { return std::pair(m_entities[index].at[axis], index); });
    build(tree, 2 * node + 1, entities.first(half));
    build(tree, 2 * node + 2, entities.subspan(half));
}

void EntityFinder::visit(Search& search, std::size_t node, std::span<const std::uint32_t> entities) {
    // Any entity at its current position is preferred to one that is on its way.
    constexpr double distanceOnTheWay = std::numeric_limits<double>::max();
    const Query& query = search.query;
    Tree& tree = search.tree;
    const glm::dvec3 point(query.position.point);
    const glm::dvec3 gap = gapBetween(tree.boxes[node], point);
    if ((query.skipsTaken && tree.allTakenIn[node] == m_round) || search.rejected >= maxRejected ||
        glm::any(glm::greaterThan(gap, search.reach)) || glm::length(gap) >= search.bestDistance)
        return;

    if (entities.size() > entitiesPerLeaf) {
        const std::size_t half = entities.size() / 2;
        std::array children{std::pair(2 * node + 1, entities.first(half)),
                            std::pair(2 * node + 2, entities.subspan(half))};
        if (glm::length(gapBetween(tree.boxes[2 * node + 2], point)) <
            glm::length(gapBetween(tree.boxes[2 * node + 1], point)))
            std::swap(children[0], children[1]);
        for (const auto& [child, ofChild] : children)
            visit(search, child, ofChild);
        if (tree.allTakenIn[2 * node + 1] == m_round && tree.allTakenIn[2 * node + 2] == m_round)
            tree.allTakenIn[node] = m_round;
        return;
    }
    if (std::ranges::all_of(entities, [this](std::uint32_t index) { return isTaken(index); }))
        tree.allTakenIn[node] = m_round;
    for (const std::uint32_t index : entities) {
        const LiveEntity& entity = m_entities[index];
        if (query.skipsTaken && isTaken(index))
            continue;
        const double distance = !search.needsMatch || isAt(query.position, entity.at, m_rules)
                                    ? glm::distance(point, glm::dvec3(entity.at))
                                : query.followsWay && isOnTheWay(query.position, entity, m_rules) ? distanceOnTheWay
                                                                                                  : INFINITY;
        if (distance >= search.bestDistance)
            continue;
        if (query.accepts && !query.accepts(index)) {
            ++search.rejected;
            continue;
        }
        search.best = index;
        search.bestDistance = distance;
    }
}

std::optional<std::uint32_t> EntityFinder::find(const Query& query) {
    if (!isFinite(query.position.point))
        return std::nullopt;
    Search search{treeOf(query.model), query};
    for (int axis = 0; axis < 3; ++axis)
        search.reach[axis] = 1.01 * (toleranceAt(query.position.point[axis], m_rules) + query.position.roundingError);
    visit(search, 0, search.tree.entities);
    return search.best;
}

std::optional<std::uint32_t> EntityFinder::takeAt(const DrawnPosition& position) {
    const auto found = find({.position = position, .skipsTaken = true});
    if (found)
        take(*found);
    return found;
}

std::optional<std::uint32_t> EntityFinder::findNearest(glm::vec3 position) {
    const Query query{{position}};
    Search search{treeOf(noModel), query, glm::dvec3(INFINITY), false};
    visit(search, 0, search.tree.entities);
    return search.best;
}

} // namespace wadwright
