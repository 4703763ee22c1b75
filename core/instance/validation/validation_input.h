#pragma once

#include "core/base/box.h"
#include "core/instance/fault.h"
#include "core/instance/state/engine_state.h"

#include <string>

namespace wadwright {

/// How closely a slot must follow its entity. See docs/trace-format.md.
struct MatchRules {
    std::optional<double> tolerance; ///< The greatest distance along each axis. The default grows with the coordinate.
    bool isInterpolated = false;     ///< Whether a slot may still be at its entity's previous transform.
};

struct ValidationOptions {
    MatchRules match;
    bool culls = false; ///< Whether the engine leaves out entities by rules that its frames do not give.
    FaultKinds ignored;
    bool findsEpisodes = true; ///< If this is false, faults get no explanation.
};

/// Everything that is needed to validate a frame.
struct ValidationInput {
    const FrameRecord& record;
    const EngineState& state;
    std::optional<Box3> bounds;
    ValidationOptions options;
    std::span<const std::string> modelNames;

    [[nodiscard]] std::span<const DrawCall> draws() const { return *state.renderer().draws; }
    [[nodiscard]] const DrawnBuffer& buffer(BufferId id) const { return state.renderer().buffers[id]; }
    [[nodiscard]] std::span<const LiveEntity> entities() const { return state.roster().entities(); }

    [[nodiscard]] std::string nameOf(ModelId model) const;
    /// Returns the model name and the id, such as "imp 17".
    [[nodiscard]] std::string nameOf(const LiveEntity& entity) const;
    /// Returns the model name, followed by the mesh, the pass and the source if the draw has them.
    [[nodiscard]] std::string nameOf(const DrawCall& draw) const;
    /// Describes some elements, such as `slot 7` or `vertices 8 to 15 of "terrain"`. Buffer 0 is not named.
    [[nodiscard]] std::string describe(const ElementRange& range) const;
    /// Returns " (enemies.cpp:88)" if this frame wrote the element and gave a source, and otherwise nothing.
    [[nodiscard]] std::string sourceOfWrite(BufferId id, std::uint32_t element) const;
};

/// Returns the model's name, or a text such as "model 7" if it has none.
[[nodiscard]] std::string modelName(std::span<const std::string> names, ModelId model);
/// Returns a text such as "imp 17", or "entity 17" if the model is `noModel`.
[[nodiscard]] std::string entityName(std::span<const std::string> names, ModelId model, TraceId id);
[[nodiscard]] std::string formatPoint(glm::vec3 point);

} // namespace wadwright
