#pragma once

#include "core/base/error.h"

namespace wadwright {

class NoticeBar;

/// If `written` is an error, adds a warning below the messages that the notice bar already shows.
void warnIfNotStored(NoticeBar& notices, const Result<>& written);

} // namespace wadwright
