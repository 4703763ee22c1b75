#include "core/archive/iwad_search.h"

#include "core/archive/file_io.h"
#include "core/game/iwad_game.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace wadwright {
namespace {

/// Returns Steam's own folders and the additional libraries that its settings list.
QStringList steamLibraries() {
    QStringList roots{QDir::home().filePath(".steam/steam"), QDir::home().filePath(".steam/root"),
                      QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Steam"};
    if (const QString programs = qEnvironmentVariable("ProgramFiles(x86)"); !programs.isEmpty())
        roots << programs + "/Steam";
    static const QRegularExpression library(R"re("(?:path|BaseInstallFolder_\d+)"\s+"([^"]+)")re",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList all = roots;
    for (const QString& root : roots) {
        for (const char* name : {"/config/libraryfolders.vdf", "/config/config.vdf"}) {
            const QString text = QString::fromUtf8(readWholeFile(root + name).value_or(QByteArray()));
            for (const QRegularExpressionMatch& match : library.globalMatch(text))
                all << match.captured(1).replace(R"(\\)", "/");
        }
    }
    // Several of them are links to one folder.
    for (QString& path : all)
        path = QFileInfo(path).canonicalFilePath();
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

QStringList steamFolders() {
    static constexpr std::array games{
        "Doom 2/base",
        "Doom 2/finaldoombase",
        "Ultimate Doom/base",
        "Ultimate Doom/base/doom2",
        "Ultimate Doom/base/tnt",
        "Ultimate Doom/base/plutonia",
        "Final Doom/base",
        "Master Levels of Doom/doom2",
        "Ultimate Doom/rerelease",
        "Ultimate Doom/rerelease/DOOM_Data/StreamingAssets",
        "Doom 2/rerelease/DOOM II_Data/StreamingAssets",
        "DOOM 3 BFG Edition/base/wads",
        "Heretic Shadow of the Serpent Riders/base",
        "Heretic + Hexen/dos/base/heretic",
        "Hexen/base",
        "Hexen Deathkings of the Dark Citadel/base",
        "Heretic + Hexen/dos/base/hexen",
    };
    QStringList folders;
    for (const QString& root : steamLibraries())
        for (const char* game : games)
            folders << root + "/steamapps/common/" + game;
    return folders;
}

/// Returns the files with these names in any letter case, ordered by folder and then by name.
QStringList filesNamed(const QStringList& folders, const QStringList& names) {
    QStringList found;
    for (const QString& folder : folders)
        for (const QString& name : names)
            // Name filters ignore case, which matters because these files are often named like DOOM2.WAD.
            for (const QFileInfo& file : QDir(folder).entryInfoList({name}, QDir::Files | QDir::Readable))
                found << file.absoluteFilePath();
    return found;
}

} // namespace

QStringList iwadFolders() {
    QStringList folders{qEnvironmentVariable("DOOMWADDIR")};
    folders << qEnvironmentVariable("DOOMWADPATH").split(QDir::listSeparator());
    for (const QString& data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation))
        folders << data + "/games/doom" << data + "/doom";
    folders << steamFolders();
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

QStringList findIwads(const QStringList& searchPaths, std::string_view mapName, Game game) {
    QStringList preferred{"doom2.wad", "freedoom2.wad", "plutonia.wad", "tnt.wad", "freedm.wad"};
    QStringList others{"doom.wad", "freedoom1.wad", "doom1.wad"};
    if (game != Game::Doom) {
        preferred = game == Game::Hexen ? QStringList{"hexen.wad"}
                                        : QStringList{"heretic.wad", "blasphem.wad", "blasphemer.wad", "heretic1.wad"};
        others.clear();
    } else if (isEpisodicName(mapName)) {
        std::swap(preferred, others);
    }
    QStringList found = filesNamed(searchPaths, preferred) + filesNamed(searchPaths, others);
    for (const QString& path : searchPaths) {
        const QFileInfo file(path);
        if (!file.isFile())
            continue;
        // An unreadable file is still listed, so that opening it reports the reason.
        if (const auto chosen = Wad::open(path); chosen && gameOfIwad(**chosen) != game)
            continue;
        const bool isForOtherDoomGame = !mapName.empty() && others.contains(file.fileName(), Qt::CaseInsensitive);
        found.insert(isForOtherDoomGame ? filesNamed(searchPaths, preferred).size() : 0, file.absoluteFilePath());
    }
    return found;
}

Game gameOfIwad(const Wad& iwad) {
    return detectGameFromLumps([&](std::string_view name) { return iwad.find(name) != nullptr; });
}

QStringList filtersFor(Game game, const Wad* iwad, const QString& autoname) {
    struct KnownIwad {
        Game game;
        QString name;
        std::vector<std::string_view> lumps;
    };
    // An IWAD is the first of these whose lumps it has.
    static const std::vector<KnownIwad> knownIwads{{Game::Hexen, "hexen.hexen", {"MAP40"}},
                                                   {Game::Hexen, "hexen.deathkings", {"MAP60"}},
                                                   {Game::Hexen, "hexen.shareware", {"MAP01"}},
                                                   {Game::Hexen, "hexen", {}},
                                                   {Game::Heretic, "blasphemer", {"BLASPHEM"}},
                                                   {Game::Heretic, "heretic.shadow", {"EXTENDED"}},
                                                   {Game::Heretic, "heretic.heretic", {"E2M1"}},
                                                   {Game::Heretic, "heretic.shareware", {"E1M1"}},
                                                   {Game::Heretic, "heretic", {}},
                                                   {Game::Doom, "doom.freedoom.freedm", {"FREEDM"}},
                                                   {Game::Doom, "doom.freedoom.phase2", {"FREEDOOM", "MAP01"}},
                                                   {Game::Doom, "doom.freedoom.phase1", {"FREEDOOM", "E2M1"}},
                                                   {Game::Doom, "doom.freedoom.demo", {"FREEDOOM"}},
                                                   {Game::Doom, "doom.id.doom1.bfg", {"E4M2", "DMENUPIC", "M_ACPT"}},
                                                   {Game::Doom, "doom.id.doom1.kex", {"E4M2", "DMENUPIC", "GAMECONF"}},
                                                   {Game::Doom, "doom.id.doom1.unity", {"E4M2", "DMENUPIC"}},
                                                   {Game::Doom, "doom.id.doom1.ultimate", {"E4M2"}},
                                                   {Game::Doom, "doom.id.doom1.registered", {"E2M1"}},
                                                   {Game::Doom, "doom.id.doom1.shareware", {"E1M1"}},
                                                   {Game::Doom, "doom.id.doom2.tnt", {"REDTNT2"}},
                                                   {Game::Doom, "doom.id.doom2.plutonia", {"CAMO1"}},
                                                   {Game::Doom, "doom.id.doom2.bfg", {"DMENUPIC", "M_ACPT"}},
                                                   {Game::Doom, "doom.id.doom2.kex", {"DMENUPIC", "GAMECONF"}},
                                                   {Game::Doom, "doom.id.doom2.unity", {"DMENUPIC"}},
                                                   {Game::Doom, "doom.id.doom2.commercial", {"MAP01"}},
                                                   {Game::Doom, "doom", {}}};
    const auto known = std::ranges::find_if(knownIwads, [&](const KnownIwad& each) {
        return each.game == game &&
               std::ranges::all_of(each.lumps, [&](std::string_view lump) { return iwad && iwad->find(lump); });
    });
    QStringList filters = game == Game::Doom
                              ? QStringList{"game-doomstrifechex", "game-doomchex", "game-doom"}
                              : QStringList{"game-raven", game == Game::Heretic ? "game-heretic" : "game-hexen"};
    // Each prefix of the name applies too, and so do the older names of id's IWADs, which have no "id".
    const QString fullName = autoname.isEmpty() ? known->name : autoname;
    for (const QString& name : {fullName, QString(fullName).replace("doom.id", "doom")})
        for (int part = 0; part <= name.count(u'.'); ++part)
            filters << name.section(u'.', 0, part);
    filters.removeDuplicates();
    return filters;
}

bool isEpisodicName(std::string_view mapName) {
    const auto isDigit = [&](std::size_t index) { return mapName[index] >= '0' && mapName[index] <= '9'; };
    return mapName.size() >= 4 && mapName[0] == 'E' && isDigit(1) && mapName[2] == 'M' && isDigit(3);
}

} // namespace wadwright
