#include "core/mesh/pack/pack_edits.h"

#include "core/mesh/pack/clip_names.h"

#include <algorithm>

namespace wadwright {
namespace {

template <class Value>
std::optional<Value> ifChanged(const Value& before, const Value& after) {
    return before == after ? std::nullopt : std::make_optional(after);
}

ModelEdit difference(const PackModel& saved, const PackModel& updated) {
    ModelEdit edit{saved.entry, ifChanged(saved.things, updated.things), ifChanged(saved.scale, updated.scale),
                   ifChanged(saved.rotation, updated.rotation), ifChanged(saved.offset, updated.offset)};
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        if (const auto clip = updated.clips[role]; clip != saved.clips[role])
            edit.clips[role] = clip ? updated.model->clips[*clip].name : "";
    return edit;
}

void applyTo(PackModel& model, const ModelEdit& edit) {
    model.things = edit.things.value_or(model.things);
    model.scale = edit.scale.value_or(model.scale);
    model.rotation = edit.rotation.value_or(model.rotation);
    model.offset = edit.offset.value_or(model.offset);
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        if (const auto& name = edit.clips[role])
            model.clips[role] = name->empty() ? std::nullopt : findClip(model.model->clips, *name);
}

} // namespace

MeshPack OpenPack::edited() const {
    MeshPack pack = *saved;
    for (PackModel& model : pack.models)
        if (const auto edit = edits.find(model.name); edit != edits.end())
            applyTo(model, edit->second);
    return pack;
}

void OpenPack::set(const PackModel& updated) {
    MeshPack pack = edited();
    for (std::size_t i = 0; i < pack.models.size(); ++i) {
        PackModel& model = pack.models[i];
        if (model.name == updated.name)
            model = updated;
        else
            std::erase_if(model.things, [&](int type) { return std::ranges::contains(updated.things, type); });
        if (const ModelEdit edit = difference(saved->models[i], model); edit == ModelEdit{edit.entry})
            edits.erase(model.name);
        else
            edits[model.name] = edit;
    }
}

} // namespace wadwright
