#include "core/definitions/language.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

/// The strings of one file, each with the rank of its language.
class RankedStrings {
public:
    /// Returns 0 for a language that is not English. A higher rank is preferred.
    static int rankOf(std::string_view language) {
        constexpr std::array<std::string_view, 5> languages{"default", "eng", "en", "enu", "*"};
        const auto found = std::ranges::find(languages, lowerCased(language));
        return found == languages.end() ? 0 : static_cast<int>(found - languages.begin()) + 1;
    }

    void add(std::string_view name, int rank, const std::string& text) {
        if (rank == 0)
            return;
        if (auto& entry = entries[upperCased(name)]; rank >= entry.first)
            entry = {rank, text};
    }

    std::map<std::string, std::pair<int, std::string>> entries;
};

std::vector<std::string> takeCsvRow(std::string_view& rest) {
    std::vector<std::string> cells(1);
    bool isQuoted = false;
    while (!rest.empty()) {
        const char character = rest.front();
        rest.remove_prefix(1);
        if (character == '"' && isQuoted && rest.starts_with('"')) {
            cells.back() += character;
            rest.remove_prefix(1);
        } else if (character == '"') {
            isQuoted = !isQuoted && cells.back().empty();
        } else if (character == '\n' && !isQuoted) {
            break;
        } else if (character == ',' && !isQuoted) {
            cells.emplace_back();
        } else if (character != '\r') {
            cells.back() += character;
        }
    }
    return cells;
}

auto spaceSeparated(std::string_view text) {
    return text | std::views::split(' ') | std::views::transform([](auto word) { return std::string_view(word); });
}

void readCsvStrings(std::string_view rest, Game game, RankedStrings& strings) {
    const std::vector<std::string> titles = takeCsvRow(rest);
    const auto columnOf = [&](std::string_view title) {
        return static_cast<std::size_t>(std::ranges::find(titles, title, lowerCased) - titles.begin());
    };
    const std::size_t nameColumn = columnOf("identifier");
    const std::size_t filterColumn = columnOf("filter");
    std::vector<int> ranks(titles.size());
    for (std::size_t column = 0; column < titles.size(); ++column)
        for (const std::string_view language : spaceSeparated(titles[column]))
            ranks[column] = std::max(ranks[column], RankedStrings::rankOf(language));
    while (!rest.empty()) {
        const std::vector<std::string> row = takeCsvRow(rest);
        const std::size_t columns = std::min(row.size(), titles.size());
        const auto accepts = [&](std::string_view filter) { return filterAccepts(filter, game); };
        if (nameColumn >= columns || (filterColumn < columns && !row[filterColumn].empty() &&
                                      std::ranges::none_of(spaceSeparated(row[filterColumn]), accepts)))
            continue;
        for (std::size_t column = 0; column < columns; ++column)
            if (!row[column].empty())
                strings.add(trimmed(row[nameColumn]), ranks[column], row[column]);
    }
}

void readLanguageStrings(const DefinitionText& text, Game game, RankedStrings& strings) {
    DefinitionLexer lexer(text.bytes, DefinitionLexer::Syntax::Code);
    int rank = 0;
    readEachDefinition(text, lexer, {}, [&] {
        if (lexer.accept("[")) {
            for (rank = 0; !lexer.atEnd() && !lexer.nextIs("]");)
                rank = std::max(rank, RankedStrings::rankOf(lexer.take()));
            lexer.expect("]");
            return;
        }
        bool isForGame = true;
        if (lexer.accept("$")) {
            lexer.expect("ifgame");
            lexer.expect("(");
            isForGame = filterAccepts(lexer.text(), game);
            lexer.expect(")");
        }
        const std::string name = lexer.text();
        lexer.expect("=");
        std::string value = lexer.text();
        while (lexer.nextIsQuoted())
            value += lexer.take();
        lexer.expect(";");
        if (isForGame && !lexer.error())
            strings.add(name, rank, value);
    });
}

} // namespace

StringTable StringTable::parse(const DefinitionText& text, Game game) {
    const std::string_view characters(reinterpret_cast<const char*>(text.bytes.data()), text.bytes.size());
    // Old WADs have a binary lump of this name, which GZDoom skips too.
    if (characters.substr(0, 64).contains('\0'))
        return {};
    RankedStrings strings;
    const std::string start = lowerCased(characters.substr(0, 16));
    if (start.starts_with("default,") || start.starts_with("identifier,"))
        readCsvStrings(characters, game, strings);
    else
        readLanguageStrings(text, game, strings);
    StringTable table;
    for (auto& [name, entry] : strings.entries)
        table.m_strings[name] = std::move(entry.second);
    return table;
}

void StringTable::add(const StringTable& later) {
    for (const auto& [name, text] : later.m_strings)
        m_strings[name] = text;
}

std::string StringTable::titleFor(std::string_view text) const {
    for (int step = 0; text.starts_with('$'); ++step) {
        // A string can stand for another one, as "$$NAME".
        text.remove_prefix(text.starts_with("$$") ? 2 : 1);
        const auto found = m_strings.find(upperCased(text));
        if (found == m_strings.end() || step == definition_limits::chainLength)
            return {};
        text = found->second;
        if (!text.starts_with("$$"))
            break;
    }
    return plainTitle(text);
}

bool filterAccepts(std::string_view filter, Game game) {
    return parseEnum<Game>(lowerCased(filter), gameKeywords) == game;
}

} // namespace wadwright
