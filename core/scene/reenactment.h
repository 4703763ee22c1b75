#pragma once

#include "core/scene/model_catalog.h"
#include "core/trace/format.h"
#include "core/trace/moment.h"

namespace wadwright {

/// How a recorded world stands in the views, whose Z is up and whose enemies are some 56 units tall.
struct Staging {
    glm::mat3 axes{1};
    float scale = 1;
    bool showsLevel = true;
    bool isOwn = true;          ///< It was recorded from the scene that it is shown in.
    std::optional<Box3> bounds; ///< The trace's own. These two are in the views' terms.
    Box3 crowd;                 ///< Around the instances when the staging was chosen.

    /// Over a level, a trace is taken to be in map units. On its own, it is scaled until its instances stand apart.
    [[nodiscard]] static Staging of(const TraceHeader& header, const Moment& moment, bool showsLevel);

    [[nodiscard]] glm::vec3 place(glm::vec3 point) const { return axes * point * scale; }
};

/// Stands for a model that no open pack has.
inline constexpr ModelId boxModel = ~ModelId{0};
[[nodiscard]] const BakedModel& standInBox();

/// A recorded frame, made ready to be drawn in place of a scene's own instances.
struct Reenactment {
    Reenactment(const Moment& moment, const Staging& where, const ModelCatalog& catalog);

    Staging staging;
    TrackedBuffer<glm::mat4> matrices; ///< Zeros where the recorded one cannot be drawn with.
    std::vector<ModelRange> ranges;
    std::vector<ModelId> drawnAs; ///< By the recording's ModelId: the catalog's model of that name, or `boxModel`.
};

} // namespace wadwright
