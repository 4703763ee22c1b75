#pragma once

#include "core/game/game_tables.h"
#include "core/instance/layout.h"
#include "core/mesh/baked_model.h"
#include "core/mesh/pack/pack_edits.h"

#include <glm/mat3x4.hpp>

#include <set>

namespace wadwright {

/// Returns the height, in map units, to which a model without an explicit scale is fitted. That is the height of its
/// first thing type, or else the player's.
[[nodiscard]] float modelFitHeight(const PackModel& model, const GameTables& tables);

/// Holds the models of all open mesh packs, the thing types that each one replaces, and the joint buffer with all their
/// poses.
class ModelCatalog {
public:
    /// The top three rows of a joint's matrix; the fourth is always (0, 0, 0, 1).
    using JointRows = glm::mat3x4;

    /// Adds a pack's models. They override the models of earlier packs for the same thing types.
    void add(const OpenPack& pack, const GameTables& tables);
    void add(BakedModel baked, std::span<const int> things, InstanceKind kind);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_entries.size()); }
    /// The model's `joints` are empty, because they have been moved to the joint buffer.
    [[nodiscard]] const BakedModel& operator[](ModelId id) const { return m_entries[id].baked; }
    [[nodiscard]] std::optional<ModelId> modelFor(int thingType) const;
    /// Returns whether the type's model is a stand-in: a built-in model that the user did not assign to the type.
    [[nodiscard]] bool hasStandIn(int thingType) const { return m_standInTypes.contains(thingType); }
    [[nodiscard]] InstanceKind kindOf(ModelId id) const { return m_entries[id].kind; }

    [[nodiscard]] const TrackedBuffer<JointRows>& joints() const { return m_joints; }
    /// Returns the index in the joint buffer of the pose `tics` after the start of the role's animation. The death
    /// animation holds its last pose; the others loop.
    [[nodiscard]] std::uint32_t firstJoint(ModelId id, ClipRole role, std::uint64_t tics) const;
    [[nodiscard]] BufferDescription describeJoints() const;

private:
    struct Entry {
        BakedModel baked;
        InstanceKind kind = InstanceKind::Static;
        Range joints;
    };

    std::vector<Entry> m_entries;
    std::map<int, ModelId> m_byThing;
    std::set<int> m_standInTypes;
    TrackedBuffer<JointRows> m_joints;
};

} // namespace wadwright
