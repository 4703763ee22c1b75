#include "core/definitions/game_lumps.h"

#include "core/definitions/language.h"
#include "core/game/action_special.h"

#include <array>

namespace wadwright {
namespace {

/// Reads what follows the class: an optional special, and arguments. After "+", the map sets the remaining ones.
std::size_t readFixedArguments(DefinitionLexer& lexer) {
    std::size_t count = 0;
    bool setsAll = false;
    while (lexer.accept(",")) {
        if (lexer.accept("+"))
            return std::min(count, maxActionArguments);
        if (lexer.accept("noskillflags"))
            continue;
        setsAll = true;
        count += numberIn(lexer.text()) ? 1 : 0;
    }
    return setsAll ? maxActionArguments : 0;
}

void readLockKeys(DefinitionLexer& lexer, LockDefinitions::KeyGroups& groups) {
    if (lexer.accept("any")) {
        lexer.expect("{");
        groups.emplace_back();
        while (!lexer.atEnd() && !lexer.accept("}"))
            groups.back().push_back(lexer.text());
    } else if (lexer.accept("message") || lexer.accept("remotemessage") || lexer.accept("locksound") ||
               lexer.accept(",")) {
        lexer.text();
    } else if (lexer.accept("mapcolor")) {
        for (int channel = 0; channel < 3; ++channel)
            lexer.text();
    } else {
        groups.push_back({lexer.text()});
    }
}

} // namespace

void parseMapInfoActors(const DefinitionText& text, MapInfoActors& actors) {
    DefinitionLexer lexer(text.bytes);
    bool isInNumbers = false;
    int depth = 0;
    // Errors outside DoomEdNums are reported where the maps' entries are read.
    std::vector<std::string> otherErrors;
    readEachDefinition({text.bytes, text.label, otherErrors}, lexer, {}, [&] {
        const int line = lexer.line();
        if (isInNumbers && !lexer.nextIs("}")) {
            const int number = lexer.integer();
            lexer.expect("=");
            const ThingNumber entry{lexer.text(), text.placeOf(line), readFixedArguments(lexer)};
            if (const auto& error = lexer.error())
                text.warnings.push_back(formatted("{}: {}", text.label, error->message));
            else
                actors.numbers[number] = entry;
        } else if (depth == 0 && lexer.accept("doomednums")) {
            isInNumbers = lexer.accept("{");
        } else if (depth == 0 && lexer.accept("include")) {
            text.include(lexer.take(), line);
        } else {
            depth = std::max(depth + (lexer.nextIs("{") ? 1 : 0) - (lexer.nextIs("}") ? 1 : 0), 0);
            isInNumbers = false;
            const std::string word = lowerCased(lexer.take());
            actors.hasSpecialActions |= word.starts_with("specialaction");
            actors.setsMonsterActivation |= word.ends_with("monsteractivation");
        }
    });
}

void parseLockDefs(const DefinitionText& text, Game game, LockDefinitions& definitions) {
    constexpr std::array<std::string_view, 1> keywords{"lock"};
    DefinitionLexer lexer(text.bytes);
    readEachDefinition(text, lexer, keywords, [&] {
        if (lexer.accept("clearlocks")) {
            definitions = {.clearsGameLocks = true};
            return;
        }
        lexer.expect("lock");
        const int number = lexer.integer();
        const bool isForGame = lexer.nextIs("{") || filterAccepts(lexer.text(), game);
        lexer.expect("{");
        LockDefinitions::KeyGroups groups;
        while (!lexer.atEnd() && !lexer.nextIs("}"))
            readLockKeys(lexer, groups);
        lexer.expect("}");
        if (isForGame && number > 0 && !lexer.error())
            definitions.locks[number] = std::move(groups);
    });
}

std::optional<IwadInfo> parseIwadInfo(const DefinitionText& text) {
    DefinitionLexer lexer(text.bytes);
    IwadInfo info{.hasGameThings = false};
    while (!lexer.atEnd() && !lexer.nextIs("iwad"))
        lexer.take();
    lexer.expect("iwad");
    lexer.expect("{");
    while (!lexer.atEnd() && !lexer.nextIs("}")) {
        const std::string key = lowerCased(lexer.take());
        if (!lexer.accept("="))
            continue;
        const std::string value = lowerCased(lexer.text());
        if (key == "game")
            info.game = parseEnum<Game>(value, gameKeywords).value_or(Game::Doom);
        else if (key == "autoname")
            info.autoname = value;
        else if (key == "required")
            info.needsAnotherIwad = true;
        else if (key == "mapinfo")
            info.hasGameThings = value != "mapinfo/mindefaults.txt";
    }
    lexer.expect("}");
    if (const auto& error = lexer.error()) {
        text.warnings.push_back(formatted("{}: {}", text.label, error->message));
        return std::nullopt;
    }
    return info;
}

} // namespace wadwright
