#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Makes `pad` a teleporter to the centre of `destination`, as one undo step. The player arrives facing away from the
/// pad.
Result<> makeTeleporter(Document& document, SectorId pad, SectorId destination, const EditDefaults& defaults = {});

} // namespace wadwright
