#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

#include <algorithm>

using namespace wadwright;
using namespace wadwright::test;

class LightEffectsTest : public QObject {
    Q_OBJECT

    using Levels = std::vector<int>;

    /// Returns the light level after each tic of a sector with light 200, whose neighbour has the light `neighbour`.
    static Levels record(int special, int tics, int neighbour = 160, std::uint64_t seed = 1) {
        SpecialsFixture fixture({{.light = neighbour}, {.light = 200, .special = special}});
        LightEffects effects(fixture.map, Topology(fixture.map), seed);
        Levels levels;
        for (int tic = 0; tic < tics; ++tic) {
            effects.tick(fixture.map);
            levels.push_back(fixture.room(1).light);
        }
        return levels;
    }

    /// Maps each light level to the numbers of tics that it lasted. The first and last periods are left out.
    using Durations = std::map<int, std::set<int>>;
    static Durations durations(const Levels& levels) {
        Durations found;
        for (auto from = levels.begin();;) {
            const auto to = std::find_if(from, levels.end(), [&](int level) { return level != *from; });
            if (to == levels.end())
                return found;
            if (from != levels.begin())
                found[*from].insert(static_cast<int>(to - from));
            from = to;
        }
    }

private Q_SLOTS:
    void strobes() {
        for (const int fast : {2, 4, 13, 2 + 128 + 32})
            QCOMPARE(durations(record(fast, 200)), (Durations{{160, {15}}, {200, {5}}}));
        for (const int slow : {3, 12})
            QCOMPARE(durations(record(slow, 200)), (Durations{{160, {35}}, {200, {5}}}));
    }

    void aStrobeWithNoDarkerNeighbourGoesBlack() { QCOMPARE(record(12, 1, 255), Levels{0}); }

    void blinks() {
        QCOMPARE(durations(record(1, 10'000)), (Durations{{160, {1, 2, 3, 4, 5, 6, 7, 8}}, {200, {1, 65}}}));
    }

    void glows() { QCOMPARE(record(8, 10), (Levels{192, 184, 176, 168, 168, 176, 184, 192, 192, 184})); }

    void flickersEveryFourthTic() {
        const Durations found = durations(record(17, 1000, 0));
        QVERIFY(std::ranges::equal(std::views::keys(found), Levels{152, 168, 184, 200}));
        for (const int tics : std::views::join(std::views::values(found)))
            QCOMPARE(tics % 4, 0);
        QCOMPARE(std::ranges::min(record(17, 1000)), 176);
    }

    void theSeedAffectsAllButSynchronisedStrobes() {
        QCOMPARE(record(1, 500, 0, 7), record(1, 500, 0, 7));
        QVERIFY(record(1, 500, 0, 7) != record(1, 500, 0, 8));
        QCOMPARE(record(13, 500, 0, 7), record(13, 500, 0, 8));
    }

    void eachDialectHasItsOwnNumbers() {
        SpecialsFixture fixture({{.special = 9}});
        const auto isEmpty = [&] { return LightEffects(fixture.map, Topology(fixture.map), 1).empty(); };
        QVERIFY(isEmpty());
        fixture.room(0).special = 8;
        QVERIFY(!isEmpty());
        fixture.map.format = MapFormat::Hexen;
        QVERIFY(isEmpty());
        fixture.room(0).special = 1024 + 72;
        QVERIFY(!isEmpty());
        // Special 40 is wind in Heretic. In Doom it is a glow with Boom's damage bits.
        fixture.map.format = MapFormat::Doom;
        fixture.room(0).special = 40;
        QVERIFY(!isEmpty());
        QVERIFY(LightEffects(fixture.map, Topology(fixture.map), 1, Game::Heretic).empty());
    }
};

WADWRIGHT_TEST(LightEffectsTest);
#include "light_effects_test.moc"
