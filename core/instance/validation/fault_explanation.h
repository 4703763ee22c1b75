#pragma once

#include "core/instance/validation/validation_input.h"

namespace wadwright {

struct Explanation {
    enum class Cause { Unknown, StaleOffsets, Swap, Other };

    Cause cause = Cause::Unknown;
    std::string text;
};

/// Explains related faults that the previous frame did not have. There must be at least one. The usual causes are
/// recognised, and for any other cause the text gives the frame's events and the first fault. `allFaults` also has the
/// frame's other faults. If `knowsPreviousFrame` is false, the entities' slots are not those of the previous frame.
[[nodiscard]] Explanation explainFaults(const ValidationInput& frame, std::span<const Fault> faults,
                                        std::span<const Fault> allFaults, bool knowsPreviousFrame);

/// For each fault that is a stale slot, returns the move or the removal in this frame that left the slot behind. The
/// other entries are null.
[[nodiscard]] std::vector<const Roster::Change*> changesBehindStaleSlots(const ValidationInput& frame,
                                                                         std::span<const Fault> faults);

/// Returns a sentence that says how to record culling or the main pass, to be appended to an explanation.
[[nodiscard]] std::string cullingAdvice(const ValidationInput& frame);

/// Joins names as "a", "a and b", "a, b and c" or "a, b, c and 2 more". `names` needs only the first four of `total`.
[[nodiscard]] std::string joinNames(std::vector<std::string> names, std::size_t total);

} // namespace wadwright
