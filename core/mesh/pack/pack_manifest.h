#pragma once

// This file reads pack.json, the manifest of a mesh pack.

#include "core/json/json.h"
#include "core/mesh/pack/mesh_pack.h"

#include <QByteArray>

namespace wadwright {

inline constexpr QLatin1StringView manifestName("pack.json");
inline constexpr std::string_view manifestFormat = "wadwright-pack";
inline constexpr int manifestVersion = 1;
/// The limits of the numbers in pack.json.
inline constexpr double maxPackNumber = 1e6;
inline constexpr double minPackScale = 1e-6;

/// The key in pack.json's `clips` object for each ClipRole.
inline constexpr std::array<const char*, clipRoleCount> clipRoleKeys{"idle", "walk", "attack", "death"};

/// One entry of pack.json's `models` array.
struct ManifestEntry {
    PackModel settings; ///< `model` and `clips` are not set. The name is empty if the entry has none.
    /// The clip name for each ClipRole. If it is unset, the clip is guessed. An empty name means no clip.
    std::array<std::optional<std::string>, clipRoleCount> clipNames;
};

/// Returns whether the file is named pack.json, ignoring case.
[[nodiscard]] bool isManifestName(const QString& path);
/// Returns the path of a folder's pack.json, even if that file does not exist.
[[nodiscard]] QString manifestPathIn(const QString& folder);

/// An error does not include the file name.
[[nodiscard]] Result<QByteArray> readPackFile(const QString& path);
/// The text is UTF-8, unless a byte order mark names another encoding. An error does not include the file name.
[[nodiscard]] Result<Json> parseManifestJson(const QByteArray& contents);
/// An error does not include the file name.
[[nodiscard]] Result<std::vector<ManifestEntry>> parseManifest(const QByteArray& contents);

} // namespace wadwright
