#pragma once

#include "core/base/error.h"
#include "core/trace/format.h"

#include <filesystem>
#include <unordered_map>

namespace wadwright {

/// A replay makes its own buffer, so it need not read the recorded one, nor find its dumps.
enum class TraceParts { All, Events };

/// Numbers a trace's models as they first appear.
struct TraceModels {
    std::vector<std::string> names;  ///< These two are by ModelId.
    std::vector<InstanceKind> kinds; ///< As last spawned; static until then.
    std::unordered_map<std::string, ModelId> ids;

    ModelId idOf(std::string_view name);
};

struct LineError {
    enum class Kind { Unfinished, NotJson, WrongContent, DumpMissing };
    Kind kind = Kind::WrongContent;
    std::string message;
};

struct FrameContext {
    std::filesystem::path folder; ///< Where dumps are.
    TraceParts parts = TraceParts::All;
    std::int64_t nextNumber = 0;
    TraceModels models;
};

[[nodiscard]] std::expected<TraceHeader, LineError> parseHeaderLine(std::string_view line);
/// A line that failed may be given again.
[[nodiscard]] std::expected<FrameRecord, LineError> parseFrameLine(std::string_view line, FrameContext& context);

} // namespace wadwright
