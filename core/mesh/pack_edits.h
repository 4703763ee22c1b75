#pragma once

#include "core/mesh/mesh_pack.h"

#include <map>

namespace wadwright {

/// What a designer has changed of one model. All else follows the files, so an edit outlasts a reload.
struct ModelEdit {
    EntryKey entry;
    std::optional<std::vector<int>> things;
    std::optional<std::optional<float>> scale;
    std::optional<glm::vec3> rotation;
    std::optional<glm::vec3> offset;
    std::array<std::optional<std::string>, clipRoleCount> clips; ///< By ClipRole; empty for no clip.

    friend bool operator==(const ModelEdit&, const ModelEdit&) = default;
};

/// By the model's name.
using PackEdits = std::map<std::string, ModelEdit>;

/// A pack as its files have it, and what has not been saved yet.
struct OpenPack {
    std::shared_ptr<const MeshPack> saved;
    PackEdits edits;

    [[nodiscard]] MeshPack edited() const;
    /// Gives the model of that name these settings. Its thing types leave the pack's other models. What comes out
    /// as it is saved is no edit.
    void set(const PackModel& wanted);

    friend bool operator==(const OpenPack&, const OpenPack&) = default;
};

} // namespace wadwright
