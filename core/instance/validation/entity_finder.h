#pragma once

#include "core/instance/validation/entity_match.h"

#include <functional>

namespace wadwright {

/// Finds entities by position, and returns their indices in the list. To "take" an entity is to mark it as matched with
/// a slot. The search structures are built when they are first needed, and a search then takes O(log n) time.
class EntityFinder {
public:
    using Filter = std::function<bool(std::uint32_t entity)>;
    /// A search gives up after its filter has rejected this many entities.
    static constexpr int maxRejected = 1024;

    struct Query {
        DrawnPosition position;
        ModelId model = noModel; ///< `noModel` stands for any model.
        bool skipsTaken = false;
        bool followsWay = true; ///< Whether a point between an entity's last two positions matches too.
        Filter accepts;
    };

    EntityFinder(std::span<const LiveEntity> entities, const MatchRules& rules)
        : m_entities(entities), m_rules(rules), m_takenIn(entities.size()) {}

    /// Releases all entities, in constant time.
    void releaseAll() { ++m_round; }
    void take(std::uint32_t entity) { m_takenIn[entity] = m_round; }
    [[nodiscard]] bool isTaken(std::uint32_t entity) const { return m_takenIn[entity] == m_round; }

    /// Finds the first entity of this model at exactly this position that is not taken or hidden.
    [[nodiscard]] std::optional<std::uint32_t> findExactly(glm::vec3 position, ModelId model);
    /// Finds the nearest entity within the tolerance.
    [[nodiscard]] std::optional<std::uint32_t> find(const Query& query);
    /// Finds and takes the nearest entity of any model that is within the tolerance and not taken.
    [[nodiscard]] std::optional<std::uint32_t> takeAt(const DrawnPosition& position);
    /// Finds the nearest entity, however far away it is.
    [[nodiscard]] std::optional<std::uint32_t> findNearest(glm::vec3 position);

private:
    static constexpr std::uint32_t none = ~0U;

    /// An entry of the hash table, for the entities with one model and position. They are linked through `m_next`.
    struct Bucket {
        std::uint32_t first = none;
        std::uint32_t firstUntaken = none; ///< This is valid only in `round`.
        std::uint32_t round = 0;
    };
    /// A bounding volume hierarchy. Node n has the children 2n + 1 and 2n + 2, which each have half of its entities.
    struct Tree {
        std::vector<std::uint32_t> entities;
        std::vector<Box3> boxes;
        std::vector<std::uint32_t> allTakenIn; ///< For each node, the last round in which all its entities were taken.
    };
    struct Search;

    Bucket& bucketOf(glm::vec3 position, ModelId model);
    Tree& treeOf(ModelId model);
    void build(Tree& tree, std::size_t node, std::span<std::uint32_t> entities);
    void visit(Search& search, std::size_t node, std::span<const std::uint32_t> entities);

    std::span<const LiveEntity> m_entities;
    MatchRules m_rules;
    std::uint32_t m_round = 1;
    std::vector<std::uint32_t> m_takenIn; ///< For each entity, the last round in which it was taken.
    std::vector<Bucket> m_buckets;        ///< An open-addressing hash table that is at most half full.
    std::vector<std::uint32_t> m_next;
    std::map<ModelId, Tree> m_trees;
};

} // namespace wadwright
