#pragma once

// These types hold what DECORATE and ZScript say about each class, before inheritance is applied.

#include "core/definitions/definition_text.h"
#include "core/game/thing_type.h"

#include <map>

namespace wadwright {

/// The tokens of a constant expression.
using Expression = std::vector<std::string>;
/// Maps a constant's lower-case name to its value.
using Constants = std::map<std::string, Expression>;

/// One item of a States block.
struct StateItem {
    enum class Kind { Label, Frames, Goto, End };

    Kind kind = Kind::End;
    /// The label or the target of Goto in lower case, or else the sprite name in upper case.
    std::string name;
    std::string frames;
    bool isInstant = false; ///< The frames last 0 tics.
    bool isBright = false;
    std::size_t offset = 0; ///< The number of frames that Goto skips after its target.
};

struct ActorDefinition {
    enum class Kind { Class, Extension, Mixin };

    Kind kind = Kind::Class;
    std::string name;
    std::string parent; ///< It is empty for a ZScript class without a parent, which is not an actor.
    std::string replaces;
    std::string source; ///< The file and line.
    std::optional<int> number;
    std::vector<std::string> games; ///< If there are any, `number` applies only in these games.
    std::vector<std::string> mixins;

    /// The keys of these maps are in lower case.
    std::map<std::string, Expression> numbers;
    std::map<std::string, std::string> texts;
    std::map<std::string, bool> flags;
    std::map<std::string, std::string> editorKeys;
    Constants constants;

    bool clearsFlags = false;
    std::vector<UserVariable> userVariables;
    std::vector<StateItem> states;
};

struct ActorDefinitions {
    std::vector<ActorDefinition> classes; ///< In the order in which they were read.
    Constants constants;
};

/// These two add a file's definitions. They skip function bodies and the actions of states.
void parseDecorate(const DefinitionText& text, ActorDefinitions& definitions);
void parseZScript(const DefinitionText& text, ActorDefinitions& definitions);

} // namespace wadwright
