#include "core/batch/strategy_cost.h"
#include "core/scene/camera/start_camera.h"
#include "core/scene/camera/viewpoint.h"
#include "tests/render/offscreen_renderer.h"
#include "tests/support/enemy_models.h"
#include "tests/support/registry.h"

namespace wadwright::test {

class InstancesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void growthUploadsNoPropAndLosesNoMatrix_data() { addApiRows(); }

    void growthUploadsNoPropAndLosesNoMatrix() {
        QFETCH(const GraphicsApi, api);
        const auto scene = unwrap(Scene::open({}, Strategy::Merged));
        const Camera camera = startCameraOf(*scene);
        const ModelId enemy = enemiesOf(*scene).front();
        const ModelId prop = scene->models().modelFor(2035).value();
        QCOMPARE(scene->spawnMany(prop, 100, glm::dvec2(camera.position)), 100U);
        OffscreenRenderer renderer(api, {320, 240});
        renderer.render(*scene, camera);
        const Layout& layout = scene->actors().layout();
        QCOMPARE_LE(layout.matrices().size(), 512U);
        // The enemies spawn behind the camera, so they cost nothing to draw.
        while (layout.matrices().size() <= 512)
            scene->spawn(enemy, glm::dvec2(camera.position - 40.0F * camera.forward()), 0).value();
        const QImage grown = renderer.render(*scene, camera);
        QCOMPARE_LE(renderer.stats().matrixBytes, 64U * layout.segment(InstanceKind::Skinned).count);
        QCOMPARE(differingFraction(grown, OffscreenRenderer(api, {320, 240}).render(*scene, camera)), 0.0);
    }

    void underLegacyMeshesShowOutsideTheLevel_data() { addApiRows(); }

    void underLegacyMeshesShowOutsideTheLevel() {
        QFETCH(const GraphicsApi, api);
        DoorMap rooms;
        rooms.builder.thing(2035, {200, 20});
        rooms.builder.thing(3001, {200, 100});
        OffscreenRenderer renderer(api);
        for (const LayoutKind layout : allLayouts) {
            const auto scene = sceneOf(rooms.builder.map);
            scene->setLayout(layout);
            scene->kill(scene->randomEnemies(1), true);
            // The camera is above the ceiling and looks up, so no part of the level is visible.
            const QImage above = renderer.render(*scene, {{264, -700, 129}, 90, 42});
            QCOMPARE(countPixels(above, voidColour) < qsizetype{640} * 480 - 100, layout == LayoutKind::Legacy);
        }
    }

    void estimatedTextureBindsMatchTheRealOnes() {
        const auto scene = freedoomScene("freedoom2", "MAP01");
        OffscreenRenderer renderer(GraphicsApi::Vulkan, {64, 48});
        for (const Strategy strategy : allStrategies) {
            const StrategyCost cost = estimateCost(strategy, scene->level().batcher());
            scene->level().setStrategy(strategy);
            renderer.render(*scene, startCameraOf(*scene), {.cull = false});
            QCOMPARE(cost.draws, renderer.stats().levelDraws);
            QCOMPARE(cost.textureBinds, renderer.stats().textureBinds);
        }
    }
};

WADWRIGHT_TEST(InstancesTest);

} // namespace wadwright::test

#include "instances_test.moc"
