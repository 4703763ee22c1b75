#include "core/game/target_engine.h"
#include "core/game/titles.h"
#include "core/game_tables/load_tables.h"
#include "core/geometry/effects/line_effect.h"
#include "core/map/binary/binary_reader.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/sim/specials/line_targets.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <ranges>

namespace wadwright::test {

/// Checks which ports support each table entry, according to the engines' source code and the specifications.
class TablePortsTest : public QObject {
    Q_OBJECT

    GameTables m_doom;
    GameTables m_heretic;
    GameTables m_hexen;

    /// Lists those of `ports` that play the game, in the form "dsda zdoom".
    static std::string wordsOf(const GameTables& tables, PortSet ports) {
        std::string words;
        for (std::size_t at = 0; at < portKeywords.size(); ++at)
            if ((ports & portsSupportingGame(tables.game)).has(static_cast<Port>(at)))
                words += formatted("{}{}", words.empty() ? "" : " ", portKeywords[at]);
        return words;
    }
    static std::string thingPorts(const GameTables& tables, int type) {
        return wordsOf(tables, tables.thing(type) ? tables.thing(type)->ports : PortSet());
    }
    static std::string flagPorts(const GameTables& tables, const std::vector<FlagType>& flags, const char* key) {
        const auto found = std::ranges::find(flags, key, &FlagType::udmf);
        return wordsOf(tables, found == flags.end() ? PortSet() : found->ports);
    }
    static constexpr const char* allRavenPorts = "vanilla limit-removing dsda zdoom";

private Q_SLOTS:
    void initTestCase() {
        m_doom = unwrap(loadTables(Game::Doom));
        m_heretic = unwrap(loadTables(Game::Heretic));
        m_hexen = unwrap(loadTables(Game::Hexen));
    }

    void thingsBelongToTheirGamesAndPorts() {
        for (const int type : {5010, 5050, 9037, 9084, 9825, 9100, 9111, 9050, 4001})
            QCOMPARE(thingPorts(m_doom, type), "zdoom");
        QCOMPARE(thingPorts(m_doom, 9301), "dsda zdoom");
        QCOMPARE(thingPorts(m_doom, -28672), "id24 zdoom");
        QCOMPARE(thingPorts(m_doom, 14100), "boom mbf mbf21 id24 dsda");
        QCOMPARE(m_doom.things.at(14064).name, "Ambient sound 64");
        QCOMPARE(m_doom.things.at(14064).type, 14064);
        for (const int type : {888, 5001, 5002, 9042, 4001, 9001, 9301, 14001, 14164})
            QCOMPARE(thingPorts(m_heretic, type), "zdoom");
        for (const int type : {112, 888, 5001, 5002, 9044})
            QCOMPARE(thingPorts(m_hexen, type), "zdoom");
        for (const int type : {9050, 9061, 5010, 14100, -28672})
            QVERIFY(!m_heretic.thing(type) && !m_hexen.thing(type));
        QVERIFY(!m_hexen.thing(4001) && !m_hexen.thing(9042) && !m_heretic.thing(112));
        QCOMPARE(thingPorts(m_hexen, 9001), allRavenPorts);
        QCOMPARE(m_hexen.things.at(9100).category, ThingCategory::Player);
    }

    void thingsUseTheirSpawnState() {
        for (const auto& [type, sprite] : {std::pair{9, "RCK3A"}, {121, "SSPTH"}, {254, "DRAGD"}, {10060, "FDMNX"}})
            QCOMPARE(m_hexen.things.at(type).sprite, sprite);
        QVERIFY(!m_hexen.things.at(9).solid && !m_heretic.things.at(52).fullBright);
    }

    void aBinaryThingTypeIsSigned() {
        const std::array<std::uint8_t, 10> things{0, 0, 0, 0, 0, 0, 0x00, 0x90, 7, 0};
        const Map map = unwrap(readBinaryMap({.things = things}, MapFormat::Doom));
        QCOMPARE(m_doom.things.at(map.things[ThingId{}].type).name, "Ghoul");
    }

