#pragma once

#include "core/game/game_tables.h"
#include "core/instance/layout.h"
#include "core/mesh/baked_model.h"
#include "core/mesh/pack_edits.h"

#include <glm/mat3x4.hpp>

#include <set>

namespace wadwright {

/// The height in map units that a model without a scale is fitted to: its first thing's, or else a player's.
[[nodiscard]] float fittingHeight(const PackModel& model, const GameTables& tables);

/// The models of all open packs, which thing each stands for, and the joint buffer that holds all their poses.
class ModelCatalog {
public:
    /// The top three rows of a joint's matrix; the fourth is always (0, 0, 0, 1).
    using JointRows = glm::mat3x4;

    /// A pack takes thing types over from those added before.
    void add(const OpenPack& pack, const GameTables& tables);
    void add(BakedModel baked, std::span<const int> things, InstanceKind kind);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_entries.size()); }
    /// Its `joints` are empty: they are in the joint buffer.
    [[nodiscard]] const BakedModel& operator[](ModelId id) const { return m_entries[id].baked; }
    [[nodiscard]] std::optional<ModelId> modelFor(int thingType) const;
    /// Whether that model is a built-in one that the user has not chosen for the type.
    [[nodiscard]] bool hasStandIn(int thingType) const { return m_standInTypes.contains(thingType); }
    /// Those that can be killed: the skinned ones, and any that stands for a monster.
    [[nodiscard]] std::vector<ModelId> enemies() const;
    [[nodiscard]] InstanceKind kindOf(ModelId id) const { return m_entries[id].kind; }

    [[nodiscard]] const TrackedBuffer<JointRows>& joints() const { return m_joints; }
    /// Where in the joint buffer the pose for `tics` into a role starts. Death holds its last pose; the others loop.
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
