#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <map>

namespace wadwright {

/// The settings of one model that the user has changed. All other settings come from the files, so edits survive a
/// reload.
struct ModelEdit {
    EntryKey entry;
    std::optional<std::vector<int>> things;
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
    /// Applies the settings of `wanted` to the model with the same name, and removes its thing types from the pack's
    /// other models. A setting that equals the saved one is not recorded as an edit.
    void set(const PackModel& wanted);

    friend bool operator==(const OpenPack&, const OpenPack&) = default;
};

} // namespace wadwright
