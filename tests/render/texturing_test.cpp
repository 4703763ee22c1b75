#include "tests/render/offscreen_renderer.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

const Camera eastward{{40, 64, 80}, 0};

/// Builds a room from 0 to 200 high. At x = 256 it has a window, from 40 to 120 high, into a second room.
struct WindowMap {
    explicit WindowMap(bool twoSided = true) {
        builder.box({0, 0}, {256, 128}, {.ceiling = 200});
        if (twoSided)
            builder.box({256, 0}, {512, 128}, {.floor = 40, .ceiling = 120});
    }
    Linedef& line() { return builder.line({256, 0}, {256, 128}); }
    Sidedef& side() { return builder.front({256, 0}, {256, 128}); }
    NameId name(const char* text) { return builder.map.names.intern(text); }

    MapBuilder builder;
};

} // namespace

class TexturingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_renderer = std::make_unique<OffscreenRenderer>(GraphicsApi::OpenGl); }
    void cleanupTestCase() { m_renderer.reset(); }

    /// ROWS is 72 high, and no height here is a multiple of 72, so each pegging rule gives a different row.
    void pegging_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<bool>("unpegged");
        QTest::addColumn<int>("offset");
        QTest::addColumn<double>("z");
        QTest::addColumn<int>("row");
        QTest::newRow("a wall hangs from its ceiling") << "wall" << false << 0 << 189.5 << 10;
        QTest::newRow("an unpegged wall stands on its floor") << "wall" << true << 0 << 10.5 << 61;
        QTest::newRow("a wall's offset") << "wall" << false << 7 << 189.5 << 17;
        QTest::newRow("an upper stands on the lower ceiling") << "upper" << false << 0 << 130.5 << 61;
        QTest::newRow("an unpegged upper hangs from the higher ceiling") << "upper" << true << 0 << 130.5 << 69;
        QTest::newRow("an upper's offset") << "upper" << false << -5 << 130.5 << 56;
        QTest::newRow("a lower hangs from the higher floor") << "lower" << false << 0 << 29.5 << 10;
        QTest::newRow("an unpegged lower hangs from the near ceiling") << "lower" << true << 0 << 29.5 << 26;
        QTest::newRow("a lower's offset") << "lower" << false << 80 << 29.5 << 18;
        QTest::newRow("a middle hangs from the opening's top") << "middle" << false << 0 << 109.5 << 10;
        QTest::newRow("an unpegged middle stands on the opening's bottom") << "middle" << true << 0 << 109.5 << 2;
        QTest::newRow("a middle's offset moves it") << "middle" << false << -20 << 89.5 << 10;
        QTest::newRow("a middle is not tiled") << "middle" << false << -40 << 85.5 << wallIndex;
        QTest::newRow("a middle is clipped to the opening") << "middle" << false << 30 << 130.5 << wallIndex;
    }

    void pegging() {
        QFETCH(const QString, part);
        QFETCH(const bool, unpegged);
        QFETCH(const int, offset);
        QFETCH(const double, z);
        WindowMap map(part != "wall");
        Sidedef& side = map.side();
        (part == "upper"   ? side.upperTexture
         : part == "lower" ? side.lowerTexture
                           : side.middleTexture) = map.name("ROWS");
        side.offset.y = offset;
        map.line().flags.set(part == "upper" ? LineFlag::UpperUnpegged : LineFlag::LowerUnpegged, unpegged);
        QTEST(indexAt(map.builder, {256, 64, z}), "row");
    }

    void columnsRunFromTheLeftOnBothSides() {
        WindowMap map;
        map.side().middleTexture = map.name("COLUMNS");
        map.side().offset.x = 5;
        map.builder.map.sidedefs[map.line().back.id().value()].middleTexture = map.name("COLUMNS");
        QCOMPARE(indexAt(map.builder, {256, 117.5, 80}), 15);
        QCOMPARE(indexAt(map.builder, {256, 10.5, 80}, {{470, 64, 80}, 180}), 10);
    }

    void holesShowWhatIsBehind() {
        WindowMap map;
        map.side().middleTexture = map.name("BARS");
        QCOMPARE(indexAt(map.builder, {256, 120, 79.5}), 40);
        QCOMPARE(indexAt(map.builder, {256, 72, 79.5}), wallIndex);
    }

    void flatsLieOnThe64Grid() {
        MapBuilder builder;
        builder.box({-107, -91}, {90, 77}, {.ceiling = 100, .floorTexture = "EAST", .ceilingTexture = "SOUTH"});
        const Camera camera{{-100, 0, 50}, 0};
        QCOMPARE(indexAt(builder, {-10.5, 20.5, 0}, camera), 53);
        QCOMPARE(indexAt(builder, {-10.5, 20.5, 100}, camera), 43);
    }

    void aMissingTextureStillHidesAndIsMarkedOnlyInTheEditor() {
        WindowMap map;
        map.side().upperTexture = {};
        QCOMPARE(indexAt(map.builder, {256, 64, 160}), ceilingIndex);
        const auto scene = sceneOf(map.builder.map);
        QCOMPARE_GT(differingFraction(m_renderer->render(*scene, eastward),
                                      m_renderer->render(*scene, eastward, {.overlays = true})),
                    0.01);
    }

    void aLowSkyDoesNotCutOffATallerBuilding() {
        MapBuilder builder;
        builder.box({0, 0}, {128, 128}, {.ceiling = 100, .ceilingTexture = "F_SKY1"});
        builder.box({128, 0}, {400, 128}, {.ceiling = 200, .ceilingTexture = "F_SKY1", .wallTexture = "ROWS"});
        QCOMPARE(indexAt(builder, {400, 64, 189.5}), 10);
        QCOMPARE(indexAt(builder, {400, 64, 204}), skyIndex);
        // From the other side there is no wall between the two skies.
        QCOMPARE(indexAt(builder, {128, 64, 110}, {{380, 64, 80}, 180}), skyIndex);
    }

    void skyWallsHideWhatIsBehindARoof() {
        MapBuilder builder;
        builder.box({0, 0}, {200, 128}, {.ceiling = 100, .ceilingTexture = "F_SKY1"});
        builder.box({200, 0}, {264, 128}, {.ceiling = 60});
        builder.box({264, 0}, {500, 128}, {.ceiling = 900});
        QCOMPARE(indexAt(builder, {200, 64, 95}), wallIndex);
        QCOMPARE(indexAt(builder, {200, 64, 104}), skyIndex);
    }

    void aSelfReferencingPitIsHiddenAsInTheGame() {
        MapBuilder builder;
        builder.box({0, 0}, {400, 128});
        const SectorId pit = builder.box({200, 32}, {300, 96}, {.floor = 16, .floorTexture = "EAST"});
        builder.outline(pit, {{200, 32}, {300, 32}, {300, 96}, {200, 96}});
        QCOMPARE(indexAt(builder, {250, 64, 0}), floorIndex);
    }

    void lightFallsOffAndAxisAlignedWallsDiffer() {
        MapBuilder builder;
        builder.box({-256, -256}, {256, 256}, {.light = 160});
        const auto scene = sceneOf(builder.map);
        const auto redAhead = [&](glm::vec2 from, float yaw) {
            return m_renderer->render(*scene, {{from, 41}, yaw}).pixelColor(320, 240).red();
        };
        // Light 160 is colormap 20 of 32. Fake contrast adds or subtracts 4, and a distance of 256 subtracts 5.5.
        QCOMPARE(redAhead({0, 0}, 0), qRound(wallIndex * (32 - 10.5) / 32));
        QCOMPARE(redAhead({0, 0}, 90), qRound(wallIndex * (32 - 18.5) / 32));
        QCOMPARE(redAhead({192, 0}, 0), wallIndex);
        builder.map.sectors[{0}].light = 170;
        QCOMPARE(m_renderer->render(*sceneOf(builder.map), {{0, 0, 41}}).pixelColor(320, 240).red(),
                 qRound(wallIndex * (32 - 8.5) / 32));
    }

    void paletteLightingGoesThroughTheColormap() {
        MapBuilder builder;
        builder.box({-256, -256}, {256, 256}, {.light = 160});
        QByteArray colormap;
        for (char step = 0; step < 34; ++step)
            colormap += QByteArray(256, step).replace(wallIndex, 1, QByteArray(1, static_cast<char>(40 + step)));
        const auto scene = unwrap(Scene::open(
            {{testIwad().add("COLORMAP", colormap).addMap(builder.map).write("shades.wad")}}, Strategy::Merged));
        const QImage picture = m_renderer->render(*scene, {{6, 0, 41}, 0}, {.paletteLight = true});
        QCOMPARE(picture.pixelColor(320, 240), paletteColour(40 + 10));
    }

    void spritesKeepTheirOffsetsAndFaceTheViewer() {
        WindowMap map(false);
        map.builder.thing(2012, {180, 64});
        // The sprite is 32 wide and 24 high, and its origin is 8 from the left.
        QCOMPARE(indexAt(map.builder, {180, 71, 23}), spriteIndex);
        QCOMPARE(indexAt(map.builder, {180, 41, 1}), spriteIndex);
        QCOMPARE_NE(indexAt(map.builder, {180, 73, 12}), spriteIndex);
        QCOMPARE_NE(indexAt(map.builder, {180, 60, 25}), spriteIndex);
        QCOMPARE(indexAt(map.builder, {203, 64, 12}, {{180, 1, 30}, 90}), spriteIndex);
    }

    void smoothingBlendsNeighbouringTexels() {
        WindowMap map(false);
        map.side().middleTexture = map.name("ROWS");
        const auto scene = sceneOf(map.builder.map);
        const Camera close{{246, 64, 128}, 0};
        // Texture row 71 meets row 0 at this height, which is half a pixel above the centre of the sampled pixel.
        QCOMPARE(m_renderer->render(*scene, close).pixelColor(320, 240).red(), 0);
        QCOMPARE(m_renderer->render(*scene, close, {.smooth = true}).pixelColor(320, 240).red(), 34);
    }

private:
    /// Returns the palette index that is drawn at a point of the level.
    int indexAt(const MapBuilder& builder, glm::dvec3 point, const Camera& camera = eastward) {
        return m_renderer->render(*sceneOf(builder.map), camera, {.fullBright = true})
            .pixelColor(pixelOf(point, camera))
            .red();
    }

    std::unique_ptr<OffscreenRenderer> m_renderer;
};

WADWRIGHT_TEST(TexturingTest);

} // namespace wadwright::test

#include "texturing_test.moc"
