#pragma once

#include "core/mesh/mesh_pack.h"

#include <QByteArray>

namespace wadwright {

inline constexpr QLatin1StringView manifestName("pack.json");
inline constexpr QLatin1StringView manifestFormat("wadwright-pack");
inline constexpr int manifestVersion = 1;
/// The bounds of pack.json's numbers.
inline constexpr double largestPackNumber = 1e6;
inline constexpr double smallestPackScale = 1e-6;

/// The keys of `clips` in pack.json, by ClipRole.
inline constexpr std::array<const char*, clipRoleCount> clipRoleKeys{"idle", "walk", "attack", "death"};

/// One of pack.json's `models`.
struct ManifestEntry {
    PackModel settings; ///< Without model and clips; the name is empty if none was given.
    /// By ClipRole. Absent asks for a guess, and empty for no clip.
    std::array<std::optional<std::string>, clipRoleCount> clipNames;
};

/// In any letter case.
[[nodiscard]] bool isManifestName(const QString& path);
/// The path of a folder's pack.json, whether it has one or not.
[[nodiscard]] QString manifestIn(const QString& folder);

/// Without a byte order mark, and converted if that mark said UTF-16.
[[nodiscard]] QByteArray asPlainUtf8(const QByteArray& text);

/// The errors of these two leave naming the file to the caller.
[[nodiscard]] Result<QByteArray> readPackFile(const QString& path);
[[nodiscard]] Result<std::vector<ManifestEntry>> parseManifest(const QByteArray& contents);

} // namespace wadwright
