#pragma once

// The constants and types that the trace reader and the trace writer share. A trace is a file in which a game engine
// has recorded its buffers and draws, with one JSON line for each frame. See docs/trace-format.md.

#include "core/instance/validation/validation_input.h"

#include <array>
#include <string>

namespace wadwright {

inline constexpr std::string_view traceFormatName = "wadwright-trace";
inline constexpr std::uint32_t traceVersion = 2;

/// This is 1 GiB of matrices. A trace with a larger instance buffer is treated as corrupt.
inline constexpr std::uint32_t maxTraceSlots = 1U << 24U;
/// A faulty range may extend past the largest instance buffer. It is displayed up to this slot.
inline constexpr std::uint32_t maxMarkedSlots = 2 * maxTraceSlots;
/// How far writes may extend beyond the number of matrices that the trace has contained so far. This stops a trace of a
/// few bytes from allocating 1 GiB.
inline constexpr std::uint32_t maxUnwrittenSlots = 1U << 20U;
inline constexpr std::uint32_t maxTraceBuffers = 1U << 16U;

// Each list is indexed by its enumeration.
inline constexpr std::array<std::string_view, 7> eventNames{"spawn", "move", "kill", "room", "floor", "hide", "show"};
inline constexpr std::array<std::string_view, 2> instanceKindNames{"static", "skinned"};
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};
inline constexpr std::array<std::string_view, 4> bufferKindNames{"instance", "vertex", "index", "joint"};
inline constexpr std::array<std::string_view, 5> matrixLayoutNames{"mat4", "mat3x4", "mat4x3", "trs", "translation"};
inline constexpr std::array<std::string_view, 8> componentTypeNames{"f32", "f16", "u32", "i32",
                                                                    "u16", "i16", "u8",  "i8"};
inline constexpr std::array<std::string_view, 4> heapOperationNames{"alloc", "free", "move", "fail"};

enum class UpAxis { Y, Z };

struct TraceHeader {
    std::optional<Box3> bounds;
    UpAxis up = UpAxis::Z;
    std::string map; ///< The level that was running, such as "MAP01". It may be empty.
    MatchRules match;
    bool culls = false;
    std::uint32_t version = traceVersion;
    /// This owns the labels of the trace's frames, so whatever keeps a frame must keep the header too.
    std::shared_ptr<LabelPool> labels = std::make_shared<LabelPool>();

    [[nodiscard]] ValidationOptions validationOptions() const { return {match, culls}; }
};

} // namespace wadwright
