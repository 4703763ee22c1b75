#include "core/definitions/actors/actor_things.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

ThingCategory categoryOfActor(const ActorClass& actor, const ThingType* stockAncestor) {
    using enum ThingCategory;
    if (actor.flags.contains("ismonster") || actor.flags.contains("countkill"))
        return Monster;
    for (const auto& [base, category] : {std::pair{"key", Key},
                                         {"weapon", Weapon},
                                         {"weaponpiece", Weapon},
                                         {"ammo", Ammo},
                                         {"backpackitem", Ammo},
                                         {"health", Health},
                                         {"armor", Health},
                                         {"inventory", Powerup}})
        if (actor.descendsFrom(base))
            return category;
    if (actor.sprite.empty())
        return Marker;
    if (stockAncestor && stockAncestor->category == Light)
        return Light;
    return actor.flags.contains("solid") ? Obstacle : Decoration;
}

/// Turns `{ 0 = "Off"; 1 = "On"; }` into one line for each value.
std::string describeArgumentValues(const std::string& list) {
    DefinitionLexer lexer({reinterpret_cast<const std::uint8_t*>(list.data()), list.size()},
                          DefinitionLexer::Syntax::Code);
    std::string lines;
    for (lexer.expect("{"); !lexer.atEnd() && !lexer.nextIs("}"); lexer.accept(";")) {
        std::string value = lexer.accept("-") ? "-" : "";
        value += lexer.text();
        lexer.expect("=");
        const std::string title = plainTitle(lexer.text());
        if (!lexer.error())
            lines += formatted("\n{}: {}", value, title);
    }
    return lines;
}

void addNamedArguments(const ActorClass& actor, std::vector<ThingArgument>& arguments) {
    for (std::size_t index = 0; index < maxActionArguments; ++index) {
        const auto key = [&](std::string_view suffix) { return actor.editorKey(formatted("arg{}{}", index, suffix)); };
        if (key("").empty())
            continue;
        arguments.resize(std::max(arguments.size(), index + 1));
        const std::string help = plainTitle(key("tooltip")) + describeArgumentValues(key("enum"));
        arguments[index] = {plainTitle(key("")), std::string(trimmed(help)),
                            static_cast<int>(std::clamp(numberIn(key("default")).value_or(0), -1e9, 1e9))};
    }
}

} // namespace

ActorThings::ActorThings(const ActorClasses& classes, const StringTable& strings, bool isForZDoom, GameTables& tables)
    : m_classes(classes), m_strings(strings), m_isForZDoom(isForZDoom), m_tables(tables) {
    for (const auto& [number, type] : tables.things) {
        if (type.className.empty())
            m_specialTypes[number] = type;
        else
            m_stockTypes[type.className] = type;
    }
}

const ThingType* ActorThings::stockTypeOf(const std::string& className) const {
    const auto found = m_stockTypes.find(className);
    return found == m_stockTypes.end() ? nullptr : &found->second;
}

std::string ActorThings::titleOf(const ActorClass& actor) const {
    // Neither the title nor the tag is inherited, since a list could not tell the actor from its parent then.
    const ActorDefinition& definition = *actor.definition;
    for (const auto& [texts, key] : {std::pair{&definition.editorKeys, "title"}, {&definition.texts, "tag"}})
        if (const auto found = texts->find(key); found != texts->end())
            if (std::string title = m_strings.titleFor(found->second); !title.empty())
                return title;
    const ThingType* stock = actor.isBuiltIn() ? stockTypeOf(definition.name) : nullptr;
    return stock ? stock->name : plainTitle(definition.name);
}

/// A RandomSpawner has no sprite, so it is shown as the first actor in its list.
const ActorClass& ActorThings::shownActorOf(const ActorClass& actor) const {
    const ActorClass* shown = &actor;
    for (int step = 0; step < definition_limits::chainLength && shown->descendsFrom("randomspawner"); ++step) {
        const ActorClass* owner = shown;
        while (owner->parent && !owner->definition->texts.contains("dropitem"))
            owner = owner->parent;
        const auto item = owner->definition->texts.find("dropitem");
        const ActorClass* dropped = item == owner->definition->texts.end() ? nullptr : m_classes.find(item->second);
        shown = dropped ? dropped : &actor;
        if (!dropped)
            break;
    }
    return *shown;
}

