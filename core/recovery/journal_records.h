#pragma once

// The records of a recovery journal, as docs/formats.md describes them.

#include "core/base/error.h"
#include "core/map/change_set.h"

#include <QByteArray>
#include <QStringList>

namespace wadwright {

/// What a journal belongs to.
struct JournalSubject {
    QStringList files; ///< To open again, absolute.
    std::string map;
    QString home;      ///< The file that had the map; empty if it was never saved.
    QByteArray digest; ///< `elementsDigest` of the map in that file.
    friend bool operator==(const JournalSubject&, const JournalSubject&) = default;
};

/// A whole journal: its subject, and all of the map with its ids.
[[nodiscard]] QByteArray journalStart(const JournalSubject& subject, const Map& map);

/// To append: the names from `firstName` on, and the present state of each element in `changes`.
[[nodiscard]] QByteArray journalChange(const Map& map, const ChangeSet& changes, std::uint32_t firstName);

struct JournalContents {
    JournalSubject subject;
    Map map;
};

/// Replays the changes up to the first that is cut off or damaged.
[[nodiscard]] Result<JournalContents> readJournal(const QByteArray& bytes);

} // namespace wadwright
