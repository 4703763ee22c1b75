#pragma once

#include "core/archive/wad_maps.h"
#include "core/mesh/pack/pack_edits.h"
#include "core/project/model_catalog.h"
#include "core/texture/texture_set.h"

namespace wadwright {

inline constexpr std::string_view noIwadWarning =
    "No IWAD was found, so the game's textures are placeholders. Open an IWAD together with this file, or set "
    "DOOMWADDIR to the folder that holds it.";

class Container;
struct Definitions;

struct OpenRequest {
    QStringList files; ///< WADs, archives, folders, DeHackEd patches and mesh packs. Later ones override earlier ones.
    std::string map;   ///< If it is empty, the first map of the last file that has maps is opened.
    /// These are searched if none of the files is an IWAD. The list may also hold the path of an IWAD that the user
    /// chose.
    QStringList iwadFolders;
    GameChoice choice;
    std::stop_token stop; ///< This can cancel the import of a model file.
};

/// A set of open files. It is immutable once it is open, so threads can share it.
struct Project {
    QStringList files; ///< The requested files, as absolute paths.
    /// The IWAD, from `files` or found by a search. It is empty if there is none. For a standalone game it may be an
    /// archive or a folder.
    QString iwad;
    /// All open files except the mesh packs, including the IWAD or demo level that was loaded before them.
    std::vector<std::shared_ptr<const Container>> containers;
    std::vector<std::shared_ptr<const Wad>> wads; ///< All WADs in `containers`, in load order.
    /// Each map comes from the last file that has it. The maps of later files are listed first.
    std::vector<MapEntry> maps;
    GameChoice choice;
    /// The tables of the chosen game, or else of the guessed one, with the things and locks that the files define.
    GameTables tables;
    std::shared_ptr<const Definitions> definitions;
    std::shared_ptr<const TextureSet> textures;
    std::vector<OpenPack> packs; ///< The built-in demo pack, followed by the packs in `files`.
    ModelCatalog models;         ///< The built-in pack's models, then those of MODELDEF, then the other packs'.
    std::vector<std::string> warnings;

    /// Fills `wads` and `maps` from `containers`.
    void listMaps();
    /// Finds a map by name, ignoring case. Returns the first map if `name` is empty.
    [[nodiscard]] Result<MapEntry> findMap(std::string_view name) const;
};

/// The paths of the built-in level and mesh pack in the program's Qt resources.
inline constexpr QLatin1StringView demoWad{":/demo/demo.wad"};
inline constexpr QLatin1StringView demoPack{":/demo/pack"};

/// Opens the files. If none of them has a map, it uses an IWAD that it finds, or else the demo level.
[[nodiscard]] Result<std::shared_ptr<const Project>> openProject(const OpenRequest& request);

/// Returns a copy of the project with different mesh packs, or different edits of them. It reads no files.
[[nodiscard]] std::shared_ptr<const Project> withPacks(const Project& project, const std::vector<OpenPack>& packs);

} // namespace wadwright
