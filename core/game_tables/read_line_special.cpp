#include "core/game_tables/read_line_special.h"

namespace wadwright {
namespace {

/// Holds the trigger and whether it is repeatable.
using TriggerCode = std::pair<LineSpecial::Trigger, bool>;

TriggerCode readTrigger(TableEntry& entry) {
    using enum LineSpecial::Trigger;
    return entry.choice<TriggerCode>("trigger",
                                     {{"W1", {Walk, false}},
                                      {"WR", {Walk, true}},
                                      {"S1", {Switch, false}},
                                      {"SR", {Switch, true}},
                                      {"G1", {Gun, false}},
                                      {"GR", {Gun, true}},
                                      {"D1", {Manual, false}},
                                      {"DR", {Manual, true}}},
                                     TriggerCode{Passive, false});
}

LineSpecial::Category readCategory(TableEntry& entry) {
    using enum LineSpecial::Category;
    return entry.choice<LineSpecial::Category>("category", {{"door", Door},
                                                            {"lockedDoor", LockedDoor},
                                                            {"floor", Floor},
                                                            {"ceiling", Ceiling},
                                                            {"lift", Lift},
                                                            {"elevator", Elevator},
                                                            {"crusher", Crusher},
                                                            {"stairs", Stairs},
                                                            {"light", Light},
                                                            {"exit", Exit},
                                                            {"teleporter", Teleporter},
                                                            {"scroller", Scroller},
                                                            {"force", Force},
                                                            {"look", Rendering},
                                                            {"thing", Thing},
                                                            {"script", Script},
                                                            {"polyobject", Polyobject},
                                                            {"other", Other}});
}

LineSpecial::Lock readLock(TableEntry& entry) {
    using enum LineSpecial::Lock;
    return entry.choice<LineSpecial::Lock>("lock", {{"red", Red}, {"blue", Blue}, {"yellow", Yellow}}, None);
}

LineSpecial::Action readAction(TableEntry& entry) {
    using enum LineSpecial::Action;
    return entry.choice<LineSpecial::Action>("action",
                                             {{"doorOpenClose", DoorOpenClose},
                                              {"doorOpen", DoorOpen},
                                              {"doorClose", DoorClose},
                                              {"doorCloseOpen", DoorCloseOpen},
                                              {"floor", Floor},
                                              {"ceiling", Ceiling},
                                              {"changeFloor", ChangeFloor},
                                              {"lift", Lift},
                                              {"perpetualLift", PerpetualLift},
                                              {"stopLift", StopLift},
                                              {"toggleFloor", ToggleFloor},
                                              {"crusher", Crusher},
                                              {"stopCrusher", StopCrusher},
                                              {"stairs", Stairs},
                                              {"donut", Donut},
                                              {"elevator", Elevator},
                                              {"lightLevel", LightLevel},
                                              {"lightBrightest", LightBrightest},
                                              {"lightDarkest", LightDarkest},
                                              {"lightStrobe", LightStrobe},
                                              {"scrollWall", ScrollWall},
                                              {"scrollWallUp", ScrollWallUp},
                                              {"scrollWallByOffsets", ScrollWallByOffsets},
                                              {"scrollTaggedWalls", ScrollTaggedWalls},
                                              {"scrollTaggedWallsByOffsets", ScrollTaggedWallsByOffsets},
                                              {"scrollFloor", ScrollFloor},
                                              {"scrollCeiling", ScrollCeiling}},
                                             None);
}

LineSpecial::Target readTarget(TableEntry& entry) {
    using enum LineSpecial::Target;
    return entry.choice<LineSpecial::Target>("target",
                                             {{"ownFloor", OwnFloor},
                                              {"ownCeiling", OwnCeiling},
                                              {"highestFloor", HighestFloor},
                                              {"lowestFloor", LowestFloor},
                                              {"nextFloor", NextFloor},
                                              {"highestCeiling", HighestCeiling},
                                              {"lowestCeiling", LowestCeiling},
                                              {"nextCeiling", NextCeiling},
                                              {"shortestTexture", ShortestTexture},
                                              {"triggerFloor", TriggerFloor},
                                              {"zero", Zero}},
                                             OwnFloor);
}

LineSpecial::Change readChange(TableEntry& entry) {
    using enum LineSpecial::Change;
    return entry.choice<LineSpecial::Change>(
        "change", {{"flat", Flat}, {"flatAndSpecial", FlatAndSpecial}, {"flatClearSpecial", FlatClearSpecial}}, None);
}

LineSpecial::Model readModel(TableEntry& entry) {
    using enum LineSpecial::Model;
    return entry.choice<LineSpecial::Model>("model", {{"trigger", Trigger}, {"neighbour", Neighbour}}, Trigger);
}

LineSpecial::Control readControl(TableEntry& entry) {
    using enum LineSpecial::Control;
    return entry.choice<LineSpecial::Control>("control",
                                              {{"displacement", Displacement}, {"acceleration", Acceleration}}, None);
}

} // namespace

LineSpecial readLineSpecial(TableEntry& entry) {
    const auto [trigger, repeats] = readTrigger(entry);
    return {.number = entry.integer("number"),
            .name = entry.text("name"),
            .category = readCategory(entry),
            .ports = entry.ports(),
            .trigger = trigger,
            .repeats = repeats,
            .lock = readLock(entry),
            .action = readAction(entry),
            .speed = entry.number("speed", 0),
            .wait = entry.integer("wait", 0),
            .up = entry.flag("up"),
            .target = readTarget(entry),
            .amount = entry.number("amount", 0),
            .change = readChange(entry),
            .model = readModel(entry),
            .changesFirst = entry.flag("changesFirst"),
            .reverses = entry.flag("reverses"),
            .control = readControl(entry)};
}

ActionArgument readActionArgument(TableEntry& entry) {
    using enum ActionArgument::Role;
    return {.title = entry.text("title"),
            .role = entry.choice<ActionArgument::Role>("role",
                                                       {{"sector", Sector},
                                                        {"otherSector", OtherSector},
                                                        {"thing", Thing},
                                                        {"newThing", NewThing},
                                                        {"line", Line},
                                                        {"ownLine", OwnLine},
                                                        {"ownLineHigh", OwnLineHigh},
                                                        {"lock", Lock},
                                                        {"speed", Speed},
                                                        {"wait", Wait},
                                                        {"delay", Delay},
                                                        {"amount", Amount},
                                                        {"negative", Negative},
                                                        {"change", Change}},
                                                       Number),
            .scale = entry.number("scale", 1),
            .defaultValue = entry.integer("usual", 0),
            .help = entry.text("help", "")};
}

ActionSpecial readActionSpecial(TableEntry& entry, const std::map<std::string, ActionArgument>& arguments) {
    ActionSpecial special{
        .effect = readLineSpecial(entry), .code = entry.text("code"), .isPassive = entry.flag("passive")};
    for (const std::string& word : entry.texts("arguments")) {
        if (const auto found = arguments.find(word); found != arguments.end())
            special.arguments.push_back(found->second);
        else if (!word.empty() && word.front() >= 'A' && word.front() <= 'Z')
            special.arguments.push_back({.title = word});
        else
            entry.reject(formatted(R"(there is no argument "{}")", word));
    }
    if (special.arguments.size() > maxActionArguments)
        entry.reject("it has too many arguments");
    return special;
}

} // namespace wadwright
