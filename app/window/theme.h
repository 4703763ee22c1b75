#pragma once

namespace wadwright {

/// Gives the application its style, colours and icon.
void applyTheme();

} // namespace wadwright
