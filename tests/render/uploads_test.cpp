#include "core/scene/camera/start_camera.h"
#include "tests/render/offscreen_renderer.h"
#include "tests/support/enemy_models.h"
#include "tests/support/registry.h"

namespace wadwright::test {

class UploadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMovingDoorUploadsAFewVerticesAndNoIndex_data() { addApiRows(); }

    void aMovingDoorUploadsAFewVerticesAndNoIndex() {
        QFETCH(const GraphicsApi, api);
        DoorMap rooms;
        for (int room = 0; room < 40; ++room)
            rooms.builder.box({528 + 64 * room, 0}, {592 + 64 * room, 128}, {.floor = 1.0 * room});
        OffscreenRenderer renderer(api);
        for (const Strategy strategy : allStrategies) {
            const auto scene = sceneOf(rooms.builder.map, strategy);
            const Camera camera = startCameraOf(*scene);
            const QImage shut = renderer.render(*scene, camera);
            QCOMPARE(renderer.stats().vertexBytes, scene->level().batcher().vertices().buffer().view().bytes.size());
            renderer.render(*scene, camera);
            QCOMPARE(renderer.stats().vertexBytes + renderer.stats().indexBytes + renderer.stats().matrixBytes, 0U);

            scene->trigger(rooms.doorLine);
            scene->advance(30);
            const QImage open = renderer.render(*scene, camera);
            QCOMPARE(renderer.stats().indexBytes, 0U);
            // Five quads are uploaded, and at most one more between each two of them.
            QCOMPARE_GE(renderer.stats().vertexBytes, sizeof(LevelVertex) * 5 * 4);
            QCOMPARE_LE(renderer.stats().vertexBytes, sizeof(LevelVertex) * 9 * 4);
            QCOMPARE_GT(differingFraction(shut, open), 0.01);
            QCOMPARE(differingFraction(open, OffscreenRenderer(api).render(*scene, camera)), 0.0);
        }
    }

    void animationScrollingAndLightUploadNoVertex_data() { addApiRows(); }

    void animationScrollingAndLightUploadNoVertex() {
        QFETCH(const GraphicsApi, api);
        MapBuilder builder;
        builder.box({0, 0}, {256, 128}, {.floorTexture = "NUKAGE1", .wallTexture = "COLUMNS"});
        builder.line({256, 0}, {256, 128}).special = 48;
        const Camera camera{{40, 64, 41}, 0};
        OffscreenRenderer renderer(api);
        for (const Strategy strategy : {Strategy::Texture, Strategy::Merged}) {
            const auto scene = sceneOf(builder.map, strategy);
            renderer.render(*scene, camera);
            scene->advance(17);
            const QImage picture = renderer.render(*scene, camera);
            QCOMPARE(renderer.stats().vertexBytes + renderer.stats().indexBytes, 0U);
            QCOMPARE(picture.pixelColor(pixelOf({200, 64, 0}, camera)).red(), firstNukageIndex + 2);
            QCOMPARE(picture.pixelColor(pixelOf({256, 117.5, 41}, camera)).red(), 10 + 17);
        }

        builder.map.sectors[{0}].special = 3;
        const auto strobing = sceneOf(builder.map);
        int darkest = 255;
        for (int tic = 0; tic < 10; ++tic) {
            strobing->advance(1);
            darkest =
                std::min(darkest, renderer.render(*strobing, camera).pixelColor(pixelOf({200, 64, 128}, camera)).red());
            QVERIFY(tic == 0 || renderer.stats().vertexBytes == 0);
        }
        QCOMPARE_LT(darkest, ceilingIndex / 4);
    }

    void correctLayoutsDrawTheSameAndLegacyDiffers_data() { addApiRows(); }

    void correctLayoutsDrawTheSameAndLegacyDiffers() {
        QFETCH(const GraphicsApi, api);
        OffscreenRenderer renderer(api);
        const auto pictures = [&](LayoutKind layout) {
            const auto scene = unwrap(Scene::open({}, Strategy::Merged));
            scene->setLayout(layout);
            const QImage before = renderer.render(*scene, startCameraOf(*scene));
            scene->kill(scene->randomEnemies(6), true);
            return std::pair(before, renderer.render(*scene, startCameraOf(*scene)));
        };
        const auto [before, after] = pictures(LayoutKind::Pooled);
        for (const LayoutKind layout : {LayoutKind::Legacy, LayoutKind::Concat, LayoutKind::Manager}) {
            const auto [first, second] = pictures(layout);
            QCOMPARE_LE(differingFraction(first, before), 0.0001);
            QCOMPARE(differingFraction(second, after) > 0.002, layout == LayoutKind::Legacy);
        }
    }

    void aNewClipFadesInOverTheOld() {
        const auto scene = sceneOf(DoorMap().builder.map);
        const Handle enemy = scene->spawn(enemiesOf(*scene)[0], {140, 64}, 180).value();
        OffscreenRenderer renderer(GraphicsApi::OpenGl);
        scene->advance(15);
        const QImage idle = renderer.render(*scene, startCameraOf(*scene));
        scene->kill({&enemy, 1}, false);
        QCOMPARE(differingFraction(renderer.render(*scene, startCameraOf(*scene)), idle), 0.0);
        scene->advance(10);
        QCOMPARE_GT(differingFraction(renderer.render(*scene, startCameraOf(*scene)), idle), 0.01);
    }

    void enemiesAreInstancedAndUploadOneSlot_data() { addApiRows(); }

    void enemiesAreInstancedAndUploadOneSlot() {
        QFETCH(const GraphicsApi, api);
        const auto scene = sceneOf(DoorMap().builder.map);
        const Camera camera = startCameraOf(*scene);
        const ModelId model = enemiesOf(*scene)[0];
        OffscreenRenderer renderer(api);
        const QImage empty = renderer.render(*scene, camera);
        // Enough enemies are spawned behind the door to fill several rows of the matrix texture.
        std::vector<Handle> enemies{scene->spawn(model, {200, 100}, 180).value()};
        for (int i = 0; i < 700; ++i)
            enemies.push_back(scene->spawn(model, {500, 64}, 0).value());
        const QImage one = renderer.render(*scene, camera);
        const QPoint left = pixelOf({200, 100, 34}, camera);
        const QPoint right = pixelOf({200, 28, 34}, camera);
        QVERIFY(one.pixel(left) != empty.pixel(left) && one.pixel(right) == empty.pixel(right));

        QVERIFY(scene->spawn(model, {200, 28}, 180));
        QVERIFY(renderer.render(*scene, camera).pixel(right) != empty.pixel(right));
        QCOMPARE(renderer.stats().matrixBytes, sizeof(glm::mat4));
        QCOMPARE(renderer.stats().thingDraws, 1U);

        QCOMPARE(scene->kill({&enemies[0], 1}, true), 1U);
        const QImage after = renderer.render(*scene, camera);
        QCOMPARE(renderer.stats().matrixBytes, sizeof(glm::mat4));
        QVERIFY(after.pixel(left) == empty.pixel(left) && after.pixel(right) != empty.pixel(right));

        scene->advance(12);
        QCOMPARE_GT(differingFraction(renderer.render(*scene, camera), after), 0.0005);
        QCOMPARE(renderer.stats().matrixBytes, 0U);
    }
};

WADWRIGHT_TEST(UploadsTest);

} // namespace wadwright::test

#include "uploads_test.moc"
