#pragma once

// Converting a map among the open files, for the port that the project has chosen or the map calls for.

#include "core/map/conversion.h"
#include "core/scene/project.h"

namespace wadwright {

struct ProjectConversion {
    Map map;
    Port port = Port::Doom;            ///< The one that the result is for.
    std::vector<std::string> losses;   ///< With those of the map's other lumps.
    std::vector<std::string> warnings; ///< About other ports, which will not load it or will play it differently.
};

/// `stored` is where the map was last saved, if anywhere. For UDMF without a namespace, it takes the one that loses
/// least. A format that the chosen port cannot read is an error.
[[nodiscard]] Result<ProjectConversion> convertInProject(const std::shared_ptr<const Project>& project, const Map& map,
                                                         const std::optional<MapEntry>& stored, const Dialect& wanted);

} // namespace wadwright
