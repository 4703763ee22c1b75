#include "core/session/recovered_map.h"

#include "core/archive/iwad_search.h"
#include "core/edit/document/apply_changes.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"
#include "core/session/game_choices.h"

#include <QFileInfo>

#include <limits>

namespace wadwright {
namespace {

Result<std::shared_ptr<const Project>> openRemainingFiles(const JournalHeader& header,
                                                          std::vector<std::string>& warnings) {
    OpenRequest request = withRememberedGame({header.files, header.map, iwadFolders()});
    if (auto project = openProject(request))
        return project;
    request.files.removeIf([&](const QString& file) {
        const auto openedAlone = openProject({.files = {file}});
        if (!openedAlone)
            warnings.push_back("Skipped " + openedAlone.error().message);
        return !openedAlone;
    });
    return openProject(request);
}

/// Makes the document's map identical to `map`, including the ids of its elements.
Result<> applyWholeMap(Document& document, const Map& map) {
    ChangeSet all;
    forEachKind([&]<class Element> {
        const std::uint32_t limit =
            std::max(elementsOf<Element>(map).idLimit(), elementsOf<Element>(document.map()).idLimit());
        for (Id<Element> id; id.index < limit; ++id.index)
            elementsOf<Element>(all).push_back(id);
    });
    return applyChanges(document, map, all, "Recover unsaved edits");
}

} // namespace

Result<RecoveredMap> openRecovered(const JournalContents& journal, bool mapFileChanged) {
    const JournalHeader& header = journal.header;
    RecoveredMap recovered;
    const auto project = openRemainingFiles(header, recovered.warnings);
    if (!project)
        return std::unexpected(project.error());
    recovered.project = *project;

    const auto wad = std::ranges::find((*project)->wads, header.location,
                                       [](const auto& open) { return QFileInfo(open->path()).absoluteFilePath(); });
    const auto entry = wad == (*project)->wads.end() ? std::nullopt : mapIn(*wad, header.map);
    Result<Map> stored = entry ? readMap(*entry) : fail("it is gone");
    const std::string file = QFileInfo(header.location).fileName().toStdString();
    if (stored && dialectOf(*stored) != dialectOf(journal.map)) {
        // The recovered map has another format than the file, so it cannot be applied as an undo step.
        recovered.location = MapLocation(*entry);
        recovered.document = std::make_unique<Document>(journal.map);
        recovered.document->markUnsaved();
        if (mapFileChanged)
            recovered.warnings.push_back(
                formatted("{} has changed in {} since these edits, and Save replaces that.", header.map, file));
        return recovered;
    }
    if (stored) {
        recovered.location = MapLocation(*entry);
        if (mapFileChanged)
            recovered.warnings.push_back(formatted("{} has changed in {} since these edits. Undo shows what the file "
                                                   "has now, and Save replaces that.",
                                                   header.map, file));
    } else {
        stored = Map{.name = header.map,
                     .format = journal.map.format,
                     .fields = journal.map.fields,
                     .foreignBlocks = journal.map.foreignBlocks};
        if (!header.location.isEmpty())
            recovered.warnings.push_back(
                formatted("{} can no longer be read from {}, so it is a new map now.", header.map, file));
    }
    recovered.document = std::make_unique<Document>(*std::move(stored));
    return applyWholeMap(*recovered.document, journal.map).transform([&] { return std::move(recovered); });
}

} // namespace wadwright
