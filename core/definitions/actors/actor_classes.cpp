#include "core/definitions/actors/actor_classes.h"

#include "core/definitions/actors/actor_syntax.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

ActorDefinition definitionOf(const EngineClass& engineClass) {
    ActorDefinition definition{.name = engineClass.name, .parent = engineClass.parent};
    for (const auto& [key, value] : {std::pair{"radius", engineClass.radius},
                                     {"height", engineClass.height},
                                     {"xscale", engineClass.scaleX},
                                     {"yscale", engineClass.scaleY},
                                     {"alpha", engineClass.alpha},
                                     {"speed", engineClass.speed}})
        if (value)
            definition.numbers[key] = {formatted("{}", *value)};
    if (!engineClass.renderStyle.empty())
        definition.texts["renderstyle"] = engineClass.renderStyle;
    for (const std::string& flag : engineClass.flags)
        definition.flags[flag.substr(1)] = flag.starts_with('+');
    if (!engineClass.sprite.empty())
        definition.states = {{.kind = StateItem::Kind::Label, .name = "spawn"},
                             {.kind = StateItem::Kind::Frames,
                              .name = engineClass.sprite.substr(0, 4),
                              .frames = engineClass.sprite.substr(4),
                              .isBright = engineClass.fullBright},
                             {}};
    return definition;
}

/// Adds the members of an extension or a mixin to a class.
void addMembers(ActorDefinition& target, const ActorDefinition& part, bool overrides) {
    const auto merge = [&](auto& into, const auto& from) {
        for (const auto& [key, value] : from)
            if (overrides || !into.contains(key))
                into[key] = value;
    };
    merge(target.numbers, part.numbers);
    merge(target.texts, part.texts);
    merge(target.flags, part.flags);
    merge(target.editorKeys, part.editorKeys);
    merge(target.constants, part.constants);
    target.userVariables.append_range(part.userVariables);
    target.states.insert_range(overrides ? target.states.end() : target.states.begin(), part.states);
}

} // namespace

float ActorClass::number(const std::string& key, float fallback) const {
    const auto found = numbers.find(key);
    return found == numbers.end() ? fallback : static_cast<float>(found->second);
}

bool ActorClass::descendsFrom(std::string_view name) const {
    return lowerCased(definition->name) == name || (parent && parent->descendsFrom(name));
}

std::string ActorClass::editorKey(const std::string& key) const {
    const auto found = definition->editorKeys.find(key);
    return found != definition->editorKeys.end() ? found->second : parent ? parent->editorKey(key) : std::string();
}

ActorClasses::ActorClasses(std::span<const EngineClass> engineClasses, ActorDefinitions definitions,
                           std::vector<std::string>& warnings)
    : m_project(std::move(definitions)) {
    std::ranges::transform(engineClasses, std::back_inserter(m_builtIn), definitionOf);
    // GZDoom renames a class whose name is taken, so the name keeps meaning the first one.
    for (std::vector<ActorDefinition>* list : {&m_builtIn, &m_project.classes})
        for (ActorDefinition& definition : *list)
            if (definition.kind == ActorDefinition::Kind::Class)
                m_definitionsByName.try_emplace(lowerCased(definition.name), &definition);
    applyExtensionsAndMixins(warnings);
    for (const ActorDefinition& definition : m_builtIn)
        complete(definition, 0, warnings);
    for (const ActorDefinition& definition : m_project.classes)
        if (definition.kind == ActorDefinition::Kind::Class)
            if (const ActorClass* actor = complete(definition, 0, warnings))
                m_projectActors.push_back(actor);
}

void ActorClasses::applyExtensionsAndMixins(std::vector<std::string>& warnings) {
    std::map<std::string, const ActorDefinition*> mixins;
    for (const ActorDefinition& part : m_project.classes) {
        if (part.kind == ActorDefinition::Kind::Mixin)
            mixins[lowerCased(part.name)] = &part;
        if (part.kind != ActorDefinition::Kind::Extension)
            continue;
        if (const auto target = m_definitionsByName.find(lowerCased(part.name)); target != m_definitionsByName.end()) {
            addMembers(*target->second, part, true);
            target->second->mixins.append_range(part.mixins);
        }
    }
    // Each use copies a mixin, so a small file could otherwise fill the memory.
    std::size_t budget = definition_limits::fileBytes / 16;
    for (ActorDefinition& definition : m_project.classes) {
        if (definition.kind != ActorDefinition::Kind::Class)
            continue;
        for (const std::string& name : definition.mixins) {
            const auto found = mixins.find(lowerCased(name));
            if (found == mixins.end()) {
                warnings.push_back(formatted("{}: no open file defines the mixin {}", definition.source, name));
                continue;
            }
            const ActorDefinition& mixin = *found->second;
            const std::size_t size = mixin.states.size() + mixin.flags.size() + mixin.editorKeys.size() +
                                     mixin.constants.size() + mixin.userVariables.size() + definition.states.size();
            if (size > budget) {
                warnings.push_back(
                    formatted("{}: the mixins are too large, so the rest are skipped", definition.source));
                return;
            }
            budget -= size;
            addMembers(definition, mixin, false);
        }
    }
}

