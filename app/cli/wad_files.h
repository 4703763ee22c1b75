#pragma once

// What the commands that save a WAD share.

#include "app/cli/command_line.h"
#include "core/archive/container.h"
#include "core/archive/wad_saving.h"
#include "core/map/dialect.h"

#include <QJsonObject>

namespace wadwright {

using Containers = std::vector<std::shared_ptr<const Container>>;

[[nodiscard]] QCommandLineOption wadOutputOption();

/// --format and --namespace.
struct DialectOptions {
    QCommandLineOption format;
    QCommandLineOption space;

    /// The arguments end the two help texts.
    DialectOptions(const QString& formatDefault, const QString& spaceDefault);
    /// None if neither was given. Without --namespace, the namespace is empty.
    [[nodiscard]] Result<std::optional<Dialect>> chosen(const CommandLine& line) const;
};

[[nodiscard]] Result<> checkNotAmong(const QStringList& files, const QString& output);

/// Opens all of `files` but the mesh packs. It refuses an `output` that is missing, or is any of them but the last.
[[nodiscard]] Result<Containers> openToSave(const QStringList& files, const QString& output);

/// The map as the command line chooses it. If it is from an earlier file than a last one that is no IWAD, it is put
/// into that, since the last file is the one that is saved.
[[nodiscard]] Result<MapEntry> mapToSave(const Containers& files, const QString& name);

struct SaveReport {
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< As in MapWrite.
};

/// Saves the last file with `map` in it. Without `force`, another file is replaced only if `checkNothingLost` passes.
[[nodiscard]] Result<SaveReport> saveTo(const QString& output, const Containers& files, const Map& map,
                                        const MapHome& home, const WriteOptions& options = {}, bool force = false);
/// The same for the file `last`, in which the WADs `changed` take the place of those with their paths.
[[nodiscard]] Result<SaveReport> saveTo(const QString& output, const Container& last,
                                        std::span<const std::shared_ptr<const Wad>> changed, bool force);

/// Prints the warnings, and with --json the fields.
void reportSave(const CommandLine& line, const QString& output, const SaveReport& report, QJsonObject fields = {});

} // namespace wadwright
