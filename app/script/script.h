#pragma once

// Runs JavaScript on a map, as described in docs/scripts.md. A script runs in a worker process on a copy of the map, so
// it cannot harm the editor. Its changes are then applied to the document as one undo step.

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

#include <QString>

#include <stop_token>

namespace wadwright {

struct Script {
    QString name; ///< The name appears in error messages and in the undo history.
    QString source;

    /// Reads the file as UTF-8, unless a byte order mark names another encoding.
    [[nodiscard]] static Result<Script> load(const QString& path);
};

/// A copy of a document's map at one revision.
struct MapSnapshot {
    Map map;
    Document::Revision revision = 0;
    std::shared_ptr<const TargetEngine> target; ///< This may be null.

    [[nodiscard]] static MapSnapshot of(const Document& document) {
        return {document.map(), document.revision(), document.target()};
    }
};

struct ScriptOptions {
    EditDefaults defaults;
    std::function<void(const QString&)> log; ///< Receives the output of `console.log`, on the caller's thread.
    std::stop_token stop;                    ///< A stop request ends the script with an error, whatever it is doing.
    /// Receives a warning when a value set by the script had to be adjusted. Only the worker process uses it.
    std::function<void(std::string)> warn;
};

struct ScriptEdit {
    std::string name;
    MapSnapshot result; ///< Its revision is the one that the script started from.
    ChangeSet changes;
    std::vector<std::string> warnings;
};

/// Runs the script and blocks until it ends. It may be called on any thread. An error message begins with the script's
/// name, followed by the line number if that is known.
[[nodiscard]] Result<ScriptEdit> runScript(const Script& script, MapSnapshot snapshot,
                                           const ScriptOptions& options = {});

/// Returns the target engine that a script's edits are validated against. If the port was only guessed, the script may
/// use any port's specials, things and textures, because it is the script that decides what the map needs.
[[nodiscard]] std::shared_ptr<const TargetEngine> scriptTargetFor(const TargetEngine& target, bool isPortChosen);

/// Applies the script's changes as one undo step. It fails if the document was edited since the snapshot.
[[nodiscard]] Result<> applyScriptEdit(Document& document, const ScriptEdit& edit);

} // namespace wadwright
