#include "core/game/titles.h"
#include "core/game_tables/load_tables.h"
#include "core/sim/specials/line_specials.h"
#include "tests/support/registry.h"

#include <algorithm>
#include <ranges>
#include <set>

using namespace wadwright;

class LoadTablesTest : public QObject {
    Q_OBJECT

    GameTables m_tables;

private Q_SLOTS:
    void initTestCase() {
        const auto tables = loadTables(Game::Doom);
        VERIFY_OK(tables);
        m_tables = *tables;
    }

    void readsEveryFieldOfAThing() {
        const ThingType& soul = m_tables.things.at(3006);
        QCOMPARE(soul.name, "Lost soul");
        QCOMPARE(soul.category, ThingCategory::Monster);
        QCOMPARE(soul.sprite, "SKULA");
        QCOMPARE(soul.radius, 16.0F);
        QCOMPARE(soul.height, 56.0F);
        QVERIFY(soul.fullBright && !soul.hangs);
        QVERIFY(m_tables.things.at(49).hangs);
    }

    void knowsEveryLowThingNumber() {
        for (int type = 1; type <= 89; ++type)
            QVERIFY2(m_tables.thing(type), qPrintable(QString::number(type)));
        QVERIFY(!m_tables.thing(90));
    }

    void knowsEveryHighThingNumberAndItsPort() {
        std::map<Port, std::set<int>> expected{
            {Port::Doom, {2028, 2035}}, {Port::Boom, {5001, 5002}}, {Port::Mbf, {888, 2016, 2017}}};
        for (const auto& [first, last] :
             {std::pair{1, 89}, {2001, 2008}, {2010, 2015}, {2018, 2019}, {2022, 2026}, {2045, 2049}, {3001, 3006}})
            for (int type = first; type <= last; ++type)
                expected[Port::Doom].insert(type);
        expected[Port::Boom].insert_range(std::views::iota(14001, 14065));
        expected[Port::Boom].insert_range(std::views::iota(14100, 14165));
        expected[Port::Id24].insert_range(std::views::iota(-28672, -28618));
        expected[Port::Dsda] = {9001, 9013, 9043, 9044, 9300, 9301, 9302, 9303, 14065, 14165};
        std::map<Port, std::set<int>> found;
        for (const auto& [type, thing] : m_tables.things) {
            if (thing.ports.first() != Port::ZDoom)
                found[thing.ports.first()].insert(type);
            QCOMPARE(thing.doom2Only, type >= 64 && type <= 89);
        }
        QVERIFY(found == expected);
        QCOMPARE(titleOf(ThingCategory::Marker), "Markers");
    }

    void knowsEveryLineSpecialAndItsPort() {
        std::map<int, Port> expected{{78, Port::Boom},    {85, Port::Boom},    {271, Port::Mbf},   {272, Port::Mbf},
                                     {1024, Port::Mbf21}, {1025, Port::Mbf21}, {1026, Port::Mbf21}};
        for (int number = 1; number <= 269; ++number)
            expected.emplace(number, number <= 141 ? Port::Doom : Port::Boom);
        for (const auto& [first, last] :
             {std::pair{270, 282}, {284, 289}, {300, 306}, {332, 354}, {400, 417}, {422, 428}, {434, 439}})
            for (int number = first; number <= last; ++number)
                expected.emplace(number, Port::ZDoom);
        for (int number = 2048; number <= 2098; ++number)
            expected.emplace(number, Port::Id24);
        std::map<int, Port> found;
        std::set<std::pair<std::string, std::string>> titles;
        for (const auto& [number, special] : m_tables.lineSpecials) {
            found[number] = special.ports.first();
            QVERIFY2(titles.emplace(triggerCode(special), special.name).second, special.name.c_str());
        }
        QVERIFY(found == expected);
    }