ThingType ActorThings::typeOf(const ActorClass& actor, int number) const {
    const ActorClass& shown = shownActorOf(actor);
    const ThingType* stock = nullptr;
    std::vector<UserVariable> variables;
    for (const ActorClass* ancestor = &actor; ancestor; ancestor = ancestor->parent) {
        if (!stock && ancestor->isBuiltIn())
            stock = stockTypeOf(ancestor->definition->name);
        variables.append_range(ancestor->definition->userVariables | std::views::take(definition_limits::chainLength));
    }
    const auto has = [&](const char* flag) { return actor.flags.contains(flag); };
    const std::string icon = upperCased(plainTitle(actor.editorKey("sprite")));
    ThingType type{.type = number,
                   .name = titleOf(actor),
                   .category = categoryOfActor(shown, stock),
                   .sprite = shown.sprite,
                   .radius = std::max(actor.number("radius", 0), 0.0F),
                   .height = std::max(actor.number("height", 0), 0.0F),
                   .hangs = has("spawnceiling"),
                   .fullBright = actor.fullBright || has("bright"),
                   .ports = {Port::ZDoom},
                   .solid = has("solid") && !has("noblockmap") && !has("thruactors") && !has("noclip") &&
                            !has("nointeraction"),
                   .arguments = stock ? stock->arguments : std::vector<ThingArgument>(),
                   .className = plainTitle(actor.definition->name),
                   .source = actor.definition->source,
                   .group = plainTitle(actor.editorKey("category")),
                   .icon = icon,
                   .scaleX = shown.number("xscale", 1),
                   .scaleY = shown.number("yscale", 1),
                   .renderStyle = has("invisible") ? "none" : actor.renderStyle,
                   .alpha = std::clamp(actor.number("alpha", 1), 0.0F, 1.0F),
                   .floats = has("float") || has("nogravity"),
                   .speed = actor.number("speed", 0),
                   .userVariables = std::move(variables)};
    addNamedArguments(actor, type.arguments);
    return type;
}

ThingType ActorThings::specialThing(const std::string& name) const {
    static const std::map<std::string, int> usualNumbers{
        {"$player1start", 1}, {"$player2start", 2},      {"$player3start", 3},
        {"$player4start", 4}, {"$deathmatchstart", 11},  {"$polyanchor", 9300},
        {"$polyspawn", 9301}, {"$polyspawncrush", 9302}, {"$polyspawnhurt", 9303}};
    const auto usual = usualNumbers.find(lowerCased(name));
    if (const auto found = m_specialTypes.find(usual == usualNumbers.end() ? 0 : usual->second);
        found != m_specialTypes.end())
        return found->second;
    const bool isStart = lowerCased(name).starts_with("$player");
    return ThingType{.name = plainTitle(name.substr(1)),
                     .category = isStart ? ThingCategory::Player : ThingCategory::Marker,
                     .sprite = isStart ? "PLAYA" : "",
                     .radius = 16,
                     .height = isStart ? 56.0F : 16.0F};
}

