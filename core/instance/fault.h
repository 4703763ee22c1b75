#pragma once

#include "core/instance/frame_record.h"

#include <array>
#include <string>

namespace wadwright {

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
    ModelId model = 0;                 ///< The range's or, for `NotDrawn`, the entity's.
    std::optional<std::uint32_t> slot; ///< For a fault of a range, the first that it concerns.
    std::optional<EntityId> entity;
    std::string message;
};

using FaultCounts = std::array<std::uint64_t, faultNames.size()>; ///< By FaultKind.

/// What is wrong with one frame.
struct Verdict {
    /// One lost offset can spoil a million slots, and the first of them tell the story.
    static constexpr std::uint64_t mostListedOfAKind = 1000;

    std::vector<Fault> faults;
    FaultCounts counts{};    ///< With those that are not listed.
    std::string explanation; ///< How it came about, if the frame before was sound.
};

} // namespace wadwright