    void dsdaDoomHasFewerActionsThanGzdoom() {
        const auto ports = [](const GameTables& tables, int number) {
            return wordsOf(tables, tables.actionSpecials.at(number).effect.ports & PortSet::since(Port::Dsda));
        };
        for (const int number : {1, 9, 12, 121, 243, 282})
            QCOMPARE(ports(m_doom, number), "dsda zdoom");
        for (const int number : {80, 109, 129, 140, 160, 181, 226, 284})
            QCOMPARE(ports(m_doom, number), "zdoom");
        QCOMPARE(ports(m_doom, 2701), "dsda");
        QCOMPARE(ports(m_hexen, 80), "dsda zdoom");
        QCOMPARE(ports(m_hexen, 243), "zdoom");
        QCOMPARE(ports(m_hexen, 2701), "");
    }

    void optionsAreInTheArgumentThatEnginesRead() {
        QCOMPARE(m_doom.action(61)->arguments.at(3).title, "Stop mode");
        QCOMPARE(m_doom.action(228)->arguments.at(3).title, "Lockout");
        QCOMPARE(m_doom.action(257)->arguments.at(3).title, "Damage");
        QCOMPARE(targetsOf(m_doom, Thing{.special = 133, .args = {0, 0, 7}}).sectorTags, std::vector{7});
    }

    void sectorSpecialsBelongToTheirPorts() {
        const auto ports = [](const GameTables& tables, SectorTable GameTables::* table, int special) {
            return wordsOf(tables, portsWithSectorSpecial(tables.*table, special));
        };
        constexpr auto plain = &GameTables::sectors;
        constexpr auto actions = &GameTables::actionSectors;
        QCOMPARE(ports(m_doom, plain, 128), "boom mbf mbf21 id24 dsda zdoom");
        QCOMPARE(ports(m_doom, plain, 21), "zdoom");
        QCOMPARE(ports(m_doom, actions, 65 + 1024), "dsda zdoom");
        QCOMPARE(ports(m_doom, actions, 32768), "zdoom");
        QCOMPARE(ports(m_doom, actions, 87), "zdoom");
        QCOMPARE(ports(m_doom, actions, 9), "");
        QVERIFY(!ports(m_doom, actions, 200).contains("dsda"));
        QCOMPARE(ports(m_heretic, plain, 11), allRavenPorts);
        QCOMPARE(ports(m_heretic, plain, 51), allRavenPorts);
        QCOMPARE(ports(m_heretic, plain, 51 + 128), "zdoom");
        QCOMPARE(ports(m_hexen, actions, 9), "vanilla limit-removing dsda");
        QCOMPARE(ports(m_hexen, actions, 200), allRavenPorts);
        QCOMPARE(ports(m_hexen, actions, 1024), "zdoom");
    }

    void flagsBelongToTheirPorts() {
        QCOMPARE(flagPorts(m_doom, m_doom.lineFlags, "blockplayers"), "mbf21 id24 dsda zdoom");
        QCOMPARE(flagPorts(m_doom, m_doom.lineFlags, "midtex3d"), "dsda zdoom");
        QCOMPARE(flagPorts(m_doom, m_doom.thingFlags, "standing"), "zdoom");
        QCOMPARE(flagPorts(m_heretic, m_heretic.lineFlags, "passuse"), "zdoom");
        QCOMPARE(flagPorts(m_heretic, m_heretic.thingFlags, "coop"), "zdoom");
        QCOMPARE(flagPorts(m_hexen, m_hexen.thingFlags, "coop"), allRavenPorts);
        QCOMPARE(flagPorts(m_hexen, m_hexen.thingFlags, "class1"), allRavenPorts);
        QCOMPARE(flagPorts(m_hexen, m_hexen.thingFlags, "friend"), "zdoom");
    }

