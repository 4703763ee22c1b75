#include "core/search/matcher.h"
#include "tests/support/registry.h"

namespace wadwright::test {

class MatcherTest : public QObject {
    Q_OBJECT

    static QString found(const std::vector<SearchEntry>& entries, const QString& search) {
        QStringList names;
        for (const SearchHit& hit : searchEntries(entries, search))
            names << entries[hit.index].name;
        return names.join('|');
    }

private Q_SLOTS:
    void wordsMatchFromTheirStart() {
        const std::vector<SearchEntry> entries{{"Slower"}, {"Lowest floor"}, {"Lower floor"}};
        QCOMPARE(found(entries, "lower"), "Lower floor");
        QCOMPARE(found(entries, "fl LOW"), "Lowest floor|Lower floor");
        QCOMPARE(found(entries, " "), "Slower|Lowest floor|Lower floor");
        QCOMPARE(found(entries, "(*"), "");
    }

    void texturesMatchAnywhere() {
        std::vector<SearchEntry> entries;
        for (const char* name : {"STARTAN3", "TANROCK5", "TAN", "F_SKY1"})
            entries.push_back({.name = name, .kind = SearchEntry::Kind::Texture});
        QCOMPARE(found(entries, "tan"), "TAN|TANROCK5|STARTAN3");
        QCOMPARE(found(entries, "f_s"), "F_SKY1");
    }

    void shortcutsMatchInFull() {
        const std::vector<SearchEntry> entries{{.name = "Save", .codes = {"Ctrl+S"}},
                                               {.name = "Save As", .codes = {"Ctrl+Shift+S"}},
                                               {.name = "Smaller Grid", .codes = {"["}}};
        QCOMPARE(found(entries, "ctrl+s"), "Save");
        QCOMPARE(found(entries, "["), "Smaller Grid");
    }

    void aFullNameBeatsAnAliasAndAnAliasBeatsAPart() {
        const std::vector<SearchEntry> entries{{"Imp statue"}, {"Gargoyle", {"imp"}}, {"Imp"}};
        QCOMPARE(found(entries, "imp"), "Imp|Gargoyle|Imp statue");
        QCOMPARE(mostExactHits(searchEntries(entries, "imp")).size(), 1U);
        QCOMPARE(mostExactHits(searchEntries(entries, "im")).size(), 3U);
    }
};

WADWRIGHT_TEST(MatcherTest);

} // namespace wadwright::test

#include "matcher_test.moc"
