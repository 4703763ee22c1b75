#pragma once

#include "core/instance/frame_record.h"

#include <array>
#include <bitset>
#include <string>

namespace wadwright {

/// The errors that the validator reports. See docs/faults.md.
enum class FaultKind {
    RangePastEnd,
    RangeOverlap,
    BadMatrix,
    OutOfBounds,
    WrongModel,
    StaleSlot,
    DrawnTwice,
    NotDrawn,
    WrongTransform,
    NotUploaded,
    AllocationOverlap,
    AllocationFailed,
    UnallocatedRead,
    BadIndex,
    WrongJoints,
    Leak
};

inline constexpr std::array<std::string_view, 16> faultNames{
    "range-past-end",   "range-overlap", "bad-matrix",      "out-of-bounds", "wrong-model",        "stale-slot",
    "drawn-twice",      "not-drawn",     "wrong-transform", "not-uploaded",  "allocation-overlap", "allocation-failed",
    "unallocated-read", "bad-index",     "wrong-joints",    "leak"};

[[nodiscard]] constexpr std::string_view nameOf(FaultKind kind) {
    return faultNames[static_cast<std::size_t>(kind)];
}

struct Fault {
    std::int64_t frame = 0;
    FaultKind kind = FaultKind::RangePastEnd;
    ModelId model = 0; ///< The model of the draw or the entity. It may be `noModel`.
    /// The element of `buffer` that has the fault. For a fault of a whole range, this is the first affected one.
    std::optional<std::uint32_t> slot;
    std::optional<EntityId> entity;
    std::string message;
    BufferId buffer = 0;
    std::uint32_t elementCount = 1; ///< How many elements from `slot` on are affected.
    bool hasUnsignedId = false;     ///< See TraceId.
};

using FaultCounts = std::array<std::uint64_t, faultNames.size()>; ///< Indexed by FaultKind.
using FaultKinds = std::bitset<faultNames.size()>;                ///< Indexed by FaultKind.

/// Returns the names of the kinds, separated by commas.
[[nodiscard]] std::string kindNames(FaultKinds kinds);

/// A run of consecutive frames whose faults have one cause.
struct Episode {
    static constexpr std::size_t maxEntities = 1000;

    std::uint64_t serial = 0; ///< A validator numbers its episodes from 0, in the order in which they begin.
    std::int64_t firstFrame = 0;
    std::int64_t lastFrame = 0;
    std::uint64_t frames = 0;
    std::string explanation;
    BufferId buffer = 0;
    FaultKinds kinds;
    std::vector<ModelId> models;    ///< This is sorted.
    std::vector<EntityId> entities; ///< This is sorted, and has the first entities that the faults named.
};

/// Returns whether two episodes look like the same bug, because they have the same kinds of fault in the same buffer
/// and share a model.
[[nodiscard]] bool areAlike(const Episode& a, const Episode& b);

/// Something that is legal but seldom meant: a sudden change of an entity's scale.
struct Note {
    static constexpr std::string_view kind = "scale-jump";

    std::int64_t frame = 0;
    ModelId model = 0;
    TraceId entity;
    std::string message;
};

/// How much was checked. A draw, slot or entity counts once in each frame.
struct CheckedCounts {
    std::uint64_t draws = 0;
    std::uint64_t slots = 0;
    std::uint64_t entities = 0;
    std::uint64_t heapOperations = 0;
    std::uint64_t geometryRanges = 0; ///< The ranges of vertices, indices and joints that draws read.
    std::uint64_t comparedSlots = 0;  ///< The slots whose matrices were compared with the entities.
    std::uint64_t skippedDraws = 0;   ///< The draws whose slots were not checked, because the frame reads too many.

    CheckedCounts& operator+=(const CheckedCounts& other);
    [[nodiscard]] bool empty() const { return slots + entities + heapOperations + geometryRanges == 0; }
};

/// Returns a warning for each kind of record that could not be used.
[[nodiscard]] std::vector<std::string> warningsOf(std::uint64_t invalidEvents, std::uint64_t invalidHeapOperations,
                                                  const CheckedCounts& checked);

/// The validation result of one frame.
struct Verdict {
    /// The maximum number of faults of one kind that are listed. One stale offset can break a million slots, and the
    /// first ones are enough to show the cause.
    static constexpr std::uint64_t mostListedOfAKind = 1000;

    std::vector<Fault> faults;
    FaultCounts counts{};          ///< The counts include the faults that are not listed.
    std::string explanation;       ///< The cause of the faults. It is set only if the previous frame was valid.
    std::vector<Episode> episodes; ///< The episodes that this frame begins or continues, oldest first.
    std::vector<Note> notes;
    CheckedCounts checked;
};

} // namespace wadwright
