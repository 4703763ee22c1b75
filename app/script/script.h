#pragma once

// JavaScript on a map, as docs/scripts.md describes it. A script runs in a worker process on a copy of the map, so
// nothing that it does can harm the editor; what it did is then applied to the document as one step.

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"

#include <QString>

#include <stop_token>

namespace wadwright {

struct Script {
    QString name; ///< For errors and the history.
    QString source;

    /// The file is UTF-8, or as its byte order mark says.
    [[nodiscard]] static Result<Script> load(const QString& path);
};

/// A document's map at one moment.
struct MapSnapshot {
    Map map;
    Document::Revision revision = 0;
    std::shared_ptr<const TargetEngine> target; ///< May be null.

    [[nodiscard]] static MapSnapshot of(const Document& document) {
        return {document.map(), document.revision(), document.target()};
    }
};

struct ScriptOptions {
    EditDefaults defaults;
    std::function<void(const QString&)> log; ///< Hears `console.log`, on the caller's thread.
    std::stop_token stop;                    ///< Ends the script, whatever it is doing, with an error.
    /// Hears of what the script asked for and did not get exactly. Only the worker uses it.
    std::function<void(std::string)> warn;
};

struct ScriptEdit {
    std::string name;
    MapSnapshot result; ///< With the revision that the script began from.
    ChangeSet changes;
    std::vector<std::string> warnings;
};

/// Waits for the script, on any thread. An error begins with the script's name, and its line if that is known.
[[nodiscard]] Result<ScriptEdit> runScript(const Script& script, MapSnapshot snapshot,
                                           const ScriptOptions& options = {});

/// The target that a script is held to. Where the port is only a guess, a script may use any port's specials and
/// things, as it is the script that decides what the map needs.
[[nodiscard]] std::shared_ptr<const TargetEngine> scriptTargetFor(const TargetEngine& target, bool isPortChosen);

/// Refused if the document was edited since the snapshot.
[[nodiscard]] Result<> applyScriptEdit(Document& document, const ScriptEdit& edit);

} // namespace wadwright
