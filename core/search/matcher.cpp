#include "core/search/matcher.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

/// Each word of a search has a cost that depends on how it matched. The entry with the lowest total is listed first.
/// A "target" is the end of a special's name, from the word "to", "by" or "from", as in "Lower ceiling to floor".
namespace cost {
constexpr int code = 1;
constexpr int laterInName = 1;
constexpr int plural = 1;
constexpr int prefix = 2;
constexpr int alias = 4;
constexpr int keyword = 5;
constexpr int insideWord = 8;
constexpr int target = 1'000;
constexpr int noMatch = 1'000'000;
} // namespace cost

/// A name, alias or keyword whose words are joined, so that a search may leave out the spaces between them.
class Phrase {
public:
    Phrase(const QString& text, int baseCost, bool mayHaveTarget) : m_baseCost(baseCost) {
        // A target ends where the details in parentheses begin.
        for (const QString& part : text.split('(')) {
            bool isTarget = false;
            for (const QString& word : searchWords(part)) {
                isTarget = isTarget || (mayHaveTarget && (word == u"to" || word == u"by" || word == u"from"));
                m_words.push_back({m_letters.size(), isTarget});
                m_letters += word;
            }
            if (m_mainWordCount == 0)
                m_mainWordCount = static_cast<std::size_t>(std::ranges::count(m_words, false, &Word::isTarget));
        }
    }

    [[nodiscard]] const QString& letters() const { return m_letters; }
    /// Returns the number of words before the target and the details, and the number of all words.
    [[nodiscard]] std::pair<std::size_t, std::size_t> length() const { return {m_mainWordCount, m_words.size()}; }

    [[nodiscard]] int costOf(const QString& typed) const {
        constexpr qsizetype minPluralLength = 4;
        const bool mayBePlural = typed.size() >= minPluralLength && typed.endsWith('s');
        int best = cost::noMatch;
        for (const Word& word : m_words) {
            const QStringView rest = QStringView(m_letters).sliced(word.start);
            const int positionCost =
                m_baseCost + (word.start > 0 ? cost::laterInName : 0) + (word.isTarget ? cost::target : 0);
            if (rest.startsWith(typed))
                best = std::min(best, positionCost + (endsWord(word.start + typed.size()) ? 0 : cost::prefix));
            else if (mayBePlural && rest.startsWith(typed.chopped(1)) && endsWord(word.start + typed.size() - 1))
                best = std::min(best, positionCost + cost::plural);
        }
        return best;
    }

private:
    struct Word {
        qsizetype start = 0;
        bool isTarget = false;
    };

    [[nodiscard]] bool endsWord(qsizetype position) const {
        return position == m_letters.size() || std::ranges::contains(m_words, position, &Word::start);
    }

    QString m_letters;
    std::vector<Word> m_words;
    std::size_t m_mainWordCount = 0;
    int m_baseCost;
};

/// The members are compared in order, so the shorter name decides between two equally good matches.
struct Ranking {
    SearchHit::Exact exact = SearchHit::Exact::Nothing;
    int cost = 0;
    std::pair<std::size_t, std::size_t> nameLength;
    std::size_t index = 0;

    friend auto operator<=>(const Ranking&, const Ranking&) = default;
};

class EntryMatcher {
public:
    explicit EntryMatcher(const SearchEntry& entry) : m_entry(entry) {
        m_phrases.emplace_back(entry.name, 0, entry.kind == SearchEntry::Kind::Special);
        for (const QString& alias : entry.aliases)
            m_phrases.emplace_back(alias, cost::alias, false);
        for (const QString& keyword : entry.keywords)
            m_phrases.emplace_back(keyword, cost::keyword, false);
    }

