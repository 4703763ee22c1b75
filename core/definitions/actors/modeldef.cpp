#include "core/definitions/actors/modeldef.h"

#include <algorithm>

namespace wadwright {
namespace {

/// Reads one Model block. A Frame line takes the settings that precede it.
class ModelBlockReader {
public:
    ModelBlockReader(DefinitionLexer& lexer, std::string source, std::string spawnSprite)
        : m_lexer(lexer), m_spawnSprite(std::move(spawnSprite)), m_current{.source = std::move(source)} {}

    std::optional<ModelFrame> read() {
        m_lexer.expect("{");
        while (!m_lexer.atEnd() && !m_lexer.nextIs("}"))
            readSetting(lowerCased(m_lexer.text()));
        m_lexer.expect("}");
        return m_shown ? m_shown : m_base;
    }

private:
    float readReal() { return static_cast<float>(m_lexer.number()); }
    glm::vec3 readVector() { return {readReal(), readReal(), readReal()}; }

    std::string readPath() {
        constexpr std::size_t maxLength = 1024;
        std::string path = m_lexer.text().substr(0, maxLength);
        std::ranges::replace(path, '\\', '/');
        return path;
    }

    int readIndex() {
        const int index = m_lexer.integer();
        if (index < 0 || index >= definition_limits::chainLength)
            m_lexer.failExpected(formatted("an index from 0 to {} before this", definition_limits::chainLength - 1));
        return index;
    }

    void readFrame(bool isNamed) {
        const std::string sprite = m_lexer.name();
        const std::string letters = m_lexer.name();
        ModelFile& file = m_current.files[readIndex()];
        file.frameName = isNamed ? readPath() : "";
        file.frame = isNamed ? 0 : m_lexer.integer();
        if (m_spawnSprite.size() == 5 && m_spawnSprite.starts_with(sprite.substr(0, 4)) &&
            letters.contains(m_spawnSprite.back()))
            m_shown = m_current;
    }

    void readSetting(const std::string& key) {
        if (key == "path") {
            m_folder = readPath();
            if (!m_folder.empty() && !m_folder.ends_with('/'))
                m_folder += '/';
        } else if (key == "model") {
            ModelFile& file = m_current.files[readIndex()];
            file.path = m_folder + readPath();
        } else if (key == "skin") {
            ModelFile& file = m_current.files[readIndex()];
            file.skin = {m_folder, readPath()};
        } else if (key == "surfaceskin") {
            ModelFile& file = m_current.files[readIndex()];
            ModelSkin& skin = file.surfaceSkins[readIndex()];
            skin = {m_folder, readPath()};
        } else if (key == "frameindex" || key == "frame") {
            readFrame(key == "frame");
        } else if (key == "baseframe") {
            m_base = m_current;
        } else if (key == "scale") {
            m_current.scale = readVector();
        } else if (key == "offset") {
            m_current.offset = readVector();
        } else if (key == "zoffset") {
            m_current.offset.z = readReal();
        } else if (key == "angleoffset") {
            m_current.angle = readReal();
        } else if (key == "pitchoffset") {
            m_current.pitch = readReal();
        } else if (key == "rolloffset") {
            m_current.roll = readReal();
        } else if (key == "correctpixelstretch") {
            m_current.correctsPixelStretch = true;
        }
    }

    DefinitionLexer& m_lexer;
    std::string m_spawnSprite;
    std::string m_folder;
    ModelFrame m_current;
    std::optional<ModelFrame> m_shown;
    std::optional<ModelFrame> m_base;
};

} // namespace

void parseModelDef(const DefinitionText& text,
                   const std::function<std::optional<std::string>(const std::string&)>& spawnSpriteOf,
                   ModelFrames& frames) {
    constexpr std::array<std::string_view, 2> keywords{"model", "#include"};
    DefinitionLexer lexer(text.bytes);
    readEachDefinition(text, lexer, keywords, [&] {
        const int line = lexer.line();
        if (lexer.accept("#include")) {
            text.include(lexer.take(), line);
        } else if (!lexer.accept("model")) {
            lexer.take();
        } else if (const std::string name = lowerCased(lexer.text()); !numberIn(name)) {
            // A number follows the keyword only inside a block, where reading may resume after an error.
            const auto sprite = spawnSpriteOf(name);
            const auto frame = ModelBlockReader(lexer, text.placeOf(line), sprite.value_or("")).read();
            if (sprite && frame && !lexer.error())
                frames[name] = *frame;
        }
    });
}

} // namespace wadwright
