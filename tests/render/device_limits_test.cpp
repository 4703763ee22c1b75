#include "core/scene/camera/start_camera.h"
#include "tests/render/offscreen_renderer.h"
#include "tests/support/registry.h"
#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"

namespace wadwright::test {

class DeviceLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTextureTooLargeForTheDeviceIsRefusedWithItsSize_data() { addApiRows(); }

    void aTextureTooLargeForTheDeviceIsRefusedWithItsSize() {
        QFETCH(const GraphicsApi, api);
        const auto device = unwrap(GraphicsDevice::open(api));
        const int max = device->rhi().resourceLimit(QRhi::TextureSizeMax);
        const auto failureOf = [&](int height) {
            try {
                std::ignore = created(device->rhi().newTexture(QRhiTexture::RGBA8, {1, height}));
            } catch (const GpuFailure& failure) {
                return std::string(failure.what());
            }
            return std::string();
        };
        QCOMPARE(failureOf(max), "");
        QVERIFY(failureOf(max + 1).contains("1 x " + std::to_string(max + 1)));
    }

    void animationsTooLargeForTheDeviceAreReported() {
        const auto device = unwrap(GraphicsDevice::open(GraphicsApi::OpenGl));
        const auto view = unwrap(OffscreenView::make(*device, {64, 48}));
        const auto validScene = sceneOf(DoorMap().builder.map);
        auto project = std::make_shared<Project>(*validScene->project());
        BakedModel oversized = project->models[0];
        oversized.joints.resize(GpuTable(device->rhi()).maxBytes() / sizeof(ModelCatalog::JointRows));
        project->models.add(std::move(oversized), {}, InstanceKind::Skinned);
        const Scene scene(project, validScene->map(), Strategy::Merged);
        VERIFY_ERROR(view->draw(scene, startCameraOf(scene), {}), "the open models' animations take ");
        VERIFY_OK(view->draw(*validScene, startCameraOf(scene), {}));
    }
};

WADWRIGHT_TEST(DeviceLimitsTest);

} // namespace wadwright::test

#include "device_limits_test.moc"
