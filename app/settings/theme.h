#pragma once

#include <QIcon>

namespace wadwright {

enum class Theme { System, Dark, Light };

/// Sets the application's style, colours and icon. Theme::System follows changes of the system's theme, and is dark if
/// the system does not specify one.
void applyTheme(Theme theme = Theme::System);

/// Returns an icon from resources/icons that is always drawn in the current text colour.
[[nodiscard]] QIcon themedIcon(const QString& name);

} // namespace wadwright
