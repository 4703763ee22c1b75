#pragma once

// What `runScript` and its worker process send each other. Maps travel in the recovery journal's format.

#include "app/script/script.h"

#include <variant>

namespace wadwright {

struct ScriptRequest {
    QString source;
    MapSnapshot snapshot; ///< Without its revision.
    EditDefaults defaults;
};

[[nodiscard]] QByteArray encodeRequest(const QString& source, const MapSnapshot& snapshot,
                                       const EditDefaults& defaults);
[[nodiscard]] Result<ScriptRequest> decodeRequest(const QByteArray& bytes);

struct ScriptResult {
    Map map;
    ChangeSet changes;
    std::vector<std::string> warnings;
};

/// The worker sends each line that the script prints, and then its error or its result.
using ScriptAnswer = std::variant<QString, Error, ScriptResult>;

[[nodiscard]] QByteArray encodeAnswer(const ScriptAnswer& answer);
/// None if the bytes are damaged. Each id among a result's changes is below its map's limit.
[[nodiscard]] std::optional<ScriptAnswer> decodeAnswer(const QByteArray& bytes);

} // namespace wadwright
