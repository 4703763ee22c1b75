#pragma once

// Without --force, no command replaces a file that holds something which its output lacks.

#include "core/base/error.h"

#include <QCommandLineOption>

namespace wadwright {

[[nodiscard]] inline QCommandLineOption forceOption() {
    return {"force", "Replace the output file, whatever it holds."};
}

/// Adds to a refusal that --force overrides it.
[[nodiscard]] inline Error suggestingForce(const Error& refusal) {
    return {refusal.message + "; choose another name, or give --force to replace it"};
}

} // namespace wadwright
