#pragma once

#include "app/script/script.h"

namespace wadwright {

/// Runs a script on the document in this process, and then its promise callbacks. The JavaScript engine crashes when it
/// runs out of memory, so only the worker process of `runScript` calls this. The caller adds the script's name to the
/// error message.
[[nodiscard]] Result<> evaluateScript(const QString& source, Document& document, const ScriptOptions& options);

} // namespace wadwright
