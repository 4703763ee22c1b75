#include "core/geometry/visibility/visibility.h"
#include "core/scene/camera/start_camera.h"
#include "tests/render/offscreen_renderer.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

constexpr QSize size{480, 270};

} // namespace

class ImageConsistencyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strategiesCullingAndBackEndsAgree_data() {
        QTest::addColumn<QString>("iwad");
        QTest::addColumn<QString>("map");
        for (const char* map : {"MAP01", "MAP12", "MAP29"})
            QTest::newRow(map) << "freedoom2" << map;
        QTest::newRow("E2M7") << "freedoom1" << "E2M7";
    }

    void strategiesCullingAndBackEndsAgree() {
        QFETCH(const QString, iwad);
        QFETCH(const QString, map);
        const auto scene = freedoomScene(iwad, map.toStdString());
        scene->advance(20);
        std::mt19937 random(2);
        const Camera start = startCameraOf(*scene);
        const std::array cameras{start, randomCamera(*scene, random),
                                 Camera{start.position + glm::vec3(-300, 0, 900), 20, -50}};
        std::vector<QImage> expected;
        for (const GraphicsApi api : bothApis) {
            OffscreenRenderer renderer(api, size);
            for (const Strategy strategy : allStrategies) {
                scene->level().setStrategy(strategy);
                for (std::size_t view = 0; view < 2 * cameras.size(); ++view) {
                    const QImage picture =
                        renderer.render(*scene, cameras[view / 2], {.cull = view % 2 == 1, .things = false});
                    if (expected.size() == view / 2)
                        expected.push_back(picture);
                    QCOMPARE_LE(differingFraction(picture, expected[view / 2]), 0.005);
                    if (view == 0)
                        QCOMPARE(std::size_t{renderer.stats().levelDraws}, scene->level().batcher().batches().size());
                }
            }
        }
        QCOMPARE_GT(differingFraction(expected[0], expected[1]), 0.2);
    }

    void cullingChangesNothingAndThereAreNoCracks_data() {
        QTest::addColumn<QString>("iwad");
        QTest::addColumn<QString>("map");
        for (const char* map : {"MAP02", "MAP07", "MAP13", "MAP19"})
            QTest::newRow(map) << "freedoom2" << map;
        for (const char* map : {"E1M1", "E3M6"})
            QTest::newRow(map) << "freedoom1" << map;
    }

    void cullingChangesNothingAndThereAreNoCracks() {
        QFETCH(const QString, iwad);
        QFETCH(const QString, map);
        const auto scene = freedoomScene(iwad, map.toStdString());
        OffscreenRenderer renderer(GraphicsApi::OpenGl, size);
        std::mt19937 random(3);
        qsizetype cracks = 0;
        for (int view = 0; view < 20; ++view) {
            Camera camera = randomCamera(*scene, random);
            while (!Visibility(scene->map(), scene->level().geometry(), camera, 2).usedPortals())
                camera = randomCamera(*scene, random);
            const QImage whole = renderer.render(*scene, camera, {.cull = false});
            const std::uint64_t allTriangles = renderer.stats().triangles;
            const QImage culled = renderer.render(*scene, camera);
            // Where two surfaces meet, the draw order may decide a pixel.
            QCOMPARE_LE(differingFraction(whole, culled), 0.0005);
            QCOMPARE_LT(renderer.stats().triangles, allTriangles);
            cracks += countPixels(culled, voidColour);
        }
        QCOMPARE(cracks, 0);
    }

    void thingsLookTheSameOnBothBackEnds() {
        const auto scene = unwrap(Scene::open({}, Strategy::Merged));
        OffscreenRenderer opengl(GraphicsApi::OpenGl, size);
        const QImage picture = opengl.render(*scene, startCameraOf(*scene));
        QCOMPARE_LE(differingFraction(
                        picture, OffscreenRenderer(GraphicsApi::Vulkan, size).render(*scene, startCameraOf(*scene))),
                    0.005);
        QCOMPARE_GT(differingFraction(picture, opengl.render(*scene, startCameraOf(*scene), {.things = false})), 0.03);
    }
};

WADWRIGHT_TEST(ImageConsistencyTest);

} // namespace wadwright::test

#include "image_consistency_test.moc"
