#pragma once

// What the commands that save a WAD share.

#include "app/cli/command_line.h"
#include "core/archive/wad_saving.h"

#include <QJsonObject>

namespace wadwright {

using Wads = std::vector<std::shared_ptr<const Wad>>;

[[nodiscard]] QCommandLineOption wadOutputOption();

/// Opens the WADs among `files`. It refuses an `output` that is missing, or is any of them but the last WAD.
[[nodiscard]] Result<Wads> openWadsToSave(const QStringList& files, const QString& output);

/// The map as the command line chooses it. If it is from an earlier file than a last one that is a PWAD, it is put
/// into that, since the last file is the one that is saved.
[[nodiscard]] Result<MapEntry> mapToSave(const Wads& wads, const QString& name);

/// Saves, and returns the warnings.
[[nodiscard]] Result<std::vector<std::string>> saveTo(const QString& output, const Map& map, const MapHome& home,
                                                      const WriteOptions& options = {});

/// Prints the warnings, and with --json the fields.
void reportSave(const CommandLine& line, const QString& output, const std::vector<std::string>& warnings,
                QJsonObject fields = {});

} // namespace wadwright
