#include "core/definitions/acs.h"

#include "core/definitions/lexer.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <ranges>

namespace wadwright {
namespace {

/// Longer names and comments are cut, so that many scripts that share one long text cannot exhaust the memory.
constexpr std::size_t maxAcsTextLength = 255;

std::string_view asAcsText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

bool isEnhancedTag(std::string_view tag) {
    return tag == "ACSE" || tag == "ACSe";
}

/// Returns the lump name of a library, given its name or the path of its source code.
std::string libraryNameOf(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return upperCased(path.substr(0, std::min<std::size_t>(path.rfind('.'), 8)));
}

Result<AcsModule> readHexenDirectory(ByteReader in) {
    constexpr std::size_t entryBytes = 12;
    const std::size_t count = in.u32();
    if (in.overran() || in.remaining() / entryBytes < count)
        return fail("its list of scripts runs past the end of the lump");
    AcsModule acs{.scripts = std::vector<AcsScript>(count)};
    // The thousands are the script's type.
    for (AcsScript& script : acs.scripts)
        script.number = static_cast<int>(ByteReader(in.take(entryBytes)).u32() % 1000);
    return acs;
}

Result<AcsModule> readAcsChunks(ByteReader in, std::size_t entryBytes) {
    std::map<std::string_view, Bytes> chunks;
    while (in.remaining() >= 8) {
        const std::string_view id = asAcsText(in.take(4));
        chunks.try_emplace(id, in.take(in.u32()));
    }
    if (in.overran())
        return fail("a chunk runs past the end of the lump");
    AcsModule acs;
    const Bytes names = chunks["SNAM"];
    for (ByteReader entries(chunks["SPTR"]); entries.remaining() >= entryBytes;) {
        const int number = ByteReader(entries.take(entryBytes)).i16();
        if (number >= 0) {
            acs.scripts.push_back({number});
            continue;
        }
        // The number -1 stands for the first name. The chunk starts with the count and the offsets of the names.
        ByteReader offsets(names, std::size_t{4} * static_cast<std::size_t>(-number));
        const std::size_t offset = offsets.u32();
        if (offsets.overran() || offset >= names.size())
            return fail("the name of a script is outside the list of names");
        const std::string_view text = asAcsText(names).substr(offset, maxAcsTextLength);
        acs.scripts.push_back({.name = std::string(text.substr(0, text.find('\0')))});
    }
    for (const auto library : asAcsText(chunks["LOAD"]) | std::views::split('\0'))
        if (!library.empty())
            acs.libraries.push_back(upperCased(std::string_view(library).substr(0, 8)));
    return acs;
}

/// Reads the source code's directives and the first lines of its scripts.
class AcsSourceReader {
public:
    explicit AcsSourceReader(Bytes bytes) : m_in(bytes, DefinitionLexer::Syntax::Code), m_text(asAcsText(bytes)) {}

    AcsModule read() {
        while (!m_in.atEnd()) {
            const int line = m_in.line();
            if (m_in.accept("{"))
                m_in.skipBlock();
            else if (m_in.accept("#"))
                readDirective();
            else if (m_in.accept("script"))
                readScript(line);
            else
                m_in.take();
        }
        m_module.isComplete &= !m_in.error();
        return std::move(m_module);
    }

private:
    /// Consumes a number or a constant, unless it is only the start of an expression.
    std::optional<int> readValue() {
        const std::string word = lowerCased(m_in.take());
        if (m_in.nextIsPunctuation() && m_in.peek().find_first_of("#(){") == std::string_view::npos)
            return std::nullopt;
        if (const auto constant = m_constants.find(word); constant != m_constants.end())
            return constant->second;
        int number = 0;
        const char* end = std::to_address(word.end());
        const auto read = std::from_chars(word.data(), end, number);
        return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
    }

    void readDirective() {
        if (m_in.accept("define") || m_in.accept("libdefine")) {
            const std::string name = lowerCased(m_in.take());
            if (const auto value = readValue())
                m_constants[name] = *value;
        } else if (m_in.accept("import")) {
            m_module.libraries.push_back(libraryNameOf(m_in.take()));
        } else if (m_in.accept("include")) {
            constexpr std::array<std::string_view, 2> standardHeaders{"ZCOMMON", "COMMON"};
            m_module.isComplete &= std::ranges::contains(standardHeaders, libraryNameOf(m_in.take()));
        }
    }

    void readScript(int line) {
        AcsScript script{.comment = commentOn(line), .isCompiled = false};
        if (m_in.nextIsQuoted()) {
            script.name = m_in.take().substr(0, maxAcsTextLength);
        } else if (const auto number = readValue()) {
            script.number = *number;
        } else {
            m_module.isComplete = false;
            return;
        }
        m_module.scripts.push_back(std::move(script));
    }

    /// The lines must be asked for in their order. Only the first script of a line gets its comment.
    std::string commentOn(int line) {
        std::string_view text;
        for (; m_textLine <= line; ++m_textLine) {
            text = m_text.substr(0, m_text.find('\n'));
            m_text.remove_prefix(std::min(text.size() + 1, m_text.size()));
        }
        text.remove_prefix(std::min(text.find("//"), text.size()));
        text.remove_prefix(std::min(text.find_first_not_of("/ \t"), text.size()));
        return std::string(text.substr(0, std::min(text.find_last_not_of(" \t\r") + 1, maxAcsTextLength)));
    }

    DefinitionLexer m_in;
    std::string_view m_text; ///< The text from line `m_textLine` on.
    int m_textLine = 1;
    std::map<std::string, int> m_constants;
    AcsModule m_module;
};

} // namespace

Result<AcsModule> parseCompiledAcs(Bytes bytes) {
    ByteReader header(bytes);
    const std::string_view tag = asAcsText(header.take(4));
    const std::size_t directory = header.u32();
    if (!isEnhancedTag(tag) && tag != std::string_view("ACS\0", 4))
        return fail("it is not compiled ACS");
    if (header.overran() || directory > bytes.size())
        return fail("its list of scripts is past the end of the lump");
    if (isEnhancedTag(tag))
        return readAcsChunks(ByteReader(bytes, directory), 12);
    // The compiler puts the offset of the chunks and their real tag before a directory that Hexen can read.
    constexpr std::size_t minDisguisedOffset = 24;
    if (directory >= minDisguisedOffset && isEnhancedTag(asAcsText(bytes.subspan(directory - 4, 4))))
        return readAcsChunks(ByteReader(bytes.first(directory - 8), ByteReader(bytes, directory - 8).u32()), 8);
    return readHexenDirectory(ByteReader(bytes, directory));
}

AcsModule parseAcsSource(Bytes bytes) {
    return AcsSourceReader(bytes).read();
}

} // namespace wadwright
