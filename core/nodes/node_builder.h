#pragma once

#include "core/nodes/nodes.h"

#include <chrono>
#include <stop_token>

namespace wadwright {

/// The settings for running ZDBSP, the external node builder.
struct NodeBuilder {
    QString program; ///< A path, or a name to look for on PATH. An empty string means `zdbsp`.
    std::chrono::milliseconds timeLimit = std::chrono::minutes(1);
};

/// Runs the node builder as a child process and waits for it, so call it on a worker thread. A stop request kills the
/// process.
[[nodiscard]] Result<Nodes> buildNodes(const NodeInput& input, const NodeBuilder& builder,
                                       const std::stop_token& stop = {});

} // namespace wadwright
