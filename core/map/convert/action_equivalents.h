#pragma once

// Maps each Doom-format line special to the equivalent ZDoom action special, and back.

#include "core/game/target_engine.h"
#include "core/map/hexen_bits.h"

namespace wadwright {

/// Heretic gives some of Doom's numbers other meanings.
enum class SpecialNumbering { Doom, Heretic };
/// Returns the numbering that the engine uses for Doom-format specials.
[[nodiscard]] SpecialNumbering numberingOf(const TargetEngine& engine);

struct Action {
    int special = 0;
    std::array<int, 5> args{};
    std::optional<Activation> activation; ///< Empty for a special that takes effect when the map loads.
    friend bool operator==(const Action&, const Action&) = default;
};

struct DoomSpecial {
    int number = 0;
    int tag = 0;
};

[[nodiscard]] std::optional<Action> actionFor(DoomSpecial special, SpecialNumbering numbering);
/// Returns the Doom-format specials that have the same effect and the same activation, lowest number first. Whether
/// monsters can activate them is not compared.
[[nodiscard]] std::vector<DoomSpecial> doomSpecialsFor(const Action& action, SpecialNumbering numbering);

/// What a special's tag refers to.
enum class TagUse {
    Nothing,
    Sectors,
    /// The tag refers to sectors. In Doom, tag 0 means all untagged sectors, but to the action special it means the
    /// sector behind the line.
    SectorsOrBack,
    Lines,
};
[[nodiscard]] TagUse tagUseOf(int doomSpecial, SpecialNumbering numbering);

/// An older special that does most of what an ID24 special does. `change` describes the difference.
struct OlderSpecial {
    int number = 0;
    std::string_view change;
};
[[nodiscard]] std::optional<OlderSpecial> olderSpecialFor(int doomSpecial);

} // namespace wadwright
