#pragma once

#include "core/definitions/actors/actor_definition.h"
#include "core/game/engine_actors.h"

#include <set>

namespace wadwright {

/// An actor's defaults, with everything that it inherits.
struct ActorClass {
    const ActorDefinition* definition = nullptr;
    const ActorClass* parent = nullptr;
    int depth = 0; ///< The number of its ancestors.
    std::map<std::string, double> numbers;
    std::set<std::string> flags;
    std::string renderStyle = "normal";
    std::string sprite; ///< The sprite name and frame that it shows when it has spawned, or empty if it shows none.
    bool fullBright = false;

    [[nodiscard]] bool isBuiltIn() const { return definition->source.empty(); }
    [[nodiscard]] float number(const std::string& key, float fallback) const;
    /// `name` must be in lower case. A class counts as its own descendant.
    [[nodiscard]] bool descendsFrom(std::string_view name) const;
    /// Returns its own or an inherited editor key, or an empty string.
    [[nodiscard]] std::string editorKey(const std::string& key) const;
};

/// GZDoom's own classes and those of a project. Names are looked up without regard to case.
class ActorClasses {
public:
    /// Applies extensions, mixins and inheritance. A class that cannot be completed adds to `warnings`.
    ActorClasses(std::span<const EngineClass> engineClasses, ActorDefinitions definitions,
                 std::vector<std::string>& warnings);
    ActorClasses(const ActorClasses&) = delete;
    ActorClasses& operator=(const ActorClasses&) = delete;

    /// Returns null if there is no such actor.
    [[nodiscard]] const ActorClass* find(std::string_view name) const;
    /// Returns the project's actors, in the order of their definitions.
    [[nodiscard]] const std::vector<const ActorClass*>& projectActors() const { return m_projectActors; }

private:
    void applyExtensionsAndMixins(std::vector<std::string>& warnings);
    const ActorClass* complete(const ActorDefinition& definition, int depth, std::vector<std::string>& warnings);
    [[nodiscard]] const Expression* constantFor(const ActorClass& actor, const std::string& name) const;

    std::vector<ActorDefinition> m_builtIn;
    ActorDefinitions m_project;
    std::map<std::string, ActorDefinition*> m_definitionsByName;
    /// The value is empty for a class that is not an actor, or that is being completed.
    std::map<const ActorDefinition*, std::optional<ActorClass>> m_classes;
    std::vector<const ActorClass*> m_projectActors;
};

/// Sets the actor's `sprite` and `fullBright` by following its states from Spawn.
void findSpawnSprite(ActorClass& actor);

} // namespace wadwright
