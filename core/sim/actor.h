#pragma once

#include "core/base/clip_role.h"
#include "core/instance/frame_record.h"
#include "core/sim/footing.h"

#include <array>

namespace wadwright {

/// A clip that is playing.
struct Playback {
    ClipRole role = ClipRole::Idle;
    std::uint64_t start = 0; ///< The tic at which it began.
};

/// An enemy or a prop that is drawn as a model.
struct Actor {
    EntityId id = 0;              ///< Given when it spawns. Unlike its handle, it outlasts a change of layout.
    std::optional<ThingId> thing; ///< The map's thing that it stands for.
    ModelId model = 0;
    InstanceKind kind = InstanceKind::Static;
    bool isEnemy = false;
    Footing footing;
    float angle = 0; ///< Degrees.
    bool fullBright = false;
    std::array<std::uint32_t, clipRoleCount> clipTics{}; ///< The lengths of its model's clips, by ClipRole.
    Playback playing;
    Playback before; ///< What `playing` fades in over.

    float heading = 0;             ///< The angle that it is turning to.
    std::uint64_t nextThought = 0; ///< The tic at which it decides again what to do.

    [[nodiscard]] bool isAlive() const { return isEnemy && playing.role != ClipRole::Death; }
    [[nodiscard]] std::uint32_t ticsOf(ClipRole role) const { return clipTics[static_cast<std::size_t>(role)]; }
    /// A role that is already playing goes on.
    void play(ClipRole role, std::uint64_t tic) {
        if (playing.role != role)
            before = std::exchange(playing, {role, tic});
    }
};

} // namespace wadwright
