#include "core/scene/model_catalog.h"

#include <glm/matrix.hpp>

namespace wadwright {
namespace {

/// A player's, for a model that stands for no thing.
constexpr float defaultHeight = 56;

} // namespace

void ModelCatalog::add(const MeshPack& pack, const GameTables& tables) {
    for (const PackModel& model : pack.models) {
        const ThingType* first = model.things.empty() ? nullptr : tables.thing(model.things.front());
        Entry entry{bake(model, first ? first->height : defaultHeight)};
        bool isMonster = false;
        for (const int type : model.things) {
            m_byThing[type] = size();
            isMonster |= tables.thing(type) && tables.thing(type)->category == ThingCategory::Monster;
        }
        // Whatever can be killed stays out of the static segment, even if its model has no joints.
        entry.kind = isMonster || model.model->skinned() ? InstanceKind::Skinned : InstanceKind::Static;

        const std::vector<glm::mat4> joints = std::exchange(entry.baked.joints, {});
        entry.joints = {m_joints.size(), static_cast<std::uint32_t>(joints.size())};
        m_joints.grow(entry.joints.end());
        std::ranges::transform(joints, m_joints.write(entry.joints).begin(),
                               [](const glm::mat4& joint) { return JointRows(glm::transpose(joint)); });
        m_entries.push_back(std::move(entry));
    }
}

std::optional<ModelId> ModelCatalog::modelFor(int thingType) const {
    const auto found = m_byThing.find(thingType);
    return found == m_byThing.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ModelId> ModelCatalog::enemies() const {
    std::vector<ModelId> ids;
    for (ModelId id = 0; id < size(); ++id)
        if (kindOf(id) == InstanceKind::Skinned)
            ids.push_back(id);
    return ids;
}

std::uint32_t ModelCatalog::firstJoint(ModelId id, ClipRole role, std::uint64_t tics) const {
    const Entry& entry = m_entries[id];
    const Range poses = entry.baked.poses[static_cast<std::size_t>(role)];
    if (poses.empty())
        return 0;
    const auto step = static_cast<std::uint32_t>(
        role == ClipRole::Death ? std::min<std::uint64_t>(tics, poses.count - 1) : tics % poses.count);
    return entry.joints.first + (poses.first + step) * entry.baked.model->skeleton.jointCount();
}

BufferDescription ModelCatalog::describeJoints() const {
    BufferDescription description{.elementBytes = sizeof(JointRows)};
    for (ModelId id = 0; id < size(); ++id)
        description.append(m_entries[id].joints.count, SpanState::Live, id);
    return description;
}

} // namespace wadwright
