// Reads the States blocks of DECORATE and ZScript.

#include "core/definitions/actors/actor_syntax.h"

#include <algorithm>

namespace wadwright {
namespace {

StateItem readGoto(DefinitionLexer& lexer) {
    StateItem item{.kind = StateItem::Kind::Goto, .name = lowerCased(lexer.text())};
    if (lexer.accept(":")) {
        lexer.expect(":");
        item.name += "::" + lowerCased(lexer.text());
    }
    if (lexer.accept("+") && numberIn(lexer.peek()))
        item.offset = static_cast<std::size_t>(std::clamp(numberIn(lexer.take()).value_or(0), 0.0, 1e6));
    return item;
}

/// Reads a state after its sprite name.
StateItem readFrames(DefinitionLexer& lexer, ActorLanguage language, const std::string& sprite) {
    StateItem item{
        .kind = StateItem::Kind::Frames, .name = upperCased(sprite), .frames = upperCased(lexer.takeJoined())};
    item.isInstant = lexer.nextIs("0");
    if (lexer.nextIs("}"))
        lexer.failExpected("a duration");
    skipTokenOrGroup(lexer);
    // A state ends with a block of code, or else at a semicolon in ZScript and with its line in DECORATE.
    while (!lexer.atEnd() && !lexer.nextIs("}")) {
        if (lexer.accept("{")) {
            lexer.skipBlock();
            break;
        }
        if (language == ActorLanguage::ZScript ? lexer.nextIs(";") : lexer.startsLine() && !lexer.nextIs("("))
            break;
        item.isBright = item.isBright || lexer.nextIs("bright");
        skipTokenOrGroup(lexer);
    }
    return item;
}

} // namespace

void readStates(DefinitionLexer& lexer, ActorLanguage language, std::vector<StateItem>& states) {
    constexpr std::size_t spriteLength = 4;
    if (lexer.nextIs("("))
        skipTokenOrGroup(lexer);
    lexer.expect("{");
    while (!lexer.atEnd() && !lexer.nextIs("}")) {
        if (lexer.accept(";"))
            continue;
        if (lexer.accept("goto")) {
            states.push_back(readGoto(lexer));
            continue;
        }
        // A backslash is a frame letter, so in DECORATE it may come just before the closing quote.
        lexer.setEscapes(language == ActorLanguage::ZScript);
        const std::string word = lowerCased(lexer.takeJoined());
        lexer.setEscapes(true);
        if (lexer.accept(":"))
            states.push_back({.kind = StateItem::Kind::Label, .name = word});
        else if (word == "stop" || word == "loop" || word == "wait" || word == "fail")
            states.emplace_back();
        else if (word.size() == spriteLength)
            states.push_back(readFrames(lexer, language, word));
        else
            lexer.failExpected(formatted("a colon after \"{}\", which is not a sprite name", word.substr(0, 40)));
    }
    lexer.expect("}");
}

} // namespace wadwright
