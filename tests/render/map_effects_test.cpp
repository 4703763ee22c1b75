#include "tests/render/offscreen_renderer.h"
#include "tests/support/effects_map.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>

#include <numbers>

namespace wadwright::test {
namespace {

const Camera lookingEast{{20, 64, 64}, 0};

} // namespace

class MapEffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_renderer = std::make_unique<OffscreenRenderer>(GraphicsApi::OpenGl); }
    void cleanupTestCase() { m_renderer.reset(); }

    void eachWallPartHasItsOwnOffsetsAndScale() {
        EffectsMap rooms;
        rooms[rooms.middle].floorHeight = 40;
        rooms[rooms.middle].ceilingHeight = 96;
        Sidedef& side = rooms.builder.front({128, 0}, {128, 128});
        side.upperTexture = rooms.map.names.intern("COLUMNS");
        side.lowerTexture = side.middleTexture = rooms.map.names.intern("ROWS");
        side.offset = {3, 1};
        side.fields = {{"offsetx_top", 5.0},
                       {"scalex_top", 0.5},
                       {"offsety_bottom", std::int64_t{4}},
                       {"scaley_bottom", 0.5},
                       {"scaley_mid", 2.0}};
        // The line starts at y = 128.
        QCOMPARE(texelAt(rooms, {128, 87, 110}), 3 + 5 + 20);
        QCOMPARE(texelAt(rooms, {128, 60, 19}), 1 + 4 + 10);
        QCOMPARE(texelAt(rooms, {128, 60, 85.75}), 1 + 20);
        QCOMPARE(texelAt(rooms, {128, 64, 58}), wallIndex);
        rooms.map.linedefs[rooms.doorway].fields = {{"wrapmidtex", true}};
        QCOMPARE(texelAt(rooms, {128, 64, 57.75}), 1 + 76 - 72);
    }

    void flatsPanScaleAndRotate() {
        EffectsMap rooms;
        rooms[rooms.middle].floorTexture = rooms.map.names.intern("EAST");
        rooms[rooms.middle].fields = {{"xpanningfloor", 20.0}, {"xscalefloor", 0.25}};
        QCOMPARE(texelAt(rooms, {142, 42, 0}), (142 + 20) / 4);
        rooms[rooms.middle].fields.push_back({"rotationfloor", 90.0});
        QCOMPARE(texelAt(rooms, {142, 42, 0}), 64 - 6);
    }

    void partsHaveTheirOwnLight() {
        const auto withLight = [&](int light, const Fields& ofSector, const Fields& ofSide, int special = 0) {
            EffectsMap rooms(special == 0 ? MapFormat::Udmf : MapFormat::Doom);
            rooms[rooms.middle].light = light;
            rooms[rooms.middle].fields = ofSector;
            rooms.builder.front({128, 0}, {256, 0}).fields = ofSide;
            rooms.control(special);
            const QImage picture = m_renderer->render(*rooms.scene(), lookingEast);
            const auto at = [&](glm::dvec3 point) { return picture.pixelColor(pixelOf(point, lookingEast)).red(); };
            return std::array{at({200, 64, 0}), at({200, 64, 128}), at({200, 0, 64})};
        };
        const auto dim = withLight(96, {}, {});
        const auto bright = withLight(176, {}, {});
        QVERIFY(dim[0] < bright[0] && dim[1] < bright[1] && dim[2] < bright[2]);
        QCOMPARE(withLight(176, {{"lightfloor", -80.0}}, {{"light", -80.0}}), (std::array{dim[0], bright[1], dim[2]}));
        QCOMPARE(withLight(96, {{"lightceiling", 176.0}, {"lightceilingabsolute", true}},
                           {{"light", 9.0}, {"light_mid", 176.0}, {"lightabsolute_mid", true}}),
                 (std::array{dim[0], bright[1], bright[2]}));
        QCOMPARE(withLight(176, {}, {}, 213), (std::array{dim[0], bright[1], bright[2]}));
        QCOMPARE(withLight(176, {}, {}, 261), (std::array{bright[0], dim[1], bright[2]}));
    }

    void lightAndFogHaveColours() {
        EffectsMap rooms;
        rooms[rooms.middle].fields = {{"lightcolor", std::int64_t{0x00FF00}}};
        rooms.builder.thing(2012, {200, 30});
        QCOMPARE(colourAt(rooms, {200, 64, 0}), QColor(0, paletteColour(floorIndex).green(), 0));
        QCOMPARE(colourAt(rooms, {200, 30, 4}), QColor(0, paletteColour(spriteIndex).green(), 0));
        rooms[rooms.east].light = 0;
        rooms[rooms.east].fields = {{"fadecolor", std::int64_t{0x0000FF}}};
        const QColor fogged = colourAt(rooms, {384, 64, 64}, false);
        QVERIFY(fogged.blue() > 240 && fogged.red() < 8);
    }

    void translucentLinesBlendWithWhatIsBehind() {
        const auto through = [&](MapFormat format, const std::function<void(Linedef&)>& change) {
            EffectsMap rooms(format);
            rooms.builder.front({128, 0}, {128, 128}).middleTexture = rooms.map.names.intern("ROWS");
            change(rooms.map.linedefs[rooms.doorway]);
            return texelAt(rooms, {128, 64, 67.5});
        };
        // The texture's row 60 is blended over the wall, whose palette index is 100.
        QCOMPARE(through(MapFormat::Doom, [](Linedef& line) { line.special = 260; }), 74);
        QCOMPARE(through(MapFormat::Hexen, [](Linedef& line) { line.special = 208, line.args = {3, 64}; }), 90);
        QCOMPARE(through(MapFormat::Udmf, [](Linedef& line) { line.fields = {{"alpha", 0.5}}; }), 80);
        QCOMPARE(through(MapFormat::Udmf,
                         [](Linedef& line) { line.fields = {{"alpha", 0.5}, {"renderstyle", std::string("Add")}}; }),
                 130);
    }

    void aSkyTransferGivesItsSectorsAnotherSky() {
        const auto columnFor = [&](int special, double offset) {
            EffectsMap rooms(MapFormat::Doom);
            rooms[rooms.middle].ceilingTexture = rooms.map.names.intern("F_SKY1");
            rooms.control(special);
            Sidedef& side = rooms.builder.front({0, 512}, {0, 576});
            side.upperTexture = rooms.map.names.intern("COLUMNS");
            side.offset.x = offset;
            // The point lies 10.5 sky columns to the left, where a full circle has 1,024 columns.
            return texelAt(rooms, {220, 64 + 200 * std::tan(10.5 * std::numbers::pi / 512), 128});
        };
        QCOMPARE((std::array{columnFor(0, 0), columnFor(272, 0), columnFor(271, 0), columnFor(272, 5 * 64)}),
                 (std::array{skyIndex, 10, 64 - 11, 15}));
    }

    void strategiesCullingAndBackEndsAgree() {
        const auto project = EffectsMap().scene()->project();
        OffscreenRenderer opengl(GraphicsApi::OpenGl, {320, 200});
        OffscreenRenderer vulkan(GraphicsApi::Vulkan, {320, 200});
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            Scene scene(project, randomEffectsMap(random), Strategy::Merged);
            for (const Strategy strategy : allStrategies) {
                const Camera camera = randomCamera(scene, random);
                scene.level().setStrategy(Strategy::Merged);
                const QImage whole = opengl.render(scene, camera, {.cull = false});
                QCOMPARE_LE(differingFraction(opengl.render(scene, camera), whole), 0.005);
                QCOMPARE_LE(differingFraction(vulkan.render(scene, camera), whole), 0.005);
                scene.level().setStrategy(strategy);
                QCOMPARE_LE(differingFraction(opengl.render(scene, camera), whole), 0.005);
            }
        }
    }

    void cullingChangesNothingInOtherPeoplesMaps() {
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            QSKIP("WADWRIGHT_CORPUS is not set");
        OffscreenRenderer renderer(GraphicsApi::OpenGl, {320, 200});
        int maps = 0;
        for (QDirIterator file(corpus + "/maps", QDir::Files, QDirIterator::Subdirectories); file.hasNext(); ++maps) {
            const auto scene =
                unwrap(Scene::open({.files = {freedoomIwad("freedoom2"), file.next()}}, Strategy::Merged));
            std::mt19937 random(1);
            for (int view = 0; view < 12; ++view) {
                const Camera camera = randomCamera(*scene, random);
                const double share = differingFraction(renderer.render(*scene, camera),
                                                       renderer.render(*scene, camera, {.cull = false}));
                QVERIFY2(share <= 0.005,
                         formatted("{} from {},{},{},{},{}: {}", file.fileName().toStdString(), camera.position.x,
                                   camera.position.y, camera.position.z, camera.yaw, camera.pitch, share)
                             .c_str());
            }
        }
        QVERIFY(maps > 0);
    }

private:
    QColor colourAt(const EffectsMap& rooms, glm::dvec3 point, bool fullBright = true) {
        return m_renderer->render(*rooms.scene(), lookingEast, {.fullBright = fullBright})
            .pixelColor(pixelOf(point, lookingEast));
    }
    int texelAt(const EffectsMap& rooms, glm::dvec3 point) { return colourAt(rooms, point).red(); }

    std::unique_ptr<OffscreenRenderer> m_renderer;
};

WADWRIGHT_TEST(MapEffectsTest);

} // namespace wadwright::test

#include "map_effects_test.moc"
