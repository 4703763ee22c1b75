#pragma once

// Parses single JSON lines of a trace into a header or a frame.

#include "core/base/error.h"
#include "core/trace/file/dump_reader.h"
#include "core/trace/file/trace_format.h"

#include <unordered_map>

namespace wadwright {

/// Which parts of a trace to read. A replay builds its own buffer, so it needs only the events.
enum class TraceParts { All, Events };

/// Assigns ids to a trace's models in order of first appearance.
struct TraceModels {
    std::vector<std::string> names;  ///< `names` and `kinds` are indexed by ModelId.
    std::vector<InstanceKind> kinds; ///< The kind of the model's last spawn, or static if it has had none.
    std::unordered_map<std::string, ModelId> ids;

    ModelId idOf(std::string_view name);
};

/// The buffers that a trace has declared so far.
struct TraceBuffers {
    std::vector<BufferSettings> settings = std::vector<BufferSettings>(1); ///< Indexed by BufferId.
    std::unordered_map<std::string, BufferId> ids{{BufferSettings().name, 0}};
};

/// The keys of a trace that are not read.
struct TraceKeys {
    static constexpr std::size_t maxListed = 20;

    std::map<std::string, std::string_view> unknown; ///< The value is the nearest known key.
    /// Whether an object lacks a key that slots cannot be checked without, and has an unknown key that looks like it.
    bool hasMisspeltKey = false;
    /// This is set once a version 1 trace has used a key of version 2 for a purpose of its own.
    bool ignoresVersion2 = false;
    std::string version2Error; ///< What was wrong with that key.
};

struct LineError {
    enum class Kind { Unfinished, NotJson, WrongContent, DumpMissing };

    Kind kind = Kind::WrongContent;
    std::string message;
};

/// What the parser must remember from line to line.
struct FrameContext {
    DumpReader dumps;
    TraceParts parts = TraceParts::All;
    std::uint32_t version = traceVersion;
    std::shared_ptr<LabelPool> labels;
    std::int64_t nextNumber = 0;
    TraceModels models;
    TraceBuffers buffers;
    TraceKeys keys;
};

[[nodiscard]] std::expected<TraceHeader, LineError> parseHeaderLine(std::string_view line, FrameContext& context);
/// Parses one frame. A line that failed may be passed again later.
[[nodiscard]] std::expected<FrameRecord, LineError> parseFrameLine(std::string_view line, FrameContext& context);

} // namespace wadwright
