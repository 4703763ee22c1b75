#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"
#include "core/edit/operations/transform/transform.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// The pasted elements.
struct Pasted : Selection {
    std::vector<std::string> losses; ///< Describes what had to be dropped or changed.
};

/// Pastes a clipboard map from `copySelection`, or any other map, and stitches it as if it had been dragged there. A
/// map in another format is first converted. Whatever the document's target engine would reject is replaced or left
/// out.
Result<Pasted> pasteMap(Document& document, const Map& copied, const Transform& transform,
                        const EditDefaults& defaults = {});

} // namespace wadwright