    void fieldsHaveTypesRangesAndPorts() {
        using enum KnownField::Type;
        QVERIFY(std::ranges::adjacent_find(m_doom.fields, {}, &KnownField::name) == m_doom.fields.end());
        QCOMPARE(m_doom.field("linedef", "health")->type, Integer);
        QCOMPARE(m_doom.field("thing", "health")->type, Real);
        QCOMPARE(m_doom.field("sector", "colorization_floor")->type, Text);
        QCOMPARE(m_doom.field("vertex", "zfloor")->max, 32768);
        QCOMPARE(m_doom.field("sector", "damageinterval")->min, 1);
        QCOMPARE(wordsOf(m_doom, m_doom.field("sector", "xpanningfloor")->ports), "dsda zdoom");
        QCOMPARE(wordsOf(m_doom, m_doom.field("sector", "floorplane_a")->ports), "zdoom");
        QVERIFY(m_doom.field("linedef", "playercross")->ports == PortSet::all());
    }

    void everyFlagThatIsKeptAsAFieldIsAKnownField() {
        const auto mapWith = [](const FlagType& flag) {
            return unwrap(readUdmfMap(formatted(
                R"(namespace="zdoom"; vertex{{x=0;y=0;}} linedef{{v1=0;v2=0;sidefront=0;{0}=true;}} thing{{x=0;y=0;type=1;{0}=true;}})",
                flag.udmf)));
        };
        const auto isKnownFlag = [&](const char* element, const FlagType& flag) {
            const KnownField* field = m_doom.field(element, flag.udmf);
            return field && field->type == KnownField::Type::Flag;
        };
        for (const FlagType& flag : m_doom.lineFlags)
            QCOMPARE(isKnownFlag("linedef", flag), !mapWith(flag).linedefs[LinedefId{}].fields.empty());
        for (const FlagType& flag : m_doom.thingFlags)
            QCOMPARE(isKnownFlag("thing", flag), !mapWith(flag).things[ThingId{}].fields.empty());
    }

    void id24LinesHaveTheirTriggers() {
        const auto described = [&](int number) {
            const LineSpecial& special = m_doom.lineSpecials.at(number);
            return formatted("{} {} {}", titleOf(special.category), triggerCode(special),
                             wordsOf(m_doom, special.ports));
        };
        QCOMPARE(described(2070), "Exits S1 id24");
        QCOMPARE(described(2074), "Exits G1 id24");
        QCOMPARE(described(2096), "Other SR id24");
        QCOMPARE(wordsOf(m_heretic, m_heretic.lineSpecials.at(2070).ports), "");
        QCOMPARE(wordsOf(m_heretic, m_heretic.lineSpecials.at(340).ports), "zdoom");
    }

    void onlyLinesThatActElsewhereNeedATag() {
        for (const int number : {2057, 2070, 2082, 2098, 270, 284, 336, 340, 348, 409, 423, 428})
            QVERIFY2(!needsTag(m_doom.lineSpecials.at(number)), qPrintable(QString::number(number)));
        for (const int number : {2048, 2075, 2081, 2084, 281, 333, 338, 352, 434})
            QVERIFY2(needsTag(m_doom.lineSpecials.at(number)), qPrintable(QString::number(number)));
    }

    void musicAndColormapLinesNameLumps() {
        for (const int number : {2057, 2075, 2098, 334})
            QVERIFY(mayUseTextureFieldsAsData({}, {.special = number}));
        QVERIFY(!mayUseTextureFieldsAsData({}, {.special = 2070}));
    }

    void ravenGamesHaveTheirOwnLocksAndAnimations() {
        QCOMPARE(m_hexen.locks.at(229).allOf.size(), 11U);
        QCOMPARE(m_hexen.locks.at(228).anyOf.size(), 11U);
        for (const auto& [first, tics] : {std::pair{"FLTTELE1", 6}, {"FLTFLWW1", 9}})
            QCOMPARE(std::ranges::find(m_heretic.animations, first, &AnimationRule::first)->ticsPerFrame, tics);
    }
};

WADWRIGHT_TEST(TablePortsTest);

} // namespace wadwright::test

#include "table_ports_test.moc"
