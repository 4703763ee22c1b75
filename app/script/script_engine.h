#pragma once

#include "app/script/script.h"

namespace wadwright {

/// Runs a script on the document in this process, and then its promise callbacks. The JavaScript engine crashes when
/// it runs out of memory, so only the worker of `runScript` calls this. The error leaves naming the script to the
/// caller.
[[nodiscard]] Result<> evaluateScript(const QString& source, Document& document, const ScriptOptions& options);

} // namespace wadwright
