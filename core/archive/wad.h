#pragma once

#include "core/base/byte_reader.h"
#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <vector>

namespace wadwright {

/// WADs are held in memory. This limit applies to a single WAD, and to the total for one archive or folder.
inline constexpr qint64 maxWadBytes = qint64{768} << 20;

struct Lump {
    std::string name; ///< The name in upper case.
    Bytes bytes;      ///< The data, which is valid as long as its Wad exists.
    /// The raw eight bytes of the name in the directory. It is empty for a lump that has not been written yet.
    Bytes spelling;
};

/// A WAD file in memory. It is read completely, so later changes to the file cannot affect it, and every lump is
/// checked to lie inside it.
class Wad {
public:
    /// `path` may continue inside a zip archive, as in "mod.pk3/maps/MAP01.wad".
    [[nodiscard]] static Result<std::shared_ptr<const Wad>> open(const QString& path, std::string mapName = {});
    [[nodiscard]] static Result<std::shared_ptr<const Wad>> parse(const QString& path, QByteArray contents,
                                                                  std::string mapName = {});

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Returns an empty string unless the WAD is in a project's `maps/` folder. Such a WAD holds one map with this
    /// name, whatever its marker says.
    [[nodiscard]] const std::string& mapName() const { return m_mapName; }
    /// Returns the path as it is shown in messages.
    [[nodiscard]] std::string label() const;
    [[nodiscard]] bool isIwad() const { return m_contents.startsWith("IWAD"); }
    /// Returns whether this is a usable IWAD. Tools sometimes mark a single map as an IWAD, but it has no palette.
    [[nodiscard]] bool isGame() const { return isIwad() && find("PLAYPAL"); }
    [[nodiscard]] const QByteArray& contents() const { return m_contents; }
    [[nodiscard]] std::span<const Lump> lumps() const { return m_lumps; }
    /// Returns the last lump with that name, or null.
    [[nodiscard]] const Lump* find(std::string_view name) const;

private:
    [[nodiscard]] Result<> readDirectory();

    QString m_path;
    std::string m_mapName;
    QByteArray m_contents;
    std::vector<Lump> m_lumps;
};

/// Builds a WAD file from the lumps, in their order. Lumps that share their data share it in the file too. `magic` is
/// "PWAD" or "IWAD".
[[nodiscard]] Result<QByteArray> wadBytes(std::span<const Lump> lumps, QByteArrayView magic = "PWAD");

} // namespace wadwright
