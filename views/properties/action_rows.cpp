#include "views/properties/action_rows.h"

#include "core/game/features.h"
#include "core/map/tags.h"
#include "views/panels/translate.h"

namespace wadwright {
namespace {

using Role = ActionArgument::Role;
using Value = ElementSet::Value;

std::string keyOf(std::size_t argument) {
    return formatted("arg{}", argument);
}

/// Gives an element the special's default arguments if all of them are 0, because a door with speed 0 does nothing.
Result<> fillArguments(const GameTables& tables, const ElementSet& elementSet, const ElementSet::ElementId& element) {
    const auto number = [&](const std::string& key) {
        return integerOf(elementSet.read(element, key).value_or(false));
    };
    const ActionSpecial* action = tables.action(number("special"));
    for (std::size_t argumentIndex = 0; argumentIndex < maxActionArguments; ++argumentIndex)
        if (!action || number(keyOf(argumentIndex)) != 0)
            return {};
    Result<> filled;
    for (std::size_t argumentIndex = 0; filled && argumentIndex < action->arguments.size(); ++argumentIndex)
        filled = elementSet.write(element, keyOf(argumentIndex),
                                  std::int64_t{action->arguments[argumentIndex].defaultValue});
    // Without a tag, a door opens the sector behind its line, and Hexen crashes if there is none.
    using enum LineSpecial::Category;
    if (filled && (action->effect.category == Door || action->effect.category == LockedDoor) &&
        number("sideback") < 0 && elementSet.engine().game() == Game::Hexen &&
        !elementSet.engine().has(feature::skipsDoorsWithoutBackSide(Game::Hexen)))
        filled = elementSet.write(element, keyOf(0), std::int64_t{unusedTag(elementSet.map())});
    return filled;
}

std::vector<ActionArgument> argumentsFor(const GameTables& tables, const ActionRowLayout& rowLayout, bool areThings) {
    std::vector<ActionArgument> arguments;
    const ThingType* type = rowLayout.thingType ? tables.thing(*rowLayout.thingType) : nullptr;
    if (const ActionSpecial* action = tables.action(rowLayout.special.value_or(0)))
        arguments = action->arguments;
    else if (rowLayout.special == 0 && type && type->category == ThingCategory::Player)
        arguments.push_back({.title = "Start number"});
    else if (rowLayout.special == 0 && type)
        std::ranges::transform(type->arguments, std::back_inserter(arguments), [](const ThingArgument& argument) {
            return ActionArgument{.title = argument.title, .help = argument.help};
        });
    else if (rowLayout.special != 0 || areThings)
        arguments.resize(maxActionArguments);
    arguments.resize(std::max(arguments.size(), rowLayout.arguments));
    return arguments;
}

} // namespace

ActionRowLayout actionRowLayoutOf(const ElementSet& elementSet, const GameTables& tables) {
    ActionRowLayout rowLayout{elementSet.commonValue("special").transform(integerOf)};
    if (elementSet.kind() == "thing")
        rowLayout.thingType = elementSet.commonValue("type").transform(integerOf);
    rowLayout.arguments = argumentsFor(tables, rowLayout, elementSet.kind() == "thing").size();
    for (std::size_t argumentIndex = rowLayout.arguments; argumentIndex < maxActionArguments; ++argumentIndex)
        if (elementSet.commonValue(keyOf(argumentIndex)) != Value(std::int64_t{0}))
            rowLayout.arguments = argumentIndex + 1;
    return rowLayout;
}

void addActionRows(PropertyForm& form, const ActionRowLayout& rowLayout) {
    const GameTables& tables = form.tables();
    const TargetEngine& engine = form.elementSet().engine();
    form.addNamed({.key = "special",
                   .title = tr("Special"),
                   .followUp =
                       [&tables](const ElementSet& elementSet, const ElementSet::ElementId& element) {
                           return fillArguments(tables, elementSet, element);
                       }},
                  {actionChoices(engine), [engine](int number) { return describeAction(engine, number); }});
    for (std::size_t argumentIndex = 0;
         const ActionArgument& argument : argumentsFor(tables, rowLayout, form.elementSet().kind() == "thing")) {
        const PropertyForm::Row row{.key = keyOf(argumentIndex),
                                    .title = argument.title.empty() ? tr("Argument %1").arg(argumentIndex + 1)
                                                                    : QString::fromStdString(argument.title),
                                    .help = QString::fromStdString(argument.help)};
        if (argument.role == Role::Lock)
            form.addNamed(row, {lockChoices(engine), [engine](int number) { return describeLock(engine, number); }});
        else if (const ActionSpecial* action = tables.action(rowLayout.special.value_or(0));
                 argumentIndex == 0 && action && action->code.starts_with("ACS_"))
            form.addScript(row, action->code != "ACS_ExecuteWithResult");
        else if (argument.role == Role::Sector && argumentIndex == 0)
            form.addTag(row);
        else
            form.addNumber(row);
        ++argumentIndex;
    }
    form.exclude({"arg0", "arg1", "arg2", "arg3", "arg4"});
}

} // namespace wadwright
