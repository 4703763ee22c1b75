#pragma once

#include "core/game/port.h"

#include <string>

namespace wadwright {

/// Describes what a linedef special does. Each action reads only the parameters that concern it.
struct LineSpecial {
    /// The group under which the special is listed.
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
        Rendering,
        Thing,
        Script,
        Polyobject,
        Other
    };

    /// A manual line acts on the sector behind it; the others act on the sectors with their tag.
    enum class Trigger { Passive, Walk, Switch, Gun, Manual };

    /// Red, Blue and Yellow accept either the keycard or the skull key.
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
        None, ///< Used for exits, teleporters and other specials that change no surface.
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
        ScrollWall,          ///< Scrolls the line's own front side horizontally by `amount`.
        ScrollWallUp,        ///< Scrolls the line's own front side vertically by `amount`.
        ScrollWallByOffsets, ///< Scrolls the line's own front side by that sidedef's offsets.
        ScrollTaggedWalls,   ///< Scrolls by the control line's length and direction, as flat scrollers do.
        ScrollTaggedWallsByOffsets,
        ScrollFloor,
        ScrollCeiling,
    };

    /// The height at which a move ends, before `amount` is added.
    enum class Target {
        OwnFloor,
        OwnCeiling,
        HighestFloor, ///< This target and the next five are heights of the neighbouring sectors.
        LowestFloor,
        NextFloor,
        HighestCeiling,
        LowestCeiling,
        NextCeiling,
        ShortestTexture, ///< The plane moves by the height of the shortest lower or upper texture.
        TriggerFloor,
        Zero, ///< The plane moves up or down to height 0.
    };

    /// What the moving plane and its sector copy from a model sector.
    enum class Change { None, Flat, FlatAndSpecial, FlatClearSpecial };
    /// The model sector is either the one in front of the line, or the first neighbour at the target height.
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
    double speed = 0; ///< In map units per tic.
    int wait = 0;     ///< In tics.
    int delay = 0;    ///< The number of tics before a door starts to move.
    bool up = false;  ///< The direction of the move. A target that lies the other way is reached instantly.
    Target target = Target::OwnFloor;
    /// The offset that is added to the target height. For other actions it is a crusher's gap, a stair's step height, a
    /// light level, or a scroll speed in texels per tic.
    double amount = 0;
    Change change = Change::None;
    Model model = Model::Trigger;
    bool changesFirst = false; ///< The change is applied when the move starts, not when it ends.
    /// Activating the line again reverses a moving door, or builds the stairs the other way.
    bool reverses = false;
    bool ignoresFlats = false; ///< Stairs continue into sectors with a different floor flat.
    Control control = Control::None;
    int tag = 0; ///< The target tag. It is set in the special of a particular line, not in a table entry.

    /// Returns whether the player's use key activates the special.
    [[nodiscard]] bool isUsable() const { return trigger == Trigger::Switch || trigger == Trigger::Manual; }
};

} // namespace wadwright
