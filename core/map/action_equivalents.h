#pragma once

// Which of ZDoom's action specials does what each special of the Doom format does.

#include "core/game/target_engine.h"
#include "core/map/hexen_bits.h"

namespace wadwright {

/// Heretic gives some of Doom's numbers other meanings.
enum class SpecialNumbering { Doom, Heretic };
/// That of an engine's Doom-format specials.
[[nodiscard]] SpecialNumbering numberingOf(const TargetEngine& engine);

struct Action {
    int special = 0;
    std::array<int, 5> args{};
    std::optional<Activation> activation; ///< None for one that works from the start.
    friend bool operator==(const Action&, const Action&) = default;
};

struct DoomSpecial {
    int number = 0;
    int tag = 0;
};

[[nodiscard]] std::optional<Action> actionFor(DoomSpecial special, SpecialNumbering numbering);
/// Those that do the same and are activated in the same way, leaving aside whether monsters can. Lowest number first.
[[nodiscard]] std::vector<DoomSpecial> doomSpecialsFor(const Action& action, SpecialNumbering numbering);

/// What a special's tag names.
enum class TagUse {
    Nothing,
    Sectors,
    SectorsOrBack, ///< To Doom, 0 is the sectors without a tag. To the action, it is the sector behind the line.
    Lines,
};
[[nodiscard]] TagUse tagUseOf(int doomSpecial, SpecialNumbering numbering);

/// For one of ID24's specials, an older one that does most of what it does.
struct OlderSpecial {
    int number = 0;
    std::string_view change;
};
[[nodiscard]] std::optional<OlderSpecial> olderSpecialFor(int doomSpecial);

} // namespace wadwright
