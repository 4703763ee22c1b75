#pragma once

// Without --force, no command overwrites a file whose contents would be lost.

#include "core/base/error.h"

#include <QCommandLineOption>

namespace wadwright {

[[nodiscard]] inline QCommandLineOption forceOption() {
    return {"force", "Overwrite the output file, whatever it contains."};
}

/// Appends a hint about --force to the error message.
[[nodiscard]] inline Error suggestingForce(const Error& refusal) {
    return {refusal.message + "; choose another name, or use --force to replace it"};
}

} // namespace wadwright
