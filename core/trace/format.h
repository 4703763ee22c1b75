#pragma once

// What the reader and the writer of traces agree on. See docs/trace-format.md.

#include "core/base/box.h"
#include "core/instance/frame_record.h"

#include <array>

namespace wadwright {

inline constexpr std::string_view traceFormatName = "wadwright-trace";
inline constexpr int traceVersion = 1;

/// A gibibyte of matrices. A trace that claims more is taken to be damaged.
inline constexpr std::uint32_t mostTraceSlots = 1U << 24U;

inline constexpr std::array<std::string_view, 5> eventNames{"spawn", "move", "kill", "room",
                                                            "floor"};                    ///< By EventKind.
inline constexpr std::array<std::string_view, 2> instanceKindNames{"static", "skinned"}; ///< By InstanceKind.
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};                  ///< By UpAxis.

enum class UpAxis { Y, Z };

struct TraceHeader {
    std::optional<Box3> bounds;
    UpAxis up = UpAxis::Z;
};

} // namespace wadwright
