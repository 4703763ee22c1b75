#include "core/game_tables/load_tables.h"
#include "core/search/aliases.h"
#include "core/search/table_entries.h"
#include "tests/support/registry.h"

#include <ranges>

namespace wadwright::test {

/// Searches the real tables with the words that mappers use.
class GameSearchTest : public QObject {
    Q_OBJECT

    using enum Game;

    struct Example {
        Game game = Doom;
        QString search;
        std::optional<int> first; ///< The number of the best match. It is empty if nothing may match.
        std::vector<int> absent;
    };

    std::map<Game, GameTables> m_tables;

    std::vector<SearchEntry> entriesOf(Game game, auto tableOf) const {
        std::vector<SearchEntry> entries;
        for (const auto& [number, value] : std::invoke(tableOf, m_tables.at(game)))
            entries.push_back(searchEntryOf(game, value));
        return entries;
    }

    static const std::map<int, SectorSpecial>& sectorsOf(const GameTables& tables) { return tables.sectors.specials; }

    static const std::map<int, SectorSpecial>& actionSectorsOf(const GameTables& tables) {
        return tables.actionSectors.specials;
    }

    static std::vector<int> numbersFound(const std::vector<SearchEntry>& entries, const QString& search) {
        std::vector<int> numbers;
        for (const SearchHit& hit : searchEntries(entries, search))
            numbers.push_back(entries[hit.index].number.value_or(0));
        return numbers;
    }

