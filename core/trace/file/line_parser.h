#pragma once

// Parses single JSON lines of a trace into a header or a frame.

#include "core/base/error.h"
#include "core/trace/file/trace_format.h"

#include <filesystem>
#include <unordered_map>

namespace wadwright {

/// Which parts of a trace to read. A replay builds its own buffer, so it needs only the events, and neither the
/// recorded buffer nor its dump files.
enum class TraceParts { All, Events };

/// Assigns ids to a trace's models in order of first appearance.
struct TraceModels {
    std::vector<std::string> names;  ///< `names` and `kinds` are indexed by ModelId.
    std::vector<InstanceKind> kinds; ///< The kind of the model's last spawn, or static if it has had none.
    std::unordered_map<std::string, ModelId> ids;

    ModelId idOf(std::string_view name);
};

struct LineError {
    enum class Kind { Unfinished, NotJson, WrongContent, DumpMissing };
    Kind kind = Kind::WrongContent;
    std::string message;
};

struct FrameContext {
    std::filesystem::path folder; ///< The folder that contains the dump files.
    TraceParts parts = TraceParts::All;
    std::int64_t nextNumber = 0;
    TraceModels models;
};

[[nodiscard]] std::expected<TraceHeader, LineError> parseHeaderLine(std::string_view line);
/// Parses one frame. A line that failed may be passed again later.
[[nodiscard]] std::expected<FrameRecord, LineError> parseFrameLine(std::string_view line, FrameContext& context);

} // namespace wadwright