    [[nodiscard]] Ranking rank(const QString& search, const QStringList& words, std::size_t index) const {
        // A shortcut such as "-" has no words, so the codes are also compared with the search as it was typed.
        const int total = m_entry.codes.contains(search, Qt::CaseInsensitive) ? 0
                          : words.empty()                                     ? cost::noMatch
                                                                              : costOfAll(words);
        return {exactness(search, words.join(QString())), total, m_phrases.front().length(), index};
    }

private:
    [[nodiscard]] SearchHit::Exact exactness(const QString& search, const QString& letters) const {
        if (letters == m_phrases.front().letters() || (m_entry.number && search == QString::number(*m_entry.number)))
            return SearchHit::Exact::NameOrNumber;
        const auto aliases = m_phrases | std::views::drop(1) | std::views::take(m_entry.aliases.size());
        return std::ranges::contains(aliases, letters, &Phrase::letters) ? SearchHit::Exact::Alias
                                                                         : SearchHit::Exact::Nothing;
    }

    /// Finds the cheapest way to match all the words. Neighbouring words may be joined, as in "zombie man".
    [[nodiscard]] int costOfAll(const QStringList& words) const {
        QList<int> costUpTo(words.size() + 1, cost::noMatch);
        costUpTo[0] = 0;
        for (qsizetype first = 0; first < words.size(); ++first) {
            QString joined;
            for (qsizetype last = first; last < words.size() && costUpTo[first] < cost::noMatch; ++last) {
                joined += words[last];
                const int costPerWord = costOf(joined, words.size() == 1);
                if (costPerWord < cost::noMatch)
                    costUpTo[last + 1] = std::min(costUpTo[last + 1],
                                                  costUpTo[first] + costPerWord * static_cast<int>(last + 1 - first));
            }
        }
        return costUpTo.back();
    }

    [[nodiscard]] int costOf(const QString& typed, bool isWholeSearch) const {
        int best = cost::noMatch;
        for (const Phrase& phrase : m_phrases)
            best = std::min(best, phrase.costOf(typed));
        for (const QString& code : m_entry.codes)
            if (searchWords(code).join(QString()) == typed)
                best = std::min(best, cost::code);
        if (m_entry.kind == SearchEntry::Kind::Texture && m_phrases.front().letters().contains(typed))
            best = std::min(best, cost::insideWord);
        if (m_entry.number) {
            const QString digits = QString::number(*m_entry.number).remove('-');
            if (digits == typed || (isWholeSearch && digits.startsWith(typed)))
                best = std::min(best, digits == typed ? cost::code : cost::insideWord);
        }
        return best;
    }

    const SearchEntry& m_entry;
    std::vector<Phrase> m_phrases; ///< The name comes first, then the aliases, then the keywords.
};

} // namespace

std::vector<SearchHit> searchEntries(const std::vector<SearchEntry>& entries, const QString& search) {
    const QString trimmed = search.trimmed();
    const QStringList words = searchWords(trimmed);
    std::vector<Ranking> rankings;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Ranking ranking =
            trimmed.isEmpty() ? Ranking{.index = index} : EntryMatcher(entries[index]).rank(trimmed, words, index);
        if (ranking.cost < cost::noMatch)
            rankings.push_back(ranking);
    }
    const auto needsTarget = [](const Ranking& ranking) {
        return ranking.cost >= cost::target && ranking.exact == SearchHit::Exact::Nothing;
    };
    // A search for a number also lists the specials that have it as their target, such as "Raise floor by 24".
    const bool hasNumber = std::ranges::any_of(words, [](const QString& word) { return word.toInt() != 0; });
    if (!hasNumber && std::ranges::any_of(rankings, [](const Ranking& ranking) { return ranking.cost < cost::target; }))
        std::erase_if(rankings, needsTarget);
    std::ranges::sort(rankings);
    std::vector<SearchHit> hits;
    hits.reserve(rankings.size());
    for (const Ranking& ranking : rankings)
        hits.push_back({ranking.index, ranking.exact});
    return hits;
}

std::vector<SearchHit> mostExactHits(std::vector<SearchHit> hits) {
    const auto best = hits.empty() ? SearchHit::Exact::Nothing : hits.front().exact;
    std::erase_if(hits, [best](const SearchHit& hit) { return hit.exact != best; });
    return hits;
}

QStringList searchWords(const QString& text) {
    QString spaced = text.toLower();
    std::ranges::replace_if(spaced, [](QChar letter) { return !letter.isLetterOrNumber(); }, QChar(' '));
    return spaced.split(' ', Qt::SkipEmptyParts);
}

} // namespace wadwright
