// This is the parser for DECORATE, including its older syntax for decorations and pickups.

#include "core/definitions/actors/actor_syntax.h"

#include <array>

namespace wadwright {
namespace {

class DecorateReader {
public:
    DecorateReader(const DefinitionText& text, ActorDefinitions& definitions)
        : m_text(text), m_definitions(definitions), m_lexer(text.bytes, DefinitionLexer::Syntax::Code) {}

    void read() {
        constexpr std::array<std::string_view, 2> keywords{"actor", "#include"};
        readEachDefinition(m_text, m_lexer, keywords, [this] { readDefinition(); });
    }

private:
    void readDefinition() {
        const int line = m_lexer.line();
        if (m_lexer.accept("#")) {
            m_lexer.expect("include");
            if (const std::string name = m_lexer.takeJoined(); !name.empty())
                m_text.include(name, line);
        } else if (m_lexer.accept("const")) {
            readConstant(m_lexer, m_definitions.constants);
        } else if (m_lexer.accept("enum")) {
            readEnumeration(m_lexer, m_definitions.constants);
        } else if (m_lexer.accept("damagetype")) {
            m_lexer.takeJoined();
            m_lexer.expect("{");
            m_lexer.skipBlock();
        } else if (!m_lexer.accept(";")) {
            ActorDefinition actor{.parent = "Actor", .source = m_text.placeOf(line)};
            if (m_lexer.accept("actor"))
                readActor(actor);
            else
                readOldDecoration(actor);
            addEditorKeys(m_lexer, actor);
            m_lexer.expect("}");
            if (!m_lexer.error())
                m_definitions.classes.push_back(std::move(actor));
        }
    }

    void readActor(ActorDefinition& actor) {
        actor.name = m_lexer.takeJoined();
        if (m_lexer.accept(":"))
            actor.parent = m_lexer.takeJoined();
        if (m_lexer.accept("replaces"))
            actor.replaces = m_lexer.takeJoined();
        if (m_lexer.accept("-"))
            m_lexer.number();
        else if (numberIn(m_lexer.peek()))
            readNumber(actor);
        m_lexer.accept("native");
        m_lexer.expect("{");
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}"))
            readMember(actor);
    }

    void readNumber(ActorDefinition& actor) {
        if (const int number = m_lexer.integer(); number > 0)
            actor.number = number;
    }

    void readMember(ActorDefinition& actor) {
        if (m_lexer.accept("states")) {
            readStates(m_lexer, ActorLanguage::Decorate, actor.states);
        } else if (m_lexer.accept("const")) {
            readConstant(m_lexer, actor.constants);
        } else if (m_lexer.accept("enum")) {
            readEnumeration(m_lexer, actor.constants);
        } else if (m_lexer.accept("var")) {
            const std::string type = m_lexer.text();
            if (const std::string name = m_lexer.text(); m_lexer.nextIs(";"))
                addUserVariable(actor, type, name);
        } else if (m_lexer.startsLine() && m_lexer.nextIs("actor")) {
            m_lexer.expect("}");
        } else if (!readActorProperty(m_lexer, ActorLanguage::Decorate, actor)) {
            skipProperty();
        }
    }

    /// A property's value may be a word such as "Monster" or "Speed", which must not be read as a property.
    void skipProperty() {
        const bool takesValue = m_lexer.nextIs(",") || (m_lexer.startsLine() && !m_lexer.nextIsPunctuation());
        skipTokenOrGroup(m_lexer);
        if (takesValue && !m_lexer.startsLine() && !m_lexer.nextIsPunctuation() && !m_lexer.nextIs("states"))
            m_lexer.take();
    }

    void readOldDecoration(ActorDefinition& actor) {
        if (m_lexer.accept("pickup"))
            actor.parent = "FakeInventory";
        else if (!m_lexer.accept("breakable"))
            m_lexer.accept("projectile");
        actor.name = m_lexer.takeJoined();
        m_lexer.expect("{");
        StateItem spawn{.kind = StateItem::Kind::Frames, .name = "TNT1", .frames = "A"};
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}")) {
            if (m_lexer.accept("doomednum")) {
                if (!m_lexer.nextIs("-"))
                    readNumber(actor);
            } else if (m_lexer.accept("sprite")) {
                spawn.name = upperCased(m_lexer.takeJoined());
            } else if (m_lexer.accept("frames")) {
                // The frames look like "10:A*B,5:C", where a number is a duration and a star means bright.
                const std::string frames = m_lexer.name();
                const std::size_t first = std::min(frames.find_first_not_of("0123456789: "), frames.size());
                spawn.frames = frames.substr(first, 1);
                spawn.isBright = frames.find('*') == first + 1;
            } else if (!readActorProperty(m_lexer, ActorLanguage::Decorate, actor)) {
                actor.flags[lowerCased(m_lexer.take())] = true;
            }
        }
        actor.states = {{.kind = StateItem::Kind::Label, .name = "spawn"}, spawn, {}};
    }

    const DefinitionText& m_text;
    ActorDefinitions& m_definitions;
    DefinitionLexer m_lexer;
};

} // namespace

void parseDecorate(const DefinitionText& text, ActorDefinitions& definitions) {
    DecorateReader(text, definitions).read();
}

} // namespace wadwright
