#include "core/edit/properties/properties.h"
#include "core/map/binary/binary_reader.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/project/default_textures.h"
#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Returns a map with one linedef and one thing, both of which have these flag bits.
Map binaryMap(int bits) {
    const auto low = static_cast<std::uint8_t>(bits);
    const auto high = static_cast<std::uint8_t>(bits >> 8);
    const std::array<std::uint8_t, 10> things{0, 0, 0, 0, 0, 0, 1, 0, low, high};
    const std::array<std::uint8_t, 14> lines{0, 0, 0, 0, low, high};
    return unwrap(readBinaryMap({.things = things, .linedefs = lines}, MapFormat::Doom));
}

Map textMap(const std::string& field) {
    return unwrap(readUdmfMap(formatted(
        R"(namespace="zdoom"; vertex{{x=0;y=0;}} linedef{{v1=0;v2=0;sidefront=0;{0}}} thing{{x=0;y=0;type=1;{0}}})",
        field)));
}

} // namespace

class NamedFlagsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDoomFormatFlagMatchesItsBitAndUdmfField() {
        const auto bitsOf = [](const std::vector<FlagType>& flags, auto id) {
            std::vector<int> bits;
            for (const FlagType& flag : flags) {
                for (int bit = 0; bit < 16; ++bit)
                    if (propertyOf(binaryMap(0), id, flag.udmf) != propertyOf(binaryMap(1 << bit), id, flag.udmf))
                        bits.push_back(bit);
                if (propertyOf(textMap(flag.udmf + "=true;"), id, flag.udmf) != Field::Value(true))
                    bits.push_back(-1);
            }
            return bits;
        };
        QCOMPARE(bitsOf(doomTables().lineFlags, LinedefId{}), (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13}));
        QCOMPARE(bitsOf(doomTables().thingFlags, ThingId{}), (std::vector{0, 0, 1, 2, 2, 3, 4, 5, 6, 7}));
    }

    void eachGameHasItsDefaultTextures() {
        const auto gameOf = [](const Scene& scene) {
            const DefaultTextures& set = defaultTexturesFor(*scene.project(), scene.map().name);
            for (const std::string& name : {set.wall, set.floor, set.ceiling, set.door, set.doorTrack, set.doorFlat})
                if (!scene.project()->textures->contains(TextureKind::Wall, name))
                    return "without " + name;
            return set.game;
        };
        QCOMPARE(gameOf(*freedoomScene("freedoom1", "E1M1")), "Doom");
        QCOMPARE(gameOf(*freedoomScene("freedoom2", "MAP01")), "Doom II");
        QCOMPARE(gameOf(*unwrap(Scene::open({.files = {demoWad}}, Strategy::Merged))), "Demo");
    }
};

WADWRIGHT_TEST(NamedFlagsTest);

} // namespace wadwright::test

#include "named_flags_test.moc"
