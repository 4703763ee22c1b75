#include "views/properties/action_rows.h"

#include "views/panels/translate.h"

namespace wadwright {
namespace {

using Role = ActionArgument::Role;
using Value = Subject::Value;

std::string keyOf(std::size_t argument) {
    return formatted("arg{}", argument);
}

/// A door with speed 0 does nothing, so an element whose arguments are all 0 gets the usual ones.
Result<> fillArguments(const GameTables& tables, const Subject& subject, const Subject::Target& target) {
    const auto number = [&](const std::string& key) { return integerOf(subject.read(target, key).value_or(false)); };
    const ActionSpecial* action = tables.action(number("special"));
    for (std::size_t at = 0; at < mostActionArguments; ++at)
        if (!action || number(keyOf(at)) != 0)
            return {};
    Result<> filled;
    for (std::size_t at = 0; filled && at < action->arguments.size(); ++at)
        filled = subject.write(target, keyOf(at), std::int64_t{action->arguments[at].usual});
    return filled;
}

std::vector<ActionArgument> argumentsFor(const GameTables& tables, const ActionShape& shape, bool areThings) {
    std::vector<ActionArgument> arguments;
    const ThingType* type = shape.thingType ? tables.thing(*shape.thingType) : nullptr;
    if (const ActionSpecial* action = tables.action(shape.special.value_or(0)))
        arguments = action->arguments;
    else if (shape.special == 0 && type && type->category == ThingCategory::Player)
        arguments.push_back({.title = "Start number"});
    else if (shape.special == 0 && type)
        std::ranges::transform(type->arguments, std::back_inserter(arguments),
                               [](const std::string& title) { return ActionArgument{title}; });
    else if (shape.special != 0 || areThings)
        arguments.resize(mostActionArguments);
    arguments.resize(std::max(arguments.size(), shape.arguments));
    return arguments;
}

} // namespace

ActionShape actionShapeOf(const Subject& subject, const GameTables& tables) {
    ActionShape shape{subject.common("special").transform(integerOf)};
    if (subject.kind() == "thing")
        shape.thingType = subject.common("type").transform(integerOf);
    shape.arguments = argumentsFor(tables, shape, subject.kind() == "thing").size();
    for (std::size_t at = shape.arguments; at < mostActionArguments; ++at)
        if (subject.common(keyOf(at)) != Value(std::int64_t{0}))
            shape.arguments = at + 1;
    return shape;
}

void addActionRows(PropertyForm& form, const ActionShape& shape) {
    const GameTables& tables = form.tables();
    const TargetEngine& engine = form.subject().engine();
    form.addNamed(
        {.key = "special",
         .title = tr("Special"),
         .sequel = [&tables](const Subject& subject,
                             const Subject::Target& target) { return fillArguments(tables, subject, target); }},
        {actionChoices(engine), [engine](int number) { return describeAction(engine, number); }});
    for (std::size_t at = 0;
         const ActionArgument& argument : argumentsFor(tables, shape, form.subject().kind() == "thing")) {
        const PropertyForm::Row row{.key = keyOf(at),
                                    .title = argument.title.empty() ? tr("Argument %1").arg(at + 1)
                                                                    : QString::fromStdString(argument.title),
                                    .help = QString::fromStdString(argument.help)};
        if (argument.role == Role::Lock)
            form.addNamed(row, {lockChoices(tables), [&tables](int number) { return describeLock(tables, number); }});
        else if (argument.role == Role::Sector && at == 0)
            form.addTag(row);
        else
            form.addNumber(row);
        ++at;
    }
    form.leaveOut({"arg0", "arg1", "arg2", "arg3", "arg4"});
}

} // namespace wadwright
