#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"
#include "core/edit/selection.h"
#include "core/edit/transform.h"

namespace wadwright {

/// The pasted elements.
struct Pasted : Selection {
    std::vector<std::string> losses; ///< What converting them dropped or changed.
};

/// Adds a clipping from `copySelection`, or any other map, and stitches it as if it had been dragged there. One in
/// another format is converted for the document's target.
Result<Pasted> pasteClipping(Document& document, const Map& copied, const Transform& transform,
                             const EditDefaults& defaults = {});

} // namespace wadwright
