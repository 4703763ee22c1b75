#pragma once

#include "core/archive/wad_saving.h"
#include "core/edit/document.h"
#include "core/recovery/journal_records.h"
#include "core/scene/project.h"

namespace wadwright {

struct RecoveredMap {
    std::shared_ptr<const Project> project;
    std::unique_ptr<Document> document;
    MapHome home;
    std::vector<std::string> warnings;
};

/// Opens the journal's files, or those that are left, and the map as its file has it now. The edits are one step on top
/// of that. If the file no longer has the map, it is a new one.
[[nodiscard]] Result<RecoveredMap> openRecovered(const JournalContents& journal, bool homeChanged);

} // namespace wadwright
