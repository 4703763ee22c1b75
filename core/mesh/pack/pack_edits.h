#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <map>

namespace wadwright {

/// The user's changes to one model's settings. An empty optional means that the setting was not changed. Those
/// settings come from the files, so edits survive a reload.
struct ModelEdit {
    EntryKey entry;                         ///< Identifies the model's entry in pack.json.
    std::optional<std::vector<int>> things; ///< The thing types that are drawn with the model.
    /// If the outer optional is empty, the scale was not changed. If the inner one is, the model is fitted to its
    /// thing's height.
    std::optional<std::optional<float>> scale;
    std::optional<glm::vec3> rotation;
    std::optional<glm::vec3> offset;
    /// The clip name for each ClipRole. An empty name means no clip.
    std::array<std::optional<std::string>, clipRoleCount> clips;

    friend bool operator==(const ModelEdit&, const ModelEdit&) = default;
};

/// The edits of a pack, by model name.
using PackEdits = std::map<std::string, ModelEdit>;

/// A pack as it is saved on disk, together with its unsaved edits.
struct OpenPack {
    std::shared_ptr<const MeshPack> saved;
    PackEdits edits;

    /// Returns the pack with the edits applied.
    [[nodiscard]] MeshPack edited() const;
    /// Applies the settings of `updated` to the model with the same name. A thing type has only one model, so the
    /// pack's other models lose the thing types of `updated`. A setting that equals the saved one is not recorded as an
    /// edit.
    void set(const PackModel& updated);

    friend bool operator==(const OpenPack&, const OpenPack&) = default;
};

} // namespace wadwright
