#pragma once

#include "core/check/problem.h"
#include "core/project/project.h"
#include "tests/support/zip_builder.h"

namespace wadwright::test {

/// Returns an IWAD with a room that has a player start and one thing of each type. It has the sprites MEDIA0, AAAAA0,
/// AAAAB0 and BBBBA0, which are 16 by 32 pixels apart from the first.
[[nodiscard]] QString iwadWithThings(const std::vector<int>& types = {});

/// Writes the files into "mod.pk3", and opens that over `iwadWithThings(types)`.
[[nodiscard]] std::shared_ptr<const Project> openMod(const QList<ZipItem>& files, const std::vector<int>& types = {},
                                                     std::optional<Port> port = {});

/// Returns a text such as "Imp|DoomImp|Monsters|TROOA|20x56", or "none".
[[nodiscard]] std::string describeType(const Project& project, int type);

/// Returns the project's warnings, one on each line, with each path shortened to its part inside "mod.pk3".
[[nodiscard]] QString warningsOf(const Project& project);

/// Returns the messages of one check for the first map, one on each line.
[[nodiscard]] QString problemsOf(const std::shared_ptr<const Project>& project, Check check);

} // namespace wadwright::test
