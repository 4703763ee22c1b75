#pragma once

// Defines the messages between `runScript` and its worker process. Maps are sent in the recovery journal's format.

#include "app/script/script.h"

#include <variant>

namespace wadwright {

struct ScriptRequest {
    QString source;
    MapSnapshot snapshot; ///< The revision is not sent.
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
/// Returns nullopt if the bytes are corrupt. Every id in a result's changes is checked to be below its map's id limit.
[[nodiscard]] std::optional<ScriptAnswer> decodeAnswer(const QByteArray& bytes);

} // namespace wadwright
