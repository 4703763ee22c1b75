#pragma once

// These helpers are shared by the commands that save a WAD.

#include "app/cli/command_line.h"
#include "core/archive/container.h"
#include "core/json/json.h"
#include "core/map/dialect.h"
#include "core/save/wad_saving.h"

namespace wadwright {

using Containers = std::vector<std::shared_ptr<const Container>>;

[[nodiscard]] QCommandLineOption wadOutputOption();

/// Defines and parses the --format and --namespace options.
struct DialectOptions {
    QCommandLineOption format;
    QCommandLineOption udmfNamespace;

    /// The arguments describe the default values, and are appended to the two help texts.
    DialectOptions(const QString& formatDefault, const QString& namespaceDefault);
    /// Returns nullopt if neither option was given. Without --namespace, the namespace is empty.
    [[nodiscard]] Result<std::optional<Dialect>> chosen(const CommandLine& commandLine) const;
};

[[nodiscard]] Result<> checkNotAnInput(const QStringList& files, const QString& output);

/// Opens all of `files` except the mesh packs. It fails if `output` is empty, or is an input file other than the last.
[[nodiscard]] Result<Containers> openToSave(const QStringList& files, const QString& output);

/// Finds the map that the command line selects. The last file is the one that gets saved, so a map from an earlier file
/// is copied into it, unless the last file is an IWAD.
[[nodiscard]] Result<MapEntry> mapToSave(const Containers& files, const QString& name);

struct SaveReport {
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< See MapWriteResult.
};

/// Saves the last file with `map` in it. Without `force`, a different existing file is overwritten only if
/// `checkNothingLost` passes.
[[nodiscard]] Result<SaveReport> saveTo(const QString& output, const Containers& files, const Map& map,
                                        const MapLocation& location, const WriteOptions& options = {},
                                        bool force = false);
/// Saves the file `lastFile`, in which each WAD of `changed` replaces the WAD with the same path.
[[nodiscard]] Result<SaveReport> saveTo(const QString& output, const Container& lastFile,
                                        std::span<const std::shared_ptr<const Wad>> changed, bool force);

/// Prints the warnings. With --json, it also prints the report together with `fields`.
void reportSave(const CommandLine& commandLine, const QString& output, const SaveReport& report,
                Json fields = Json::object());

} // namespace wadwright
