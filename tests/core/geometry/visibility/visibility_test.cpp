#include "core/geometry/visibility/picking.h"
#include "core/geometry/visibility/visibility.h"
#include "core/scene/camera/start_camera.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

using Sectors = std::vector<std::uint32_t>;
constexpr float aspect = 16.0F / 9;

Visibility seenFrom(const Scene& scene, const Camera& camera) {
    return {scene.map(), scene.level().geometry(), camera, aspect};
}

Sectors sectorsFrom(const Scene& scene, const Camera& camera) {
    return seenFrom(scene, camera).sectors() | std::ranges::to<Sectors>();
}

} // namespace

class VisibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClosedDoorOccludesAndAnOpenOneDoesNot() {
        const DoorMap rooms;
        const auto scene = sceneOf(rooms.builder.map);
        const Camera camera = startCameraOf(*scene);
        const Box3 beyond{{500, 50, 0}, {520, 70, 56}};
        QCOMPARE(sectorsFrom(*scene, camera), Sectors{0});
        QVERIFY(!seenFrom(*scene, camera).maySee(beyond));
        scene->trigger(rooms.doorLine);
        scene->advance(1);
        QCOMPARE(sectorsFrom(*scene, camera), (Sectors{0, 1, 2}));
        QVERIFY(seenFrom(*scene, camera).maySee(beyond));
        QCOMPARE(sectorsFrom(*scene, {camera.position, 180}), Sectors{0});
    }

    void aCornerHidesWhatIsAroundIt() {
        MapBuilder builder;
        builder.box({0, 0}, {512, 64});
        builder.box({512, 0}, {576, 64});
        builder.box({512, 64}, {576, 512});
        builder.box({512, 512}, {576, 576});
        const auto scene = sceneOf(builder.map);
        QCOMPARE(sectorsFrom(*scene, {{32, 32, 41}, 0}), (Sectors{0, 1, 2}));
    }

    void fallsBackOnTheFrustumWhereWallsCannotBeTrusted() {
        DoorMap rooms;
        const auto whole = sceneOf(rooms.builder.map);
        QVERIFY(seenFrom(*whole, {{64, 64, 41}}).usedPortals());
        for (const glm::vec3 position : {glm::vec3(-50, 64, 41), glm::vec3(64, 64, 200), glm::vec3(255.5F, 64, 41)}) {
            QVERIFY(!seenFrom(*whole, {position}).usedPortals());
            QVERIFY(std::ranges::contains(sectorsFrom(*whole, {position}), 2U));
        }
        QVERIFY(sectorsFrom(*whole, {{-50, 64, 41}, 180}).empty());

        rooms.builder.line({0, 0}, {256, 0}).front = {};
        QVERIFY(!seenFrom(*sceneOf(rooms.builder.map), {{64, 64, 41}}).usedPortals());
    }

    void anOverlappingSectorIsVisibleWithoutAPortal() {
        MapBuilder builder;
        builder.box({0, 0}, {512, 512});
        builder.box({200, 200}, {264, 264}, {.floor = 16});
        QVERIFY(std::ranges::contains(sectorsFrom(*sceneOf(builder.map), {{32, 232, 41}}), 1U));
    }

    void everySurfaceHitByARayIsVisible() {
        std::mt19937 random(11);
        std::uniform_real_distribution<float> screen(-1, 1);
        for (const char* map : {"MAP01", "MAP12", "MAP15", "MAP28"}) {
            const auto scene = freedoomScene("freedoom2", map);
            const Level& level = scene->level();
            std::size_t visible = 0;
            constexpr std::size_t views = 60;
            for (std::size_t view = 0; view < views; ++view) {
                const Camera camera = randomCamera(*scene, random);
                const Visibility visibility = seenFrom(*scene, camera);
                visible += visibility.sectors().size();
                for (int sample = 0; sample < 100; ++sample) {
                    const Ray ray = camera.rayThrough({screen(random), screen(random)}, aspect);
                    const auto hit = pickSurface(level.map(), level.geometry(), level.batcher(), ray,
                                                 std::array{Blend::Opaque, Blend::Sky});
                    if (!hit)
                        continue;
                    QVERIFY2(std::ranges::contains(visibility.sectors(), hit->sector.index),
                             hit->surface.text().c_str());
                    const glm::vec3 before = ray.at(hit->distance * 0.99F);
                    QVERIFY(visibility.maySee({before - 1.0F, before + 1.0F}));
                }
            }
            QCOMPARE_LT(visible / views, level.map().sectors.size() / 5);
        }
    }
};

WADWRIGHT_TEST(VisibilityTest);

} // namespace wadwright::test

#include "visibility_test.moc"
