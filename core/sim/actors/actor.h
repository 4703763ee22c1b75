#pragma once

#include "core/base/clip_role.h"
#include "core/instance/frame_record.h"
#include "core/sim/actors/thing_placement.h"

#include <array>

namespace wadwright {

/// An animation clip that is playing.
struct ClipPlayback {
    ClipRole role = ClipRole::Idle;
    std::uint64_t start = 0; ///< The tic at which the clip started.
};

/// An enemy or a prop that is drawn as a model.
struct Actor {
    EntityId id = 0; ///< The id is assigned at spawn. Unlike the actor's handle, it survives a change of layout.
    std::optional<ThingId> thing; ///< The map thing that this actor represents, if any.
    ModelId model = 0;
    InstanceKind kind = InstanceKind::Static;
    bool isEnemy = false;
    ThingPlacement placement;
    float angle = 0; ///< In degrees.
    bool fullBright = false;
    /// The length of each of its model's clips, indexed by ClipRole.
    std::array<std::uint32_t, clipRoleCount> clipTics{};
    ClipPlayback playing;
    ClipPlayback previous; ///< The previous clip, which cross-fades into `playing`.

    float heading = 0;              ///< The angle that the actor is turning toward.
    std::uint64_t nextThinkTic = 0; ///< The tic at which the AI next decides what to do.

    [[nodiscard]] bool isAlive() const { return isEnemy && playing.role != ClipRole::Death; }
    [[nodiscard]] std::uint32_t ticsOf(ClipRole role) const { return clipTics[static_cast<std::size_t>(role)]; }
    /// Starts the clip for `role`. A clip that is already playing is not restarted.
    void play(ClipRole role, std::uint64_t tic) {
        if (playing.role != role)
            previous = std::exchange(playing, {role, tic});
    }
};

} // namespace wadwright