const ActorClass* ActorClasses::find(std::string_view name) const {
    const auto definition = m_definitionsByName.find(lowerCased(name));
    const auto found = m_classes.find(definition == m_definitionsByName.end() ? nullptr : definition->second);
    return found == m_classes.end() || !found->second ? nullptr : &*found->second;
}

const Expression* ActorClasses::constantFor(const ActorClass& actor, const std::string& name) const {
    const auto in = [](const Constants& constants, const std::string& key) {
        const auto found = constants.find(key);
        return found == constants.end() ? nullptr : &found->second;
    };
    if (const std::size_t period = name.find('.'); period != std::string::npos) {
        const auto owner = m_definitionsByName.find(name.substr(0, period));
        return owner == m_definitionsByName.end() ? nullptr : in(owner->second->constants, name.substr(period + 1));
    }
    for (const ActorClass* owner = &actor; owner; owner = owner->parent)
        if (const Expression* value = in(owner->definition->constants, name))
            return value;
    return in(m_project.constants, name);
}

const ActorClass* ActorClasses::complete(const ActorDefinition& definition, int depth,
                                         std::vector<std::string>& warnings) {
    const auto [entry, isNew] = m_classes.try_emplace(&definition);
    if (!isNew)
        return entry->second ? &*entry->second : nullptr;
    ActorClass actor;
    if (!definition.source.empty() || !definition.parent.empty()) {
        const auto named = m_definitionsByName.find(lowerCased(definition.parent));
        const bool isParentDefined = named != m_definitionsByName.end();
        const ActorClass* parent = isParentDefined && depth < definition_limits::chainLength
                                       ? complete(*named->second, depth + 1, warnings)
                                       : nullptr;
        // Menus and event handlers descend from classes that are not listed, but they have no states or defaults.
        const bool looksLikeActor = definition.number || !definition.states.empty() || !definition.numbers.empty() ||
                                    !definition.flags.empty() || !definition.replaces.empty();
        if (!parent || parent->depth == definition_limits::chainLength) {
            if (!looksLikeActor)
                return nullptr;
            warnings.push_back(formatted("{}: {} inherits from {}, which {}", definition.source, definition.name,
                                         definition.parent.empty() ? "Object" : definition.parent,
                                         parent            ? "has too many ancestors"
                                         : isParentDefined ? "is not an actor"
                                                           : "no open file defines"));
            parent = find("actor");
        }
        if (parent) {
            actor = *parent;
            actor.parent = parent;
            ++actor.depth;
        }
    }
    actor.definition = &definition;
    for (const auto& [key, expression] : definition.numbers) {
        constexpr double maxValue = 32768;
        const auto value = evaluate(expression, [&](const std::string& name) { return constantFor(actor, name); });
        if (value)
            actor.numbers[key] = std::clamp(*value, -maxValue, maxValue);
        else if (key != "speed")
            warnings.push_back(formatted("{}: the {} of {} cannot be computed, so it is inherited", definition.source,
                                         key, definition.name));
    }
    if (definition.clearsFlags)
        actor.flags.clear();
    // Only these flags are kept, since each class has a copy of its parent's.
    for (const std::string_view flag : {"solid", "ismonster", "countkill", "spawnceiling", "nogravity", "float",
                                        "noblockmap", "thruactors", "noclip", "nointeraction", "bright", "invisible"}) {
        const auto changed = definition.flags.find(std::string(flag));
        if (changed != definition.flags.end() && changed->second)
            actor.flags.insert(changed->first);
        else if (changed != definition.flags.end())
            actor.flags.erase(changed->first);
    }
    if (const auto style = definition.texts.find("renderstyle"); style != definition.texts.end())
        actor.renderStyle = lowerCased(plainTitle(style->second));
    if (!definition.states.empty())
        findSpawnSprite(actor);
    return &entry->second.emplace(std::move(actor));
}

} // namespace wadwright
