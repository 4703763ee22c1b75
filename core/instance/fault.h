#pragma once

#include "core/instance/frame_record.h"

#include <array>
#include <string>

namespace wadwright {

/// The errors that the validator reports. See docs/trace-format.md.
enum class FaultKind {
    RangePastEnd,
    RangeOverlap,
    BadMatrix,
    OutOfBounds,
    WrongModel,
    StaleSlot,
    DrawnTwice,
    NotDrawn
};

inline constexpr std::array<std::string_view, 8> faultNames{"range-past-end", "range-overlap", "bad-matrix",
                                                            "out-of-bounds",  "wrong-model",   "stale-slot",
                                                            "drawn-twice",    "not-drawn"};

[[nodiscard]] constexpr std::string_view nameOf(FaultKind kind) {
    return faultNames[static_cast<std::size_t>(kind)];
}

struct Fault {
    std::int64_t frame = 0;
    FaultKind kind = FaultKind::RangePastEnd;
    ModelId model = 0;                 ///< The model of the range or, for `NotDrawn`, of the entity.
    std::optional<std::uint32_t> slot; ///< For a fault of a whole range, this is the first affected slot.
    std::optional<EntityId> entity;
    std::string message;
};

using FaultCounts = std::array<std::uint64_t, faultNames.size()>; ///< Indexed by FaultKind.

/// The validation result of one frame.
struct Verdict {
    /// The maximum number of faults of one kind that are listed. One stale offset can break a million slots, and the
    /// first ones are enough to show the cause.
    static constexpr std::uint64_t mostListedOfAKind = 1000;

    std::vector<Fault> faults;
    FaultCounts counts{};    ///< The counts include the faults that are not listed.
    std::string explanation; ///< The cause of the faults. It is set only if the previous frame was valid.
};

} // namespace wadwright
