#pragma once

#include "core/game/port.h"
#include "core/map/topology.h"

#include <map>
#include <random>

namespace wadwright {

/// Runs the light effects of blinking, strobing, glowing and flickering sectors.
class LightEffects {
public:
    /// Starts with no effects.
    explicit LightEffects(std::uint64_t seed) : m_random(seed) {}
    /// Starts with the effects of the map's sector specials.
    LightEffects(const Map& map, const Topology& topology, std::uint64_t seed, Game game = Game::Doom);

    /// Starts the slow strobe that a linedef special triggers. Returns false if this object already runs an effect in
    /// the sector.
    bool startStrobe(const Map& map, const Topology& topology, SectorId sector);
    void stop(SectorId sector) { m_effects.erase(sector); }
    /// Updates a sector's effect after an edit. It is read from `edited`, a map whose light levels no effect has
    /// changed. A new or changed effect resets the sector's light level in `running`. An unchanged effect keeps its
    /// timing.
    void updateFromMap(const Map& edited, const Topology& topology, SectorId sector, Map& running);
    /// Runs one tic, and writes the new light levels to `Sector::light`.
    void tick(Map& map);
    [[nodiscard]] bool empty() const { return m_effects.empty(); }
    [[nodiscard]] auto sectors() const { return std::views::keys(m_effects); }

private:
    enum class Kind { Blink, Strobe, Glow, Flicker };

    struct Effect {
        Kind kind = Kind::Blink;
        int dark = 0;
        int bright = 0;
        int ticsLeft = 1;      ///< The number of tics until the next step.
        int darkTics = 0;      ///< Only strobes use this.
        bool isRising = false; ///< Only glows use this.
    };

    std::optional<Effect> effectFor(const Map& map, const Topology& topology, SectorId sector, int special);
    void step(Effect& effect, int& light);
    /// Returns a number from 0 to `count - 1`. This avoids the standard distributions, whose results differ between
    /// libraries. The standard engines are portable.
    int randomBelow(unsigned count) { return static_cast<int>(m_random() % count); }
    int blinkBrightTics();

    std::mt19937_64 m_random;
    Game m_game = Game::Doom;
    std::map<SectorId, Effect> m_effects;
};

} // namespace wadwright
