#include "core/project/model_catalog.h"

#include "core/game/player.h"

#include <glm/matrix.hpp>

#include <ranges>

namespace wadwright {

float modelFitHeight(const PackModel& model, const GameTables& tables) {
    const ThingType* first = model.things.empty() ? nullptr : tables.thing(model.things.front());
    return first ? first->height : playerHeight;
}

void ModelCatalog::add(const OpenPack& pack, const GameTables& tables) {
    const MeshPack edited = pack.edited();
    for (const auto& [model, saved] : std::views::zip(edited.models, pack.saved->models)) {
        const bool isMonster = std::ranges::any_of(model.things, [&](int type) {
            return tables.thing(type) && tables.thing(type)->category == ThingCategory::Monster;
        });
        // Anything that can be killed stays out of the static segment, even if its model has no joints.
        add(bake(model, modelFitHeight(model, tables)), model.things,
            isMonster || model.model->skinned() ? InstanceKind::Skinned : InstanceKind::Static);
        for (const int type : model.things)
            if (edited.isBuiltIn() && std::ranges::contains(saved.things, type))
                m_standInTypes.insert(type);
    }
}

void ModelCatalog::add(BakedModel baked, std::span<const int> things, InstanceKind kind) {
    for (const int type : things) {
        m_byThing[type] = size();
        m_standInTypes.erase(type);
    }
    const std::vector<glm::mat4> joints = std::exchange(baked.joints, {});
    const Range rows{m_joints.size(), static_cast<std::uint32_t>(joints.size())};
    m_joints.grow(rows.end());
    std::ranges::transform(joints, m_joints.write(rows).begin(),
                           [](const glm::mat4& joint) { return JointRows(glm::transpose(joint)); });
    m_entries.push_back({std::move(baked), kind, rows});
}

std::optional<ModelId> ModelCatalog::modelFor(int thingType) const {
    const auto found = m_byThing.find(thingType);
    return found == m_byThing.end() ? std::nullopt : std::optional(found->second);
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
