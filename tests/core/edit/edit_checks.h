#pragma once

#include "core/edit/document.h"

namespace wadwright::test {

/// The same elements under the same ids.
[[nodiscard]] bool sameElements(const Map& a, const Map& b);
/// The document's index answers as one that is built now does.
[[nodiscard]] bool indexIsFresh(const Document& document);

} // namespace wadwright::test
