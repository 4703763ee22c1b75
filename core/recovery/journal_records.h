#pragma once

// Encodes and decodes the records of a recovery journal. docs/formats.md describes the format.

#include "core/base/error.h"
#include "core/map/change_set.h"

#include <QByteArray>
#include <QStringList>

namespace wadwright {

/// Identifies the map and the files that a journal belongs to.
struct JournalHeader {
    QStringList files; ///< The absolute paths of the files to reopen.
    std::string map;
    QString location;  ///< The file that contains the map. It is empty if the map was never saved.
    QByteArray digest; ///< The `elementsDigest` of the map in that file.
    friend bool operator==(const JournalHeader&, const JournalHeader&) = default;
};

/// Encodes a complete journal: the header, followed by the whole map with its element ids.
[[nodiscard]] QByteArray journalSnapshot(const JournalHeader& header, const Map& map);

/// Encodes a record to append to the journal. It contains the texture names from index `firstName` onwards, and the
/// current state of each element in `changes`.
[[nodiscard]] QByteArray journalChange(const Map& map, const ChangeSet& changes, std::uint32_t firstName);

struct JournalContents {
    JournalHeader header;
    Map map;
};

/// Decodes a journal and replays its changes, stopping at the first truncated or damaged record.
[[nodiscard]] Result<JournalContents> readJournal(const QByteArray& bytes);

} // namespace wadwright
