#pragma once

// Converts a project's map to another format, for the port that the user chose or that the map needs.

#include "core/map/convert/conversion.h"
#include "core/project/project.h"

namespace wadwright {

struct ProjectConversion {
    Map map;
    Port port = Port::Doom;          ///< The port that the converted map is for.
    std::vector<std::string> losses; ///< What the conversion loses, including from the map's other lumps.
    /// Warnings about other ports that will not load the map or will play it differently.
    std::vector<std::string> warnings;
};

/// `stored` is the map as it was last saved, if it has been saved. If `targetDialect` is UDMF without a namespace, the
/// namespace with the fewest losses is used. A format that the chosen port cannot read is an error.
[[nodiscard]] Result<ProjectConversion> convertInProject(const std::shared_ptr<const Project>& project, const Map& map,
                                                         const std::optional<MapEntry>& stored,
                                                         const Dialect& targetDialect);

} // namespace wadwright
