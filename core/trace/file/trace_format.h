#pragma once

// The constants and types that the trace reader and the trace writer share. A trace is a file in which a game engine
// has recorded its instance buffer, with one JSON line for each frame. See docs/trace-format.md.

#include "core/base/box.h"
#include "core/instance/frame_record.h"

#include <array>
#include <string>

namespace wadwright {

inline constexpr std::string_view traceFormatName = "wadwright-trace";
inline constexpr int traceVersion = 1;

/// This is 1 GiB of matrices. A trace with a larger buffer is treated as corrupt.
inline constexpr std::uint32_t maxTraceSlots = 1U << 24U;
/// A faulty range may extend past the largest buffer. It is displayed up to this slot.
inline constexpr std::uint32_t maxMarkedSlots = 2 * maxTraceSlots;
/// How far writes and draws may extend beyond the number of matrices that the trace has contained so far. This stops a
/// trace of a few bytes from allocating 1 GiB.
inline constexpr std::uint32_t maxUnwrittenSlots = 1U << 20U;

inline constexpr std::array<std::string_view, 5> eventNames{"spawn", "move", "kill", "room",
                                                            "floor"};                    ///< By EventKind.
inline constexpr std::array<std::string_view, 2> instanceKindNames{"static", "skinned"}; ///< By InstanceKind.
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};                  ///< By UpAxis.

enum class UpAxis { Y, Z };

struct TraceHeader {
    std::optional<Box3> bounds;
    UpAxis up = UpAxis::Z;
    std::string map; ///< The level that was running, such as "MAP01". It may be empty.
};

} // namespace wadwright
