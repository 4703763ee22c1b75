#pragma once

#include "core/game/port.h"

#include <string>

namespace wadwright {

/// What a linedef's special number means. Each action reads only the parameters that concern it.
struct LineSpecial {
    /// For grouping them in a list.
    enum class Category {
        Door,
        LockedDoor,
        Floor,
        Ceiling,
        Lift,
        Elevator,
        Crusher,
        Stairs,
        Light,
        Exit,
        Teleporter,
        Scroller,
        Force,
        Look,
        Thing,
        Script,
        Polyobject,
        Other
    };

    /// A manual line acts on the sector behind it; the others act on the sectors with their tag.
    enum class Trigger { Passive, Walk, Switch, Gun, Manual };

    /// A colour alone accepts the card or the skull.
    enum class Lock {
        None,
        Any,
        Red,
        Blue,
        Yellow,
        RedCard,
        BlueCard,
        YellowCard,
        RedSkull,
        BlueSkull,
        YellowSkull,
        AllColours,
        AllSix
    };

    enum class Action {
        None, ///< Exits, teleporters and whatever else changes no surface.
        DoorOpenClose,
        DoorOpen,
        DoorClose,
        DoorCloseOpen,
        Floor,
        Ceiling,
        ChangeFloor,
        Lift,
        PerpetualLift,
        StopLift,
        ToggleFloor,
        Crusher,
        StopCrusher,
        Stairs,
        Donut,
        Elevator,
        LightLevel,
        LightBrightest,
        LightDarkest,
        LightStrobe,
        ScrollWall,          ///< Its own front, by `amount`.
        ScrollWallUp,        ///< Likewise.
        ScrollWallByOffsets, ///< Its own front, by that sidedef's offsets.
        ScrollTaggedWalls,   ///< By the line's length and direction, as for floors and ceilings.
        ScrollTaggedWallsByOffsets,
        ScrollFloor,
        ScrollCeiling,
    };

    /// The height that a move ends at, before `amount` is added.
    enum class Target {
        OwnFloor,
        OwnCeiling,
        HighestFloor, ///< This and the next five are among the neighbours.
        LowestFloor,
        NextFloor,
        HighestCeiling,
        LowestCeiling,
        NextCeiling,
        ShortestTexture, ///< Away from here by the height of the shortest lower or upper texture.
        TriggerFloor,
        Zero, ///< The plane goes whichever way that lies.
    };

    /// What the moving plane and its sector take over from a model sector.
    enum class Change { None, Flat, FlatAndSpecial, FlatClearSpecial };
    /// The sector in front of the line, or the first neighbour at the target height.
    enum class Model { Trigger, Neighbour };
    /// Whether the heights of the sector in front of the line set a scroller's position or its speed.
    enum class Control { None, Displacement, Acceleration };

    int number = 0;
    std::string name;
    Category category = Category::Door;
    PortSet ports = PortSet::all();
    Trigger trigger = Trigger::Passive;
    bool repeats = false;
    Lock lock = Lock::None;

    Action action = Action::None;
    double speed = 0; ///< Map units a tic.
    int wait = 0;     ///< Tics.
    int delay = 0;    ///< Tics before a door starts.
    bool up = false;  ///< A target that lies the other way is reached at once.
    Target target = Target::OwnFloor;
    double amount = 0; ///< Added to the target; or a crusher's gap, a stair's step, a light level, or texels a tic.
    Change change = Change::None;
    Model model = Model::Trigger;
    bool changesFirst = false; ///< The change comes as the move starts, not as it ends.
    bool reverses = false;     ///< Using it again turns a moving door round, or builds stairs the other way.
    bool ignoresFlats = false; ///< Stairs go on into sectors with another floor.
    Control control = Control::None;
    int tag = 0; ///< What it acts on. Only that of one line has it, not that of a table.

    /// Whether the player's use key sets it off.
    [[nodiscard]] bool isUsable() const { return trigger == Trigger::Switch || trigger == Trigger::Manual; }
};

} // namespace wadwright
