#pragma once

// This is the parser for LANGUAGE, in its own syntax and as CSV. It keeps the English strings.

#include "core/definitions/definition_text.h"
#include "core/game/port.h"

#include <map>

namespace wadwright {

class StringTable {
public:
    /// American English is preferred to the default language.
    [[nodiscard]] static StringTable parse(const DefinitionText& text, Game game);
    /// A string replaces an earlier one of the same name.
    void add(const StringTable& later);
    void set(std::string_view name, std::string text) { m_strings[upperCased(name)] = std::move(text); }

    /// Returns the text as `plainTitle` does. If it is "$NAME", it returns that string, which is empty if it is
    /// missing.
    [[nodiscard]] std::string titleFor(std::string_view text) const;

private:
    std::map<std::string, std::string> m_strings;
};

/// Returns whether a game filter such as "Doom" in one of GZDoom's lumps accepts the game.
[[nodiscard]] bool filterAccepts(std::string_view filter, Game game);

} // namespace wadwright
