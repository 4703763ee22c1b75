#pragma once

#include "core/base/clip_role.h"
#include "core/instance/layout.h"
#include "core/sim/footing.h"

#include <memory>

namespace wadwright {

/// An enemy or a prop that is drawn as a model.
struct Actor {
    ModelId model = 0;
    InstanceKind kind = InstanceKind::Static;
    bool isEnemy = false;
    Footing footing;
    float angle = 0; ///< Degrees.
    bool fullBright = false;
    std::uint32_t deathTics = 0; ///< The length of its model's death clip.
    ClipRole role = ClipRole::Idle;
    std::uint64_t roleStart = 0; ///< The tic at which the role began.
};

/// The actors of a running level. Each has a matrix in the layout, and is known by that matrix's handle.
class Population {
public:
    explicit Population(std::unique_ptr<Layout> layout) : m_layout(std::move(layout)) {}

    Handle spawn(const Actor& actor, const Map& map);
    /// Starts an enemy's death; its matrix goes when the clip ends. False unless it is a living enemy.
    bool kill(Handle handle);
    /// Takes the dying away now, without waiting for their clips.
    void removeDying();
    void tick();
    /// Carries actors along with the floors and ceilings of `sectors`.
    void follow(const Map& map, std::span<const SectorId> sectors);

    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    /// Null for a stale handle.
    [[nodiscard]] const Actor* find(Handle handle) const;
    void forEach(const auto& visit) const {
        for (const auto& entry : m_actors)
            if (entry)
                visit(entry->handle, entry->actor);
    }
    [[nodiscard]] std::uint64_t tic() const { return m_tic; }
    [[nodiscard]] std::size_t livingEnemies() const { return m_livingEnemies; }
    /// Changes with every spawn, kill and removal.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

private:
    struct Entry {
        Handle handle;
        Actor actor;
    };

    void removeDyingIf(const auto& isOver);

    std::unique_ptr<Layout> m_layout;
    std::vector<std::optional<Entry>> m_actors; ///< By the handle's index.
    std::vector<Handle> m_dying;
    std::size_t m_livingEnemies = 0;
    std::uint64_t m_tic = 0;
    std::uint64_t m_revision = 0;
};

} // namespace wadwright
