#include "core/map/binary_codec.h"
#include "core/map/udmf_codec.h"
#include "core/scene/default_textures.h"
#include "core/scene/named_flags.h"
#include "tests/core/sim/specials_rig.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// One line and one thing, both with these bits.
Map binaryMap(int bits) {
    const auto low = static_cast<std::uint8_t>(bits);
    const auto high = static_cast<std::uint8_t>(bits >> 8);
    const std::array<std::uint8_t, 10> things{0, 0, 0, 0, 0, 0, 1, 0, low, high};
    const std::array<std::uint8_t, 14> lines{0, 0, 0, 0, low, high};
    return must(readBinaryMap({.things = things, .linedefs = lines}, MapFormat::Doom));
}

Map textMap(const std::string& field) {
    return must(readUdmfMap(formatted(
        R"(namespace="zdoom"; vertex{{x=0;y=0;}} linedef{{v1=0;v2=0;sidefront=0;{0}}} thing{{x=0;y=0;type=1;{0}}})",
        field)));
}

} // namespace

class NamedFlagsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lineFlagsAreWhereTheReadersPutThem() {
        int bits = 0;
        for (const FlagType& flag : doomTables().lineFlags) {
            bits |= 1 << flag.bit;
            for (const auto& [off, on] :
                 {std::pair(binaryMap(0), binaryMap(1 << flag.bit)), {textMap(""), textMap(flag.udmf + "=true;")}}) {
                Linedef line = off.linedefs[{}];
                QVERIFY(!hasFlag(line, off.format, flag));
                setFlag(line, off.format, flag, true);
                QVERIFY2(line == on.linedefs[{}] && hasFlag(line, off.format, flag), flag.udmf.c_str());
                setFlag(line, off.format, flag, false);
                QVERIFY(line == off.linedefs[{}]);
            }
        }
        QCOMPARE(bits, 0x33FF);
    }

    void thingFlagsAreWhereTheReadersPutThem() {
        int bits = 0;
        for (const FlagType& flag : doomTables().thingFlags) {
            bits |= 1 << flag.bit;
            const int off = flag.inverted ? 1 << flag.bit : 0;
            for (const auto& [before, after] : {std::pair(binaryMap(off), binaryMap(off ^ 1 << flag.bit)),
                                                {textMap(""), textMap(flag.udmf + "=true;")}}) {
                Thing thing = before.things[{}];
                QVERIFY(!hasFlag(thing, flag));
                setFlag(thing, before.format, doomTables(), flag, true);
                QVERIFY2(thing == after.things[{}] && hasFlag(thing, flag), flag.udmf.c_str());
            }
        }
        QCOMPARE(bits, 0xFF);
    }

    void hexenHasNoneOfThePortsLineFlags() {
        const auto inHexen = [](const FlagType& flag) { return formatHas(MapFormat::Hexen, flag); };
        QCOMPARE(std::ranges::count_if(doomTables().lineFlags, inHexen), 9);
        QCOMPARE(std::ranges::count_if(doomTables().thingFlags, inHexen), 9);
    }

    void eachGameHasItsDefaultTextures() {
        const auto gameOf = [](const Scene& scene) {
            const DefaultTextures& set = defaultTexturesFor(*scene.project(), scene.map().name);
            for (const std::string& name : {set.wall, set.floor, set.ceiling, set.door, set.doorTrack, set.doorFlat})
                if (!scene.project()->textures->contains(TextureKind::Wall, name))
                    return "without " + name;
            return set.game;
        };
        QCOMPARE(gameOf(*freeScene("freedoom1", "E1M1")), "Doom");
        QCOMPARE(gameOf(*freeScene("freedoom2", "MAP01")), "Doom II");
        QCOMPARE(gameOf(*must(Scene::open({.files = {demoWad}}, Strategy::Merged))), "Demo");
    }
};

WADWRIGHT_TEST(NamedFlagsTest);

} // namespace wadwright::test

#include "named_flags_test.moc"