    void groupsLineSpecialsAndNamesTheirTriggers() {
        const auto described = [&](int number) {
            const LineSpecial special = lineSpecial(m_tables, number).value();
            return formatted("{}|{}|{}|{}", titleOf(special.category), triggerCode(special), triggerTitle(special),
                             titleOf(special.ports.first()));
        };
        QCOMPARE(described(1), "Doors|DR|Manual (door), repeats|Vanilla");
        QCOMPARE(described(133), "Locked doors|S1|Switch, once|Vanilla");
        QCOMPARE(described(197), "Exits|G1|Shoot, once|Boom");
        QCOMPARE(described(97), "Teleporters|WR|Walk over, repeats|Vanilla");
        QCOMPARE(described(271), "Rendering||Always on|MBF");
        QCOMPARE(described(1026), "Scrollers||Always on|MBF21");
        for (const auto& [first, category] : std::map<int, std::string>{{0x2f80, "Crushers"},
                                                                        {0x3000, "Stairs"},
                                                                        {0x3400, "Lifts"},
                                                                        {0x3800, "Locked doors"},
                                                                        {0x3c00, "Doors"},
                                                                        {0x4000, "Ceilings"},
                                                                        {0x6000, "Floors"}})
            QCOMPARE(described(first), category + "|W1|Walk over, once|Boom");
        QCOMPARE(lineSpecial(m_tables, 0x3ca0)->name, "Door (slow, open and stay, monsters can activate)");
    }

    void namesSectorSpecialsWithTheirBits() {
        for (int number = 0; number <= basicSectorMask; ++number)
            QCOMPARE(m_tables.sectors.specials.contains(number), number <= 24 && number != 6);
        // Boom reserved 1024 and 2048, and never used them.
        for (int bits = 32; bits < 16384; bits += 32)
            QCOMPARE(sectorSpecialTitle(m_tables.sectors, bits).contains("Unknown"), (bits & 3072) != 0);
        QCOMPARE(sectorSpecialTitle(m_tables.sectors, 0), "None");
        QCOMPARE(sectorSpecialTitle(m_tables.sectors, 8 + 64 + 128), "Light glows; Damage 10%; Secret");
        QCOMPARE(sectorSpecialTitle(m_tables.sectors, 4096 + 32), "Instant death");
        QCOMPARE(sectorSpecialTitle(m_tables.sectors, 9 + 32), "Secret (no effect with Boom's bits); Damage 5%");
        QCOMPARE(sectorSpecialTitle(m_tables.sectors, 6 + 1024), "Unknown special 6; Unknown bits 1024");
    }

    void usesTheNamesThatMappersKnow() {
        for (const auto& [type, name] : {std::pair{3004, "Zombieman"}, {82, "Super shotgun"}, {2012, "Medikit"}})
            QCOMPARE(m_tables.things.at(type).name, name);
        for (const auto& [number, name] : {std::pair{62, "Lift (lower, wait, raise)"},
                                           {207, "Silent teleport"},
                                           {242, "Transfer heights (deep water)"}})
            QCOMPARE(m_tables.lineSpecials.at(number).name, name);
        for (const LineSpecial& special : std::views::values(m_tables.lineSpecials))
            if (special.action == LineSpecial::Action::Floor)
                QVERIFY2(special.name.starts_with(special.up ? "Raise floor" : "Lower floor"), special.name.c_str());
    }

    void onlyMarkersAreInvisible() {
        for (const auto& [type, thing] : m_tables.things)
            QCOMPARE(thing.sprite.size(), thing.category == ThingCategory::Marker ? 0U : 5U);
    }

    void readsAnimations() {
        QCOMPARE(m_tables.animations.size(), 22U);
        QCOMPARE(std::ranges::count(m_tables.animations, true, &AnimationRule::isFlat), 9);
        const auto lava = std::ranges::find(m_tables.animations, "FIRELAV3", &AnimationRule::first);
        QVERIFY(lava != m_tables.animations.end());
        QCOMPARE(lava->last, "FIRELAVA");
        QCOMPARE(lava->ticsPerFrame, 8);
    }
};

WADWRIGHT_TEST(LoadTablesTest);
#include "load_tables_test.moc"
