#pragma once

#include "app/settings/settings.h"

#include <functional>

namespace wadwright {

/// Opens the Preferences dialog without blocking. After OK, `chosen` is called once the dialog has closed.
void askForPreferences(QWidget& parent, const Preferences& current, std::function<void(const Preferences&)> chosen);

} // namespace wadwright
