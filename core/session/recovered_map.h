#pragma once

#include "core/edit/document/document.h"
#include "core/project/project.h"
#include "core/recovery/journal_records.h"
#include "core/save/wad_saving.h"

namespace wadwright {

struct RecoveredMap {
    std::shared_ptr<const Project> project;
    std::unique_ptr<Document> document;
    MapLocation location;
    std::vector<std::string> warnings;
};

/// Opens those of the journal's files that still exist, and loads the map as it now is on disk. The recovered edits are
/// applied to it as one undo step. If the file no longer contains the map, the result is a new map.
[[nodiscard]] Result<RecoveredMap> openRecovered(const JournalContents& journal, bool mapFileChanged);

} // namespace wadwright
