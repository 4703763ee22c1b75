#pragma once

#include "core/game/line_special.h"

#include <vector>

namespace wadwright {

inline constexpr std::size_t maxActionArguments = 5;

struct ActionArgument {
    enum class Role {
        Number,
        Sector,      ///< The tag of the sectors that the special acts on.
        OtherSector, ///< A second sector tag that the special needs.
        Thing,
        NewThing, ///< The thing id (TID) that the special assigns.
        Line,
        OwnLine, ///< The line's own id. The Hexen format has no other place to store it.
        /// The high byte of the line's own id.
        OwnLineHigh,
        Lock,
        /// Speed, Wait, Delay and Amount are multiplied by `scale` and stored in the LineSpecial's member of that name.
        Speed,
        Wait,
        Delay,
        Amount,
        Negative, ///< A value other than 0 negates the amount.
        Change,
    };

    std::string title;
    Role role = Role::Number;
    double scale = 1;
    int defaultValue = 0; ///< The value that the argument gets when a line is given this special.
    std::string help;
};

/// A Hexen-style action special. It takes arguments, and the line's flags say how it is activated.
struct ActionSpecial {
    LineSpecial effect; ///< What the special does before the arguments are applied.
    std::string code;   ///< The special's name in scripts, such as "Door_Raise".
    std::vector<ActionArgument> arguments;
    bool isPassive = false; ///< The special takes effect when the map loads, and needs no activation.
};

} // namespace wadwright
