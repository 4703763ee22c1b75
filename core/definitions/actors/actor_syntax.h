#pragma once

// These functions read the parts that DECORATE and ZScript share.

#include "core/definitions/actors/actor_definition.h"

namespace wadwright {

enum class ActorLanguage { Decorate, ZScript };

/// Reads a States block after its keyword.
void readStates(DefinitionLexer& lexer, ActorLanguage language, std::vector<StateItem>& states);

/// Reads a flag or a property that matters to an editor, if one is next. Returns whether it consumed anything.
bool readActorProperty(DefinitionLexer& lexer, ActorLanguage language, ActorDefinition& actor);

/// Reads a constant after the keyword `const`.
void readConstant(DefinitionLexer& lexer, Constants& constants);
/// Reads an enumeration after the keyword `enum`.
void readEnumeration(DefinitionLexer& lexer, Constants& constants);

/// Adds the variable if a map can set it. `type` is its type's name.
void addUserVariable(ActorDefinition& actor, std::string_view type, std::string_view name);

/// Adds the `//$Key value` comments that the lexer has passed.
void addEditorKeys(DefinitionLexer& lexer, ActorDefinition& actor);

/// Consumes the next token, and if that opens braces or parentheses, everything up to their end.
void skipTokenOrGroup(DefinitionLexer& lexer);

/// Computes an expression of numbers, constants, parentheses and the four basic operators. `constant` returns a
/// constant's value, or null.
[[nodiscard]] std::optional<double> evaluate(const Expression& expression,
                                             const std::function<const Expression*(const std::string&)>& constant);

} // namespace wadwright
