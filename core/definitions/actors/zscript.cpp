// This is the parser for ZScript's declarations.

#include "core/definitions/actors/actor_syntax.h"

#include <array>

namespace wadwright {
namespace {

class ZScriptReader {
public:
    ZScriptReader(const DefinitionText& text, ActorDefinitions& definitions)
        : m_text(text), m_definitions(definitions), m_lexer(text.bytes, DefinitionLexer::Syntax::Code) {}

    void read() {
        constexpr std::array<std::string_view, 4> keywords{"class", "extend", "mixin", "#include"};
        readEachDefinition(m_text, m_lexer, keywords, [this] { readDefinition(); });
    }

private:
    void readDefinition() {
        using enum ActorDefinition::Kind;
        const int line = m_lexer.line();
        const ActorDefinition::Kind kind = m_lexer.accept("extend")  ? Extension
                                           : m_lexer.accept("mixin") ? Mixin
                                                                     : Class;
        if (m_lexer.accept("#")) {
            m_lexer.expect("include");
            if (const std::string name = m_lexer.text(); !name.empty())
                m_text.include(name, line);
        } else if (m_lexer.accept("version")) {
            m_lexer.text();
        } else if (m_lexer.accept("const")) {
            readConstant(m_lexer, m_definitions.constants);
        } else if (m_lexer.accept("enum")) {
            readEnumeration(m_lexer, m_definitions.constants);
        } else if (m_lexer.accept("struct")) {
            skipMember();
        } else if (m_lexer.accept("class")) {
            readClass({.kind = kind, .source = m_text.placeOf(line)});
        } else if (!m_lexer.accept(";")) {
            m_lexer.failExpected("a class, struct, enum or const");
        }
    }

    void readClass(ActorDefinition actor) {
        actor.name = m_lexer.text();
        if (m_lexer.accept(":"))
            actor.parent = m_lexer.text();
        while (!m_lexer.atEnd() && !m_lexer.nextIs("{") && !m_lexer.nextIs(";")) {
            if (m_lexer.accept("replaces"))
                actor.replaces = m_lexer.text();
            else
                skipTokenOrGroup(m_lexer);
        }
        // After a semicolon, the class fills the rest of the file.
        const bool hasBraces = !m_lexer.accept(";");
        if (hasBraces)
            m_lexer.expect("{");
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}"))
            readMember(actor);
        addEditorKeys(m_lexer, actor);
        if (hasBraces)
            m_lexer.expect("}");
        if (!m_lexer.error())
            m_definitions.classes.push_back(std::move(actor));
    }

    void readMember(ActorDefinition& actor) {
        if (m_lexer.accept("default")) {
            readDefaults(actor);
        } else if (m_lexer.accept("states")) {
            readStates(m_lexer, ActorLanguage::ZScript, actor.states);
        } else if (m_lexer.accept("const")) {
            readConstant(m_lexer, actor.constants);
        } else if (m_lexer.accept("enum")) {
            readEnumeration(m_lexer, actor.constants);
        } else if (m_lexer.accept("mixin")) {
            actor.mixins.push_back(m_lexer.text());
        } else if (startsAnotherClass()) {
            m_lexer.expect("}");
        } else {
            readVariables(actor);
            skipMember();
        }
    }

    [[nodiscard]] bool startsAnotherClass() const {
        if (!m_lexer.nextIs("class"))
            return false;
        DefinitionLexer ahead = m_lexer;
        ahead.take();
        if (ahead.nextIsPunctuation())
            return false;
        ahead.take();
        return ahead.nextIs(":") || ahead.nextIs("{") || ahead.nextIs("replaces");
    }

    /// A map can set only a variable that has a plain type and no qualifier such as `private`.
    void readVariables(ActorDefinition& actor) {
        if (m_lexer.nextIsPunctuation())
            return;
        const std::string type = m_lexer.take();
        while (!m_lexer.atEnd() && !m_lexer.nextIsPunctuation()) {
            const std::string name = m_lexer.take();
            if (m_lexer.nextIs(";") || m_lexer.nextIs(","))
                addUserVariable(actor, type, name);
            if (!m_lexer.accept(","))
                return;
        }
    }

    /// Skips past a semicolon or a block.
    void skipMember() {
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}") && !m_lexer.accept(";")) {
            const bool isLast = m_lexer.nextIs("{");
            skipTokenOrGroup(m_lexer);
            if (isLast)
                return;
        }
    }

    void readDefaults(ActorDefinition& actor) {
        m_lexer.expect("{");
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}"))
            if (!readActorProperty(m_lexer, ActorLanguage::ZScript, actor))
                skipMember();
        m_lexer.expect("}");
    }

    const DefinitionText& m_text;
    ActorDefinitions& m_definitions;
    DefinitionLexer m_lexer;
};

} // namespace

void parseZScript(const DefinitionText& text, ActorDefinitions& definitions) {
    ZScriptReader(text, definitions).read();
}

} // namespace wadwright
