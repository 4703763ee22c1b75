#pragma once

#include "core/archive/nodes.h"

#include <chrono>
#include <stop_token>

namespace wadwright {

/// How ZDBSP is run.
struct NodeBuilder {
    QString program; ///< A path, or a name to look for on PATH. Empty for `zdbsp`.
    std::chrono::milliseconds timeLimit = std::chrono::minutes(1);
};

/// Runs the builder as a process of its own and waits for it, so it is for a worker thread. A stop ends the process.
[[nodiscard]] Result<Nodes> buildNodes(const NodeInput& input, const NodeBuilder& builder,
                                       const std::stop_token& stop = {});

} // namespace wadwright
