#include "core/definitions/dehacked.h"

#include "core/base/text.h"
#include "core/definitions/definition_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace wadwright {
namespace {

/// Removes a number from the start of the text. Like the engines, it wraps one that needs more than 31 bits.
std::optional<int> takePatchNumber(std::string_view& text) {
    text = trimmed(text);
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(std::to_address(text.begin()) + (isHex ? 2 : 0),
                                              std::to_address(text.end()), value, isHex ? 16 : 10);
    if (error != std::errc())
        return std::nullopt;
    text = {end, std::to_address(text.end())};
    return static_cast<int>(value);
}

class PatchReader {
public:
    PatchReader(std::string label, std::string_view text)
        : m_patch{.label = std::move(label), .blocks = {DehackedBlock()}}, m_rest(text) {}

    DehackedPatch read() {
        const std::string_view firstLine = m_rest.substr(0, m_rest.find('\n'));
        m_patch.hasSignature =
            firstLine == "Patch File for DeHackEd v2.3" || firstLine == "Patch File for DeHackEd v3.0";
        while (!m_rest.empty()) {
            const std::string_view line = takeLine();
            if (line.starts_with("#$"))
                readField(line.substr(1));
            else if (line.starts_with('#'))
                m_allowsLongTexts = m_allowsLongTexts || line.contains("*allow-long-strings*");
            else if (!readHeader(line))
                readField(line);
        }
        return std::move(m_patch);
    }

private:
    std::string_view takeChars(std::size_t count) {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    std::string_view takeLine() { return trimmed(takeChars(std::min(m_rest.find('\n'), m_rest.size()) + 1)); }

    bool readHeader(std::string_view line) {
        if (line.starts_with('[') && line.contains(']')) {
            m_patch.blocks.push_back({.kind = lowerCased(line.substr(0, line.find(']') + 1)), .line = m_line});
            return true;
        }
        constexpr std::array<std::string_view, 10> kinds{"thing",  "frame",  "pointer", "sound", "ammo",
                                                         "weapon", "sprite", "cheat",   "misc",  "text"};
        const std::string kind = lowerCased(line.substr(0, line.find_first_of(" \t")));
        line.remove_prefix(kind.size());
        const auto number = std::ranges::contains(kinds, kind) ? takePatchNumber(line) : std::nullopt;
        // "Frame 12 = Chase" is a line of the [CODEPTR] section, and does not start a block.
        if (!number || trimmed(line).starts_with('='))
            return false;
        line = trimmed(line);
        const bool hasName = line.starts_with('(') && line.contains(')');
        m_patch.blocks.push_back({.kind = kind,
                                  .number = *number,
                                  .name = std::string(hasName ? trimmed(line.substr(1, line.rfind(')') - 1)) : ""),
                                  .line = m_line});
        if (kind == "text") {
            const auto take = [this](int count) {
                return std::string(takeChars(static_cast<std::size_t>(std::max(count, 0))));
            };
            m_patch.texts.push_back({take(*number), take(takePatchNumber(line).value_or(0)), m_allowsLongTexts});
        }
        return true;
    }

    void readField(std::string_view line) {
        const std::size_t equals = line.find('=');
        if (equals == 0 || equals == std::string_view::npos)
            return;
        std::string key = lowerCased(simplified(line.substr(0, equals)));
        if (constexpr std::string_view prefix = "$editor "; key.starts_with(prefix))
            key.replace(0, prefix.size(), "$");
        std::string value(trimmed(line.substr(equals + 1)));
        while (m_patch.blocks.back().kind == "[strings]" && value.ends_with('\\')) {
            value.pop_back();
            value += takeLine();
        }
        m_patch.blocks.back().fields[key] = std::move(value);
    }

    DehackedPatch m_patch;
    std::string_view m_rest;
    int m_line = 0;
    bool m_allowsLongTexts = false;
};

} // namespace

std::optional<int> DehackedBlock::integer(const std::string& key) const {
    const auto found = fields.find(key);
    if (found == fields.end())
        return std::nullopt;
    std::string_view text = found->second;
    return takePatchNumber(text).value_or(0);
}

DehackedPatch parseDehacked(std::string label, std::string text) {
    std::erase(text, '\r');
    return PatchReader(std::move(label), text).read();
}

std::optional<std::string> whyVanillaRejects(const DehackedPatch& patch) {
    if (!patch.hasSignature)
        return R"(does not begin with the line "Patch File for DeHackEd v3.0")";
    for (const TextReplacement& text : patch.texts) {
        // In doom.exe, a string and its terminating zero are padded to a multiple of four bytes.
        const std::size_t maxLength = text.from.size() / 4 * 4 + 3;
        if (text.to.size() > maxLength && !text.mayBeLong)
            return formatted("replaces a text of {} characters with one of {}, but there is room for only {}",
                             text.from.size(), text.to.size(), maxLength);
    }
    return std::nullopt;
}

} // namespace wadwright
