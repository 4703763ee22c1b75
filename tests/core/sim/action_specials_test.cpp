#include "core/edit/make_door.h"
#include "core/edit/special_presets.h"
#include "core/map/conversion.h"
#include "core/map/flag_fields.h"
#include "core/sim/action_specials.h"
#include "core/sim/line_specials.h"
#include "core/sim/line_targets.h"
#include "core/tables/load_tables.h"
#include "tests/core/sim/specials_rig.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

using Args = std::array<int, 5>;
using Heights = std::vector<std::pair<double, double>>;
using Trigger = LineSpecial::Trigger;

/// The second room has tag 1, between neighbours that are lower and higher.
SpecialsRig steps() {
    return SpecialsRig(
        {{.floor = -64, .ceiling = 200}, {.floor = 0, .ceiling = 96, .tag = 1}, {.floor = 40, .ceiling = 160}});
}

void makeZDoom(Map& map) {
    map.format = MapFormat::Udmf;
    map.fields = {{"namespace", std::string("ZDoom")}};
}

/// The second room's floor and ceiling, tic by tic.
Heights course(Map map, LinedefId line, const GameTables& tables = doomTables()) {
    const Topology topology(map);
    const bool isMovable = movableSectors(map, topology, tables)[1];
    Machinery machinery(map, topology, tables, {});
    Heights heights;
    if (machinery.trigger(line) != TriggerResult::Started || !isMovable)
        return heights;
    while (machinery.busy() && heights.size() < 1500) {
        machinery.tick();
        heights.emplace_back(map.sectors[{1}].floorHeight, map.sectors[{1}].ceilingHeight);
    }
    return heights;
}

Heights doomCourse(int special, const GameTables& tables = doomTables()) {
    SpecialsRig rig = steps();
    const LinedefId line = rig.arm(rig.westOf(1), special);
    return course(rig.map, line, tables);
}

Heights actionCourse(int special, const Args& args, MapFormat format = MapFormat::Hexen) {
    SpecialsRig rig = steps();
    rig.map.format = MapFormat::Hexen;
    const LinedefId line = rig.arm(rig.westOf(1), special, 0);
    rig.map.linedefs[line].args = args;
    if (format == MapFormat::Udmf) {
        makeZDoom(rig.map);
        rig.map.linedefs[line].fields = {{"playercross", true}};
    }
    return course(rig.map, line);
}

} // namespace

class ActionSpecialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void moveAsTheirDoomTwinsDo() {
        const std::vector<std::tuple<int, int, Args>> twins{
            {4, 12, {1, 16, 150}},     {4, 13, {1, 16, 150, 2}}, {2, 13, {1, 16, 0, 2}},  {109, 11, {1, 64}},
            {3, 10, {1, 16}},          {16, 249, {1, 16, 240}},  {2, 202, {1, 16, 1}},    {10, 206, {1, 32, 105}},
            {10, 203, {1, 32, 24, 1}}, {53, 207, {1, 8, 105}},   {38, 21, {1, 8}},        {119, 25, {1, 8}},
            {58, 23, {1, 8, 24}},      {58, 35, {1, 8, 3}},      {58, 37, {1, 8, 24}},    {38, 68, {1, 8, 8, 1}},
            {36, 242, {1, 32, 136}},   {56, 99, {1, 8}},         {38, 200, {1, 8, 9, 2}}, {58, 200, {1, 8, 24, 0, 8}},
            {40, 262, {1, 8}},         {145, 254, {1, 8}},       {44, 43, {1, 8}},        {145, 201, {1, 8, 96}},
            {25, 284, {1, 8, 8}},      {8, 217, {1, 2, 8}},      {227, 245, {1, 32}}};
        for (const auto& [doom, action, args] : twins) {
            const Heights expected = doomCourse(doom);
            QVERIFY(!expected.empty());
            for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf})
                QVERIFY2(actionCourse(action, args, format) == expected, qPrintable(QString::number(action)));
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
        // The engines do not pass these ceilings' third argument on as a change.
        for (const int special : {252, 262, 265, 266, 268})
            QVERIFY(copyOf(special, {1, 8, 1}).first == None);
    }

    void hexensLiftsStopShortOrGoUp() {
        QCOMPARE(std::ranges::min(actionCourse(62, {1, 32, 105})).first, -56);
        const Heights rising = actionCourse(64, {1, 32, 10});
        QCOMPARE(std::ranges::max(rising).first, 40);
        QCOMPARE(rising.back().first, 0);
        QCOMPARE(actionCourse(67, {1, 0, 4}), (Heights{{32, 96}}));
    }

    void tagZeroIsTheSectorBehindAndSpeedZeroIsNothing() {
        QCOMPARE(actionCourse(12, {0, 16, 150}), doomCourse(4));
        QVERIFY(actionCourse(12, {1, 0, 150}).empty());
        QVERIFY(actionCourse(12, {2, 16, 150}).empty());
    }

    void hereticHasItsOwnNumbers() {
        const GameTables heretic = must(loadTables(Game::Heretic));
        QCOMPARE(doomCourse(100, heretic).front().second, 96 + 6);
        QCOMPARE(doomCourse(106, heretic).back().first, 16);
        QCOMPARE(doomCourse(8, heretic).front().first, 1);
        QCOMPARE(doomCourse(62, heretic), doomCourse(62));
        QCOMPARE(heretic.lineSpecials.at(105).category, LineSpecial::Category::Exit);
        QCOMPARE(heretic.lineSpecials.at(108).ports.first(), Port::ZDoom);
    }

    void everyLockHasItsKeys() {
        for (const Game game : {Game::Doom, Game::Heretic, Game::Hexen}) {
            const GameTables tables = must(loadTables(game));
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
            SpecialsRig rig = steps();
            rig.map.format = std::array{MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf, MapFormat::Udmf}[dialect];
            if (dialect == 3)
                makeZDoom(rig.map);
            Document document(rig.map);
            const Map& map = document.map();
            const LinedefId id = rig.westOf(1);
            const auto special = [&] { return lineSpecial(doomTables(), map, map.linedefs[id]).value(); };

            VERIFY_OK(armLine(document, id, liftPreset(map, Game::Doom, Trigger::Walk), 1));
            QCOMPARE(course(map, id), doomCourse(88));
            QVERIFY(special().trigger == Trigger::Walk && special().repeats);
            QCOMPARE(targetsOf(doomTables(), map, map.linedefs[id]).sectorTags, std::vector{1});

            VERIFY_OK(armLine(document, id, teleporterPreset(map), 7));
            const LineTargets targets = targetsOf(doomTables(), map, map.linedefs[id]);
            QCOMPARE(teleporterPreset(map).tagsThing ? targets.thingIds : targets.sectorTags, std::vector{7});

            VERIFY_OK(armLine(document, id, exitPreset(map, Game::Doom, Trigger::Switch)));
            QVERIFY(special().category == LineSpecial::Category::Exit && special().isUsable() && !special().repeats);

            for (const int lock : {0, 129, 130, 131}) {
                VERIFY_OK(makeDoors(document, {SectorId{1}}, lock));
                QCOMPARE(lockOf(doomTables(), map, map.linedefs[id]), lock);
                QVERIFY(special().trigger == Trigger::Manual && special().repeats && special().reverses);
                const Heights door = course(map, id);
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
            packUp(line, formatOnly({MapFormat::Hexen}), losses);
            QVERIFY2(losses.lines().empty() == action->isPassive, action->code.c_str());

            const auto own = std::ranges::find(action->arguments, ActionArgument::Role::OwnLine, &ActionArgument::role);
            line.args = {};
            if (own != action->arguments.end())
                line.args[static_cast<std::size_t>(own - action->arguments.begin())] = 7;
            QVERIFY2(hexenIdOf(line) == (own != action->arguments.end() ? 7 : 0), action->code.c_str());
        }
    }

    void findsFurtherTagsAndHexensLineIds() {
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