    void check(auto tableOf, const std::vector<Example>& examples) const {
        QStringList faults;
        for (const Example& example : examples) {
            const std::vector<int> found = numbersFound(entriesOf(example.game, tableOf), example.search);
            if ((found.empty() ? std::nullopt : std::optional(found.front())) != example.first)
                faults << example.search + " finds " + (found.empty() ? "nothing" : QString::number(found.front()));
            for (const int number : example.absent)
                if (std::ranges::contains(found, number))
                    faults << example.search + " also lists " + QString::number(number);
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

private Q_SLOTS:
    void initTestCase() {
        for (const Game game : {Doom, Heretic, Hexen}) {
            VERIFY_OK(loadAliases(game));
            const auto tables = loadTables(game);
            VERIFY_OK(tables);
            m_tables[game] = *tables;
        }
    }

    void findsThings() {
        check(&GameTables::things, {
                                       {Doom, "zombieman", 3004},
                                       {Doom, "zombie man", 3004},
                                       {Doom, "former human", 3004},
                                       {Doom, "ZOMBIEMAN", 3004},
                                       {Doom, "sergeant", 9},
                                       {Doom, "shotgunner", 9},
                                       {Doom, "chaingunner", 65},
                                       {Doom, "commando", 65},
                                       {Doom, "heavy weapon dude", 65},
                                       {Doom, "pinky", 3002},
                                       {Doom, "demon", 3002},
                                       {Doom, "specter", 58},
                                       {Doom, "imp", 3001},
                                       {Doom, "imps", 3001},
                                       {Doom, "DoomImp", 3001},
                                       {Doom, "archvile", 64, {3001}},
                                       {Doom, "arch vile", 64},
                                       {Doom, "Arch-Vile", 64},
                                       {Doom, "vile arch", 64},
                                       {Doom, "fatso", 67},
                                       {Doom, "mancubus", 67},
                                       {Doom, "caco", 3005},
                                       {Doom, "cyber", 16},
                                       {Doom, "spiderdemon", 7},
                                       {Doom, "baron", 3003},
                                       {Doom, "hk", 69},
                                       {Doom, "icon of sin", 88},
                                       {Doom, "super shotgun", 82, {2001}},
                                       {Doom, "shotgun super", 82, {2001}},
                                       {Doom, "ssg", 82, {2001}},
                                       {Doom, "shotgun", 2001},
                                       {Doom, "rl", 2003},
                                       {Doom, "bfg", 2006},
                                       {Doom, "plasma gun", 2004},
                                       {Doom, "medikit", 2012, {2011}},
                                       {Doom, "medkit", 2012, {2011}},
                                       {Doom, "stim", 2011},
                                       {Doom, "soulsphere", 2013},
                                       {Doom, "soul sphere", 2013, {3006}},
                                       {Doom, "supercharge", 2013},
                                       {Doom, "blur sphere", 2024},
                                       {Doom, "rad suit", 2025},
                                       {Doom, "green armor", 2018, {2019}},
                                       {Doom, "green armour", 2018, {2019}},
                                       {Doom, "blue armour", 2019, {2018}},
                                       {Doom, "megaarmor", 2019},
                                       {Doom, "goggles", 2045},
                                       {Doom, "Infrared", 2045},
                                       {Doom, "red keycard", 13, {38, 5}},
                                       {Doom, "yellow skull", 39},
                                       {Doom, "exploding barrel", 2035, {70}},
                                       {Doom, "teleport landing", 14},
                                       {Doom, "player 2", 2},
                                       {Doom, "3004", 3004},
                                       {Doom, "-28672", -28672},
                                       {Doom, "ice", {}},
                                       {Doom, "lower stack", 9078, {9071}},
                                       {Heretic, "gargoyle", 66},
                                       {Heretic, "HereticImp", 66},
                                       {Heretic, "nitro golem", 45, {68}},
                                       {Heretic, "dsparil", 7},
                                       {Heretic, "minotaur", 9},
                                       {Heretic, "tome", 86},
                                       {Heretic, "egg", 30},
                                       {Heretic, "skull rod", 2004},
                                       {Heretic, "saberclaw", 90},
                                       {Heretic, "ssg", {}},
                                       {Heretic, "zombieman", {}},
                                       {Hexen, "ettin", 10030},
                                       {Hexen, "FireDemon", 10060},
                                       {Hexen, "dragon lich", 254},
                                       {Hexen, "timons axe", 8010},
                                       {Hexen, "pig", 30},
                                       {Hexen, "poison bag", 8000},
                                       {Hexen, "rusty key", 8037},
                                       {Hexen, "meat cleaver", 8509},
                                       {Hexen, "mesh armour", 8005},
                                       {Hexen, "polyobject anchor", 3000},
                                   });
    }

    void findsLineSpecials() {
        check(&GameTables::lineSpecials, {
                                             {Doom, "lower floor", 19, {5, 30, 41, 200, 231}},
                                             {Doom, "floor lower", 19, {5, 30}},
                                             {Doom, "raise floor", 58, {19, 23}},
                                             {Doom, "lower floor s1", 23, {19, 60}},
                                             {Doom, "wr lower floor lowest", 82, {38, 91}},
                                             {Doom, "shortest lower texture", 30},
                                             {Doom, "raise floor by 24", 58},
                                             {Doom, "conveyor", 252, {251}},
                                             {Doom, "carry", 252, {251}},
                                             {Doom, "scroll floor", 251},
                                             {Doom, "silent", 207, {39}},
                                             {Doom, "silent crusher", 141, {25}},
                                             {Doom, "silent teleport wr", 208, {207}},
                                             {Doom, "transfer", 271},
                                             {Doom, "sky transfer", 271},
                                             {Doom, "deep water", 242},
                                             {Doom, "fake floor", 242},
                                             {Doom, "lift", 10},
                                             {Doom, "platform sr", 62, {10, 88}},
                                             {Doom, "elevator", 235},
                                             {Doom, "blazing lift", 120, {10}},
                                             {Doom, "crusher", 25},
                                             {Doom, "teleporter", 39},
                                             {Doom, "teleport monsters", 125, {39}},
                                             {Doom, "ice", 223},
                                             {Doom, "friction", 223},
                                             {Doom, "dr door", 1, {2}},
                                             {Doom, "blue door", 26, {28}},
                                             {Doom, "door blue repeats", 26, {32}},
                                             {Doom, "secret exit", 51, {11}},
                                             {Doom, "97", 97},
                                             {Heretic, "green door", 28, {26}},
                                             {Heretic, "secret exit w1", 105},
                                         });
    }

    void findsActionSpecials() {
        check(&GameTables::actionSpecials, {
                                               {Hexen, "lower floor", 20, {23, 240, 254}},
                                               {Hexen, "Door_Raise", 12},
                                               {Hexen, "floor_lowertolowest", 21},
                                               {Hexen, "acs execute", 80},
                                               {Hexen, "platform", 206},
                                               {Hexen, "conveyor", 223},
                                               {Hexen, "silent teleport", 71, {70}},
                                               {Hexen, "deep water", 209},
                                               {Hexen, "3d floor", 160},
                                               {Hexen, "slope", 181},
                                               {Hexen, "quake", 120},
                                               {Hexen, "polyobject door", 7},
                                           });
    }

    void findsSectorSpecials() {
        check(sectorsOf, {
                             {Doom, "nukage", 7},
                             {Doom, "damage", 5, {9}},
                             {Doom, "hellslime", 5},
                             {Doom, "secret", 9},
                             {Doom, "fast strobe", 2, {3}},
                             {Doom, "glow", 8},
                             {Doom, "ice", 15},
                             {Doom, "damage 20", 16, {5}},
                             {Heretic, "friction", 15},
                             {Heretic, "ice", 15},
                             {Heretic, "carry north", 25, {20}},
                             {Heretic, "lava", 5},
                             {Heretic, "wind west", 49, {40}},
                         });
    }

    void floorsAreFoundByTheirDirection() {
        const auto entries = entriesOf(Doom, &GameTables::lineSpecials);
        for (const bool up : {false, true}) {
            const std::vector<int> found = numbersFound(entries, up ? "raise floor" : "lower floor");
            for (const auto& [number, special] : m_tables.at(Doom).lineSpecials)
                if (special.action == LineSpecial::Action::Floor || special.action == LineSpecial::Action::Ceiling)
                    QVERIFY2(std::ranges::contains(found, number) ==
                                 (special.action == LineSpecial::Action::Floor && special.up == up),
                             special.name.c_str());
        }
    }

    void everyAliasBelongsToAnEntry() {
        const auto verify = [this](AliasTable GameAliases::* member, auto... tablesOf) {
            QStringList names;
            for (const Game game : {Doom, Heretic, Hexen})
                for (const auto& entries : {entriesOf(game, tablesOf)...})
                    for (const SearchEntry& entry : entries)
                        names << entry.name << searchWords(entry.name);
            for (const Game game : {Doom, Heretic, Hexen}) {
                const AliasTable table = loadAliases(game).value().*member;
                for (const auto& keyed : {table.byName, table.synonyms})
                    for (const QString& key : std::views::keys(keyed))
                        QVERIFY2(names.contains(key), qPrintable(key));
                for (const int number : std::views::keys(table.byNumber))
                    QVERIFY2(member == &GameAliases::things && m_tables.at(game).thing(number),
                             qPrintable(QString::number(number)));
            }
        };
        verify(&GameAliases::things, &GameTables::things);
        verify(&GameAliases::lineSpecials, &GameTables::lineSpecials, &GameTables::actionSpecials);
        verify(&GameAliases::sectorSpecials, sectorsOf, actionSectorsOf);
    }
};

WADWRIGHT_TEST(GameSearchTest);

} // namespace wadwright::test

#include "game_search_test.moc"
