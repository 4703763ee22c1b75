#include "core/play/engine_files.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"

#include <QFileInfo>

namespace wadwright {
namespace {

/// Flatpak never lets an application see the host's /usr, and it treats a colon as the end of a path.
bool isHiddenFromFlatpak(const QFileInfo& file) {
    return file.canonicalFilePath().startsWith("/usr/") || file.absoluteFilePath().contains(u':');
}

bool isPatchAtRoot(const Container::Entry& entry) {
    return !entry.path.contains(u'/') && isPatchName(entry.path);
}

class FileCollector {
public:
    FileCollector(const QString& iwad, const Engine& engine, Game game)
        : m_iwad(QFileInfo(iwad).absoluteFilePath()), m_engine(engine), m_game(game) {}

    Result<> add(const Container& container) {
        const bool passesContainer = passesWholeContainer(container);
        // A standalone game is its own IWAD.
        if (const QString path = QFileInfo(container.path()).absoluteFilePath(); passesContainer && path == m_iwad)
            files.iwad = path;
        else if (passesContainer)
            files.files << path;
        for (const auto& wad : container.wads()) {
            const bool isIwad = QFileInfo(wad->path()).absoluteFilePath() == m_iwad;
            if (passesContainer && !isIwad)
                continue;
            const auto path = ensureOnDisk(wad->path(), wad->contents());
            if (!path)
                return std::unexpected(path.error());
            if (isIwad)
                files.iwad = *path;
            else
                files.files << *path;
        }
        for (const Container::Entry& entry : container.entries()) {
            // An engine that reads the archive itself loads a file with this name as the DEHACKED lump.
            const bool isLump = passesContainer && entry.path.startsWith("dehacked.", Qt::CaseInsensitive);
            if (m_game != Game::Doom || !isPatchAtRoot(entry) || isLump)
                continue;
            const auto path = container.read(entry).and_then(
                [&](const QByteArray& contents) { return ensureOnDisk(container.pathOf(entry), contents); });
            if (!path)
                return std::unexpected(path.error());
            files.patches << *path;
        }
        return {};
    }

    EngineFiles files;

private:
    /// Returns whether the archive or folder itself is passed to the engine, instead of only the WADs in it.
    bool passesWholeContainer(const Container& container) {
        if (container.kind() == Container::Kind::Wad || container.kind() == Container::Kind::Patch)
            return false;
        if (m_engine.type->family == EngineFamily::ZDoom)
            return true;
        const auto isResource = [](const Container::Entry& entry) {
            static const QStringList lumps{"UMAPINFO", "MAPINFO",  "DEHACKED", "TEXTURE1", "TEXTURE2",
                                           "PNAMES",   "ANIMATED", "SWITCHES", "PLAYPAL",  "COLORMAP"};
            return entry.path.contains(u'/') || lumps.contains(QFileInfo(entry.path).baseName(), Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(container.entries(),
                                 [&](const auto& entry) { return isResource(entry) && !isPatchAtRoot(entry); }))
            return false;
        // Only ZDoom-based engines look inside a single top-level folder that wraps the whole archive.
        const Container::Entry& first = container.entries().front();
        const bool isWrapped = container.pathOf(first) != container.path() + u'/' + first.path;
        if (!isWrapped && m_engine.isAtLeast(m_engine.type->minVersionForArchives()))
            return true;
        files.warnings.push_back(formatted("{} reads only the WADs in {}, and may miss its textures",
                                           m_engine.name.toStdString(), container.label()));
        return false;
    }

    Result<QString> ensureOnDisk(const QString& path, const QByteArray& contents) {
        const QFileInfo file(path);
        if (file.exists() && (m_engine.flatpakId().isEmpty() || !isHiddenFromFlatpak(file)))
            return file.absoluteFilePath();
        // Engines detect the game from the IWAD's file name, so the IWAD's copy gets no number prefix.
        const QString number = file.absoluteFilePath() == m_iwad ? QString() : QString::number(++m_copyCount) + u'-';
        return files.write(number + file.fileName().remove(u':'), contents);
    }

    QString m_iwad;
    const Engine& m_engine;
    Game m_game;
    int m_copyCount = 0;
};

} // namespace

Result<EngineFiles> EngineFiles::of(std::span<const std::shared_ptr<const Container>> containers,
                                    const QString& iwadPath, const Engine& engine, Game game) {
    FileCollector collector(iwadPath, engine, game);
    for (const auto& container : containers)
        if (const auto added = collector.add(*container); !added)
            return std::unexpected(added.error());
    if (collector.files.iwad.isEmpty())
        return fail("{}: the IWAD is no longer there", labelOf(iwadPath));
    return std::move(collector.files);
}

Result<QString> EngineFiles::write(const QString& name, const QByteArray& contents) {
    if (!folder)
        folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        return fail("cannot create a temporary folder: {}", folder->errorString().toStdString());
    QString path = QFileInfo(folder->filePath(name)).absoluteFilePath();
    return saveFile(path, contents).transform([&] { return path; });
}

} // namespace wadwright
