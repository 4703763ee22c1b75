#include "core/definitions/actors/actor_syntax.h"

#include <algorithm>
#include <array>

namespace wadwright {
namespace {

/// Reads up to a semicolon, a comma or a closing brace.
Expression readExpression(DefinitionLexer& lexer) {
    Expression tokens;
    for (int depth = 0; !lexer.atEnd() && !lexer.nextIs(";") && !lexer.nextIs("}");) {
        if (depth == 0 && lexer.nextIs(","))
            break;
        depth += (lexer.nextIs("(") ? 1 : 0) - (lexer.nextIs(")") ? 1 : 0);
        tokens.push_back(lowerCased(lexer.take()));
    }
    return tokens;
}

/// DECORATE has no mark at the end of a property, so it takes a single number.
Expression readSignedNumber(DefinitionLexer& lexer) {
    DefinitionLexer ahead = lexer;
    const bool isNegative = ahead.accept("-");
    if (!isNegative)
        ahead.accept("+");
    if (!numberIn(ahead.peek()))
        return {};
    Expression tokens{isNegative ? "-" : "+", lowerCased(ahead.take())};
    lexer = ahead;
    return tokens;
}

bool readFlagChange(DefinitionLexer& lexer, ActorDefinition& actor) {
    if (!lexer.nextIs("+") && !lexer.nextIs("-"))
        return false;
    const bool isSet = lexer.take() == "+";
    if (!lexer.nextIsPunctuation() && !lexer.nextIsQuoted()) {
        const std::string flag = lowerCased(lexer.take());
        actor.flags[flag.substr(flag.rfind('.') + 1)] = isSet;
    }
    return true;
}

bool readFlagCombination(DefinitionLexer& lexer, ActorDefinition& actor) {
    if (lexer.accept("monster")) {
        actor.flags["solid"] = actor.flags["ismonster"] = actor.flags["countkill"] = true;
    } else if (lexer.accept("projectile")) {
        actor.flags["noblockmap"] = actor.flags["nogravity"] = true;
    } else if (lexer.accept("clearflags")) {
        actor.flags.clear();
        actor.clearsFlags = true;
    } else {
        return false;
    }
    return true;
}

} // namespace

bool readActorProperty(DefinitionLexer& lexer, ActorLanguage language, ActorDefinition& actor) {
    if (readFlagChange(lexer, actor) || readFlagCombination(lexer, actor))
        return true;
    constexpr std::array<std::string_view, 7> numeric{"radius", "height", "scale", "xscale",
                                                      "yscale", "alpha",  "speed"};
    const std::string key = lexer.nextIsQuoted() ? std::string() : lowerCased(lexer.peek());
    if (std::ranges::contains(numeric, key)) {
        lexer.take();
        const Expression value = language == ActorLanguage::ZScript ? readExpression(lexer) : readSignedNumber(lexer);
        if (value.empty())
            lexer.failExpected("a number");
        else if (key == "scale")
            actor.numbers["xscale"] = actor.numbers["yscale"] = value;
        else
            actor.numbers[key] = value;
    } else if (lexer.accept("tag") || lexer.accept("renderstyle")) {
        actor.texts[key] = lexer.takeJoined();
    } else if (lexer.accept("dropitem")) {
        actor.texts.try_emplace(key, lexer.takeJoined());
    } else if (lexer.accept("game")) {
        actor.games.push_back(lexer.text());
    } else {
        return false;
    }
    return true;
}

void readConstant(DefinitionLexer& lexer, Constants& constants) {
    std::string name = lexer.text();
    // DECORATE names the type first.
    if (!lexer.nextIs("="))
        name = lexer.text();
    lexer.expect("=");
    constants[lowerCased(name)] = readExpression(lexer);
    lexer.expect(";");
}

void readEnumeration(DefinitionLexer& lexer, Constants& constants) {
    while (!lexer.atEnd() && !lexer.nextIs("{"))
        lexer.take();
    lexer.expect("{");
    std::string base = "0";
    for (int step = 0; !lexer.atEnd() && !lexer.nextIs("}"); ++step) {
        const std::string name = lowerCased(lexer.text());
        if (lexer.accept("=")) {
            constants[name] = readExpression(lexer);
            base = name;
            step = 0;
        } else {
            constants[name] = {base, "+", std::to_string(step)};
        }
        lexer.accept(",");
    }
    lexer.expect("}");
}

void addUserVariable(ActorDefinition& actor, std::string_view type, std::string_view name) {
    using enum UserVariable::Type;
    static const std::map<std::string, UserVariable::Type> types{{"bool", Flag},  {"int", Integer}, {"uint", Integer},
                                                                 {"float", Real}, {"double", Real}, {"string", Text}};
    const auto found = types.find(lowerCased(type));
    if (std::string key = lowerCased(name); key.starts_with("user_") && found != types.end())
        actor.userVariables.push_back({std::move(key), found->second});
}

void addEditorKeys(DefinitionLexer& lexer, ActorDefinition& actor) {
    for (const std::string& comment : lexer.takeEditorComments()) {
        const std::size_t keyLength = std::min(comment.find_first_of(" \t\r"), comment.size());
        std::string_view value = trimmed(std::string_view(comment).substr(keyLength));
        if (value.starts_with('"') && value.rfind('"') > 0)
            value = value.substr(1, value.rfind('"') - 1);
        actor.editorKeys[lowerCased(comment.substr(0, keyLength))] = value;
    }
}

void skipTokenOrGroup(DefinitionLexer& lexer) {
    if (lexer.accept("{"))
        lexer.skipBlock();
    else if (lexer.accept("("))
        lexer.skipUntilClosed("(", ")");
    else
        lexer.take();
}

} // namespace wadwright
