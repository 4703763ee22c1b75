#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/game_tables/load_tables.h"
#include "core/map/convert/conversion.h"
#include "core/map/convert/flag_fields.h"
#include "core/sim/specials/action_specials.h"
#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"
#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

using Args = std::array<int, 5>;
using Heights = std::vector<std::pair<double, double>>;
using Trigger = LineSpecial::Trigger;

/// Builds three rooms. The second has tag 1, and its neighbours have a lower and a higher floor.
SpecialsFixture steps() {
    return SpecialsFixture(
        {{.floor = -64, .ceiling = 200}, {.floor = 0, .ceiling = 96, .tag = 1}, {.floor = 40, .ceiling = 160}});
}

void makeZDoom(Map& map) {
    map.format = MapFormat::Udmf;
    map.fields = {{"namespace", std::string("ZDoom")}};
}

/// Triggers the line and returns the second room's floor and ceiling heights after each tic.
Heights heightsOverTime(Map map, LinedefId line, const GameTables& tables = doomTables()) {
    const Topology topology(map);
    const bool isMovable = movableSectors(map, topology, tables)[1];
    SectorSpecials specials(map, topology, tables, {});
    Heights heights;
    if (specials.trigger(line) != TriggerResult::Started || !isMovable)
        return heights;
    while (specials.busy() && heights.size() < 1500) {
        specials.tick();
        heights.emplace_back(map.sectors[{1}].floorHeight, map.sectors[{1}].ceilingHeight);
    }
    return heights;
}

Heights doomSpecialHeights(int special, const GameTables& tables = doomTables()) {
    SpecialsFixture fixture = steps();
    const LinedefId line = fixture.setSpecial(fixture.westOf(1), special);
    return heightsOverTime(fixture.map, line, tables);
}

Heights actionSpecialHeights(int special, const Args& args, MapFormat format = MapFormat::Hexen) {
    SpecialsFixture fixture = steps();
    fixture.map.format = MapFormat::Hexen;
    const LinedefId line = fixture.setSpecial(fixture.westOf(1), special, 0);
    fixture.map.linedefs[line].args = args;
    if (format == MapFormat::Udmf) {
        makeZDoom(fixture.map);
        fixture.map.linedefs[line].fields = {{"playercross", true}};
    }
    return heightsOverTime(fixture.map, line);
}

} // namespace

class ActionSpecialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void actionSpecialsMoveLikeTheirDoomEquivalents() {
        const std::vector<std::tuple<int, int, Args>> equivalents{
            {4, 12, {1, 16, 150}},     {4, 13, {1, 16, 150, 2}}, {2, 13, {1, 16, 0, 2}},  {109, 11, {1, 64}},
            {3, 10, {1, 16}},          {16, 249, {1, 16, 240}},  {2, 202, {1, 16, 1}},    {10, 206, {1, 32, 105}},
            {10, 203, {1, 32, 24, 1}}, {53, 207, {1, 8, 105}},   {38, 21, {1, 8}},        {119, 25, {1, 8}},
            {58, 23, {1, 8, 24}},      {58, 35, {1, 8, 3}},      {58, 37, {1, 8, 24}},    {38, 68, {1, 8, 8, 1}},
            {36, 242, {1, 32, 136}},   {56, 99, {1, 8}},         {38, 200, {1, 8, 9, 2}}, {58, 200, {1, 8, 24, 0, 8}},
            {40, 262, {1, 8}},         {145, 254, {1, 8}},       {44, 43, {1, 8}},        {145, 201, {1, 8, 96}},
            {25, 284, {1, 8, 8}},      {8, 217, {1, 2, 8}},      {227, 245, {1, 32}}};
        for (const auto& [doom, action, args] : equivalents) {
            const Heights expected = doomSpecialHeights(doom);
            QVERIFY(!expected.empty());
            for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf})
                QVERIFY2(actionSpecialHeights(action, args, format) == expected, qPrintable(QString::number(action)));
        }
    }

    void flatChangesAreNumberedAsInTheEngines() {
        using enum LineSpecial::Change;
        using Model = LineSpecial::Model;
        using Copy = std::pair<LineSpecial::Change, Model>;
        const auto copyOf = [](int special, const Args& args) {
            const LineSpecial effect = effectOf(*doomTables().action(special), MapFormat::Hexen, {.args = args});
            return Copy(effect.change, effect.model);
        };
        const std::map<int, Copy> copies{{-1, {None, Model::Trigger}},
                                         {1, {FlatClearSpecial, Model::Trigger}},
                                         {2, {FlatClearSpecial, Model::Neighbour}},
                                         {3, {FlatAndSpecial, Model::Trigger}},
                                         {4, {FlatAndSpecial, Model::Neighbour}},
                                         {5, {Flat, Model::Trigger}},
                                         {6, {Flat, Model::Neighbour}},
                                         {7, {None, Model::Trigger}},
                                         {9, {None, Model::Trigger}}};
        for (const auto& [number, copy] : copies) {
            QVERIFY(copyOf(21, {1, 8, number}) == copy);
            QVERIFY(copyOf(257, {1, 0, number}) == copy);
        }
        QVERIFY(copyOf(200, {1, 8, 0, 0, 2}) == Copy(Flat, Model::Trigger));
        QVERIFY(copyOf(201, {1, 8, 0, 0, 7}) == Copy(FlatAndSpecial, Model::Neighbour));
        // For these ceiling specials, the engines do not use the third argument as a texture change.
        for (const int special : {252, 262, 265, 266, 268})
            QVERIFY(copyOf(special, {1, 8, 1}).first == None);
    }

    void hexensLiftsStopShortOrGoUp() {
        QCOMPARE(std::ranges::min(actionSpecialHeights(62, {1, 32, 105})).first, -56);
        const Heights rising = actionSpecialHeights(64, {1, 32, 10});
        QCOMPARE(std::ranges::max(rising).first, 40);
        QCOMPARE(rising.back().first, 0);
        QCOMPARE(actionSpecialHeights(67, {1, 0, 4}), (Heights{{32, 96}}));
    }

    void tagZeroMeansTheBackSectorAndSpeedZeroDoesNothing() {
        QCOMPARE(actionSpecialHeights(12, {0, 16, 150}), doomSpecialHeights(4));
        QVERIFY(actionSpecialHeights(12, {1, 0, 150}).empty());
        QVERIFY(actionSpecialHeights(12, {2, 16, 150}).empty());
    }

    void hereticHasItsOwnNumbers() {
        const GameTables heretic = unwrap(loadTables(Game::Heretic));
        QCOMPARE(doomSpecialHeights(100, heretic).front().second, 96 + 6);
        QCOMPARE(doomSpecialHeights(106, heretic).back().first, 16);
        QCOMPARE(doomSpecialHeights(8, heretic).front().first, 1);
        QCOMPARE(doomSpecialHeights(62, heretic), doomSpecialHeights(62));
        QCOMPARE(heretic.lineSpecials.at(105).category, LineSpecial::Category::Exit);
        QCOMPARE(heretic.lineSpecials.at(108).ports.first(), Port::ZDoom);
    }

    void everyLockHasItsKeys() {
        for (const Game game : {Game::Doom, Game::Heretic, Game::Hexen}) {
            const GameTables tables = unwrap(loadTables(game));
            QCOMPARE(doorLocks(tables).size(), game == Game::Hexen ? 11U : 3U);
            QVERIFY(tables.defaultTextures.front().game.starts_with(titleOf(game)));
            for (const LockType& lock : std::views::values(tables.locks)) {
                QVERIFY(lock.anyOf.empty() != lock.allOf.empty());
                for (const int key : lock.anyOf)
                    QCOMPARE(tables.things.at(key).category, ThingCategory::Key);
                for (const int part : lock.allOf)
                    QVERIFY(!tables.locks.at(part).anyOf.empty());
            }
        }
    }

    void presetsWorkInEveryFormat() {
        for (std::size_t dialect = 0; dialect < 4; ++dialect) {
            SpecialsFixture fixture = steps();
            fixture.map.format =
                std::array{MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf, MapFormat::Udmf}[dialect];
            if (dialect == 3)
                makeZDoom(fixture.map);
            Document document(fixture.map);
            const Map& map = document.map();
            const LinedefId id = fixture.westOf(1);
            const auto special = [&] { return lineSpecial(doomTables(), map, map.linedefs[id]).value(); };

            VERIFY_OK(setLineSpecial(document, id, liftPreset(map, Game::Doom, Trigger::Walk), 1));
            QCOMPARE(heightsOverTime(map, id), doomSpecialHeights(88));
            QVERIFY(special().trigger == Trigger::Walk && special().repeats);
            QCOMPARE(targetsOf(doomTables(), map, map.linedefs[id]).sectorTags, std::vector{1});

            VERIFY_OK(setLineSpecial(document, id, teleporterPreset(map), 7));
            const LineTargets targets = targetsOf(doomTables(), map, map.linedefs[id]);
            QCOMPARE(teleporterPreset(map).usesThingId ? targets.thingIds : targets.sectorTags, std::vector{7});

            VERIFY_OK(setLineSpecial(document, id, exitPreset(map, Game::Doom, Trigger::Switch)));
            QVERIFY(special().category == LineSpecial::Category::Exit && special().isUsable() && !special().repeats);

            for (const int lock : {0, 129, 130, 131}) {
                VERIFY_OK(makeDoors(document, {SectorId{1}}, lock));
                QCOMPARE(lockOf(doomTables(), map, map.linedefs[id]), lock);
                QVERIFY(special().trigger == Trigger::Manual && special().repeats && special().reverses);
                const Heights door = heightsOverTime(map, id);
                QCOMPARE(std::ranges::max(door).second, 156);
                QCOMPARE(door.back().second, 0);
            }
        }
    }

    void theMapFormatsAgreeWithTheTableOfActions() {
        for (int number = 1; number < 400; ++number) {
            const ActionSpecial* action = doomTables().action(number);
            if (!action)
                continue;
            Linedef line{.special = number};
            Losses losses;
            packFromFields(line, formatOnlyTarget({MapFormat::Hexen}), losses);
            QVERIFY2(losses.lines().empty() == action->isPassive, action->code.c_str());

            const auto own = std::ranges::find(action->arguments, ActionArgument::Role::OwnLine, &ActionArgument::role);
            line.args = {};
            if (own != action->arguments.end())
                line.args[static_cast<std::size_t>(own - action->arguments.begin())] = 7;
            QVERIFY2(hexenIdOf(line) == (own != action->arguments.end() ? 7 : 0), action->code.c_str());
        }
    }

    void findsAdditionalTagsAndHexenLineIds() {
        QCOMPARE(tagsOf(5, {{"moreids", std::string(" 9 5  x 2")}}), (std::vector{2, 5, 9}));
        const Map hexen{.format = MapFormat::Hexen};
        QCOMPARE(tagsOf(hexen, {.special = 121, .args = {4, 0, 0, 0, 1}}), std::vector{260});
        QCOMPARE(tagsOf(hexen, {.special = 215, .args = {3, 4}}), std::vector{3});
        QCOMPARE(tagsOf(hexen, {.special = 160, .args = {1, 9, 0, 0, 6}}), std::vector{6});
        QCOMPARE(targetsOf(doomTables(), hexen, {.special = 215, .args = {3, 4}}).lineIds, std::vector{4});
        QCOMPARE(targetsOf(doomTables(), {}, {.special = 244, .tag = 4}).lineIds, std::vector{4});
    }
};

WADWRIGHT_TEST(ActionSpecialsTest);

} // namespace wadwright::test

#include "action_specials_test.moc"
