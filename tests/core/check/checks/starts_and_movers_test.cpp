// These tests cover the starts that a game mode needs, and the doors and floors that crash an engine when they are
// used.

#include "core/game/player.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {

class StartsAndMoversTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeathmatchMapNeedsAPlayerStartAndFourDeathmatchStarts() {
        TwoRoomMap rooms;
        for (const double x : {48, 96, 144})
            rooms.add(deathmatchStart, {x, 200});
        QCOMPARE(summarise(rooms.map), "deathmatch-starts lump 0");
        QCOMPARE(summarise(rooms.map, Port::ZDoom), "");
        rooms.add(deathmatchStart, {192, 200});
        QCOMPARE(summarise(rooms.map), "");
        rooms.map.things.remove({0});
        QVERIFY(messagesOf(rooms.map, Check::NoPlayerStart).startsWith("error: The map has deathmatch starts but no"));
    }

    void aDoorOnAWallCrashesDsdaDoomOnlyInHeretic() {
        TwoRoomMap rooms;
        rooms.north().special = 1;
        QVERIFY(messagesOf(rooms.map, Check::NoTarget, Port::Dsda, Game::Heretic).startsWith("error"));
        QVERIFY(messagesOf(rooms.map, Check::NoTarget, Port::Dsda, Game::Doom).startsWith("warning"));
    }

    void aDonutWithoutAnOuterSectorCrashesHeretic() {
        const auto errors = [](bool hasOuterSector, Port port, Game game) {
            MapBuilder builder;
            builder.box({96, 96}, {160, 160}, {.tag = 1});
            const SectorId ring = builder.box({32, 32}, {224, 224});
            builder.outline(ring, {{96, 96}, {160, 96}, {160, 160}, {96, 160}});
            if (hasOuterSector)
                builder.outline(builder.box({0, 0}, {256, 256}), {{32, 32}, {224, 32}, {224, 224}, {32, 224}});
            // In a working donut, the backs of the pillar's lines face the pillar.
            for (std::uint32_t line = 0; line < 4; ++line) {
                Linedef& flipped = builder.map.linedefs[{line}];
                std::swap(flipped.start, flipped.end);
                std::swap(flipped.front, flipped.back);
            }
            Linedef& trigger = builder.line({32, 32}, {32, 224});
            trigger.special = 9;
            trigger.tag = 1;
            return messagesOf(builder.map, Check::NoTarget, port, game);
        };
        QVERIFY(errors(false, Port::Doom, Game::Heretic).startsWith("error"));
        QCOMPARE(errors(true, Port::Doom, Game::Heretic), "");
        QCOMPARE(errors(false, Port::Dsda, Game::Heretic), "");
        QCOMPARE(errors(false, Port::Doom, Game::Doom), "");
    }

    void vanillaCannotSearchManyHigherNeighbours() {
        const auto errors = [](int neighbours, Port port) {
            MapBuilder builder;
            std::vector<glm::dvec2> corners{{0, 0}};
            for (int at = 0; at <= neighbours; ++at)
                corners.emplace_back(16 * at, 64);
            corners.emplace_back(16 * neighbours, 0);
            builder.polygon(corners, {.tag = 1});
            for (int at = 0; at < neighbours; ++at)
                builder.box({16 * at, 64}, {16 * at + 16, 128}, {.floor = 1.0 + at});
            Linedef& trigger = builder.line({0, 0}, {0, 64});
            trigger.special = 18;
            trigger.tag = 1;
            return messagesOf(builder.map, Check::EngineLimit, port);
        };
        QCOMPARE(errors(22, Port::Doom), "");
        QVERIFY(errors(23, Port::Doom).startsWith("error: Linedef 0 raises sector 0 to the next higher floor"));
        QCOMPARE(errors(23, Port::LimitRemoving), "");
    }
};

WADWRIGHT_TEST(StartsAndMoversTest);

} // namespace wadwright::test

#include "starts_and_movers_test.moc"