std::set<int> ActorThings::addThings(const std::map<int, ThingNumber>& numbers, std::vector<std::string>& warnings) {
    std::set<int> given;
    const auto mayChange = [&](int number) {
        return m_isForZDoom || given.contains(number) || !m_tables.things.contains(number);
    };
    const auto add = [&](int number, ThingType type) {
        if (!mayChange(number))
            return;
        const ThingType* old = m_tables.thing(number);
        type.type = number;
        type.ports = PortSet{Port::ZDoom} | (old ? old->ports : PortSet());
        m_tables.things[number] = std::move(type);
        given.insert(number);
    };
    for (const auto& [number, entry] : numbers) {
        const ThingType* old = m_tables.thing(number);
        const ActorClass* actor = m_classes.find(entry.className);
        if (lowerCased(entry.className) == "none") {
            if (old && mayChange(number))
                m_tables.things.erase(number);
            continue;
        }
        // A standalone game lists the usual numbers again.
        const bool isSpecial = entry.className.starts_with('$');
        if (old && (isSpecial ? old->className.empty() : actor && old->className == actor->definition->name))
            continue;
        if (!actor && !isSpecial)
            warnings.push_back(formatted("{}: no open file defines the actor {}", entry.source, entry.className));
        ThingType type = isSpecial ? specialThing(entry.className)
                         : actor
                             ? typeOf(*actor, number)
                             : ThingType{.name = plainTitle(entry.className), .className = plainTitle(entry.className)};
        if (type.source.empty())
            type.source = entry.source;
        for (ThingArgument& argument : type.arguments | std::views::take(entry.fixedArguments))
            argument = {};
        add(number, std::move(type));
    }
    for (const ActorClass* actor : m_classes.projectActors()) {
        const ActorDefinition& definition = *actor->definition;
        const auto accepts = [&](const std::string& game) {
            return filterAccepts(game, m_tables.game) || lowerCased(game) == "any" ||
                   (lowerCased(game) == "raven" && m_tables.game != Game::Doom);
        };
        if (definition.number && (definition.games.empty() || std::ranges::any_of(definition.games, accepts)))
            add(*definition.number, typeOf(*actor, *definition.number));
    }
    for (const auto& [number, type] : m_tables.things)
        m_numbersByClass.emplace(m_classes.find(type.className), number);
    if (m_isForZDoom)
        applyReplacements(warnings);
    return given;
}

void ActorThings::applyReplacements(std::vector<std::string>& warnings) {
    std::map<const ActorClass*, const ActorClass*> replacements;
    for (const ActorClass* actor : m_classes.projectActors()) {
        const ActorDefinition& definition = *actor->definition;
        if (const ActorClass* replaced = m_classes.find(definition.replaces))
            replacements[replaced] = actor;
        else if (!definition.replaces.empty())
            warnings.push_back(formatted("{}: {} replaces {}, which no open file defines", definition.source,
                                         definition.name, definition.replaces));
    }
    for (const auto& [original, number] : m_numbersByClass) {
        const ActorClass* actor = original;
        for (std::set<const ActorClass*> passed; replacements.contains(actor) && passed.insert(actor).second &&
                                                 std::ssize(passed) <= definition_limits::chainLength;)
            actor = replacements.at(actor);
        if (actor == original)
            continue;
        ThingType& old = m_tables.things.at(number);
        ThingType type = typeOf(*actor, number);
        type.ports = old.ports;
        // A spawner has no sprite, and the thing that it replaces says best what it will turn into.
        if (type.sprite.empty() && type.icon.empty() && !old.sprite.empty()) {
            type.sprite = old.sprite;
            type.category = old.category;
            type.scaleX = old.scaleX;
            type.scaleY = old.scaleY;
        }
        if (type.arguments.empty())
            type.arguments = old.arguments;
        if (type.group.empty())
            type.group = old.group;
        old = std::move(type);
    }
}

void ActorThings::addLocks(const LockDefinitions& definitions) {
    if (definitions.clearsGameLocks && m_isForZDoom)
        for (LockType& lock : m_tables.locks | std::views::values)
            lock.ports = lock.ports - PortSet{Port::ZDoom};
    for (const auto& [number, groups] : definitions.locks) {
        const auto old = m_tables.locks.find(number);
        if (old != m_tables.locks.end() && !m_isForZDoom)
            continue;
        LockType lock{.number = number, .name = groups.empty() ? "any key" : "", .ports = {Port::ZDoom}};
        if (old != m_tables.locks.end()) {
            lock.isOffered = old->second.isOffered;
            lock.ports = lock.ports | old->second.ports;
        }
        for (const std::vector<std::string>& group : groups) {
            for (const std::string& key : group) {
                const ActorClass* actor = m_classes.find(key);
                if (!lock.name.empty())
                    lock.name += &key == &group.front() ? " and " : " or ";
                lock.name += actor ? titleOf(*actor) : plainTitle(key);
                if (const auto found = m_numbersByClass.find(actor);
                    actor && groups.size() == 1 && found != m_numbersByClass.end())
                    lock.anyOf.push_back(found->second);
            }
        }
        m_tables.locks[number] = std::move(lock);
    }
}

} // namespace wadwright
