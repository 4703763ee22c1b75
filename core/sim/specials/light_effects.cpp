#include "core/sim/specials/light_effects.h"

#include "core/sim/specials/sector_search.h"

namespace wadwright {
namespace {

enum SectorLightSpecial {
    RandomBlink = 1,
    FastStrobe = 2,
    SlowStrobe = 3,
    DamagingFastStrobe = 4,
    SmoothGlow = 8,
    SlowStrobeSynchronised = 12,
    FastStrobeSynchronised = 13,
    FireFlicker = 17
};

constexpr int strobeBrightTics = 5;
constexpr int fastDarkTics = 15;
constexpr int slowDarkTics = 35;
constexpr int glowPerTic = 8;
constexpr int flickerTics = 4;
constexpr int flickerStep = 16;

} // namespace

LightEffects::LightEffects(const Map& map, const Topology& topology, std::uint64_t seed, Game game)
    : m_random(seed), m_game(game) {
    for (const SectorId sector : map.sectors.ids())
        if (const auto effect = effectFor(map, topology, sector, basicSectorSpecial(map, game, sector)))
            m_effects.emplace(sector, *effect);
}

bool LightEffects::startStrobe(const Map& map, const Topology& topology, SectorId sector) {
    return m_effects.emplace(sector, *effectFor(map, topology, sector, SlowStrobe)).second;
}

void LightEffects::updateFromMap(const Map& edited, const Topology& topology, SectorId sector, Map& running) {
    const auto effect = edited.sectors.contains(sector)
                            ? effectFor(edited, topology, sector, basicSectorSpecial(edited, m_game, sector))
                            : std::nullopt;
    if (!effect) {
        stop(sector);
        return;
    }
    const auto settingsOf = [](const Effect& each) {
        return std::tuple(each.kind, each.dark, each.bright, each.darkTics);
    };
    if (const auto old = m_effects.find(sector);
        old == m_effects.end() || settingsOf(old->second) != settingsOf(*effect)) {
        m_effects[sector] = *effect;
        running.sectors[sector].light = effect->bright;
    }
}

void LightEffects::tick(Map& map) {
    for (auto& [sector, effect] : m_effects)
        if (--effect.ticsLeft == 0)
            step(effect, map.sectors[sector].light);
}

std::optional<LightEffects::Effect> LightEffects::effectFor(const Map& map, const Topology& topology, SectorId sector,
                                                            int special) {
    if (special == 0)
        return std::nullopt;
    const int bright = map.sectors[sector].light;
    const int dark = SectorNeighbours(map, topology, sector).darkest(bright);
    const auto strobe = [&](int darkTics, int firstTic) {
        return Effect{.kind = Kind::Strobe,
                      .dark = dark == bright ? 0 : dark,
                      .bright = bright,
                      .ticsLeft = firstTic,
                      .darkTics = darkTics};
    };
    switch (special) {
    case RandomBlink: return Effect{.kind = Kind::Blink, .dark = dark, .bright = bright, .ticsLeft = blinkBrightTics()};
    case FastStrobe:
    case DamagingFastStrobe: return strobe(fastDarkTics, 1 + randomBelow(8));
    case SlowStrobe: return strobe(slowDarkTics, 1 + randomBelow(8));
    case SlowStrobeSynchronised: return strobe(slowDarkTics, 1);
    case FastStrobeSynchronised: return strobe(fastDarkTics, 1);
    case SmoothGlow: return Effect{.kind = Kind::Glow, .dark = dark, .bright = bright};
    case FireFlicker:
        return Effect{.kind = Kind::Flicker, .dark = dark + flickerStep, .bright = bright, .ticsLeft = flickerTics};
    default: return std::nullopt;
    }
}

void LightEffects::step(Effect& effect, int& light) {
    switch (effect.kind) {
    case Kind::Blink:
        effect.ticsLeft = light == effect.bright ? 1 + randomBelow(8) : blinkBrightTics();
        light = light == effect.bright ? effect.dark : effect.bright;
        break;
    case Kind::Strobe:
        effect.ticsLeft = light == effect.dark ? strobeBrightTics : effect.darkTics;
        light = light == effect.dark ? effect.bright : effect.dark;
        break;
    case Kind::Glow:
        effect.ticsLeft = 1;
        // The glow reverses one step before it reaches either limit.
        if (effect.isRising ? light + glowPerTic >= effect.bright : light - glowPerTic <= effect.dark)
            effect.isRising = !effect.isRising;
        else
            light += effect.isRising ? glowPerTic : -glowPerTic;
        break;
    case Kind::Flicker: {
        effect.ticsLeft = flickerTics;
        const int dip = randomBelow(4) * flickerStep;
        light = light - dip < effect.dark ? effect.dark : effect.bright - dip;
        break;
    }
    }
}

int LightEffects::blinkBrightTics() {
    // As in the game, the light stays bright for either 1 or 65 tics and never a time in between, which makes it
    // stutter.
    return randomBelow(2) == 0 ? 1 : 65;
}

} // namespace wadwright
