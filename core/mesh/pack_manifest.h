#pragma once

#include "core/mesh/mesh_pack.h"

#include <QByteArray>

namespace wadwright {

/// The keys of `clips` in pack.json, by ClipRole.
inline constexpr std::array<const char*, clipRoleCount> clipRoleKeys{"idle", "walk", "attack", "death"};

/// One of pack.json's `models`.
struct ManifestEntry {
    QString file;       ///< Clean, with forward slashes, and below the pack's folder.
    PackModel settings; ///< Without model and clips; the name is empty if none was given.
    /// By ClipRole. Absent asks for a guess, and empty for no clip.
    std::array<std::optional<std::string>, clipRoleCount> clipNames;
};

/// The error leaves naming the file to the caller.
[[nodiscard]] Result<std::vector<ManifestEntry>> parseManifest(QByteArray text);

} // namespace wadwright
