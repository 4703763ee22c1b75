// Tests that redrawing only the changed region of the 2D view gives the same picture as redrawing all of it.

#include "tests/render/offscreen_renderer.h"
#include "tests/render/open_map2d.h"
#include "tests/support/random_editor.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Draws the 2D view into a texture, through its own cache.
class OffscreenMap2d {
public:
    OffscreenMap2d(QRhi& rhi, double pixelRatio)
        : m_rhi(rhi), m_pixelRatio(pixelRatio),
          m_colour(created(rhi.newTexture(QRhiTexture::RGBA8, OpenMap2d::viewSize * pixelRatio, 1,
                                          QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource))),
          m_target(rhi.newTextureRenderTarget({QRhiColorAttachment(m_colour.get())})),
          m_pass(createRenderTarget(*m_target)), m_cache(rhi, m_pass.get(), voidColour) {}

    QImage render(const Map2dFrame& frame, const Map2dCamera& camera) {
        QRhiCommandBuffer* commands = nullptr;
        if (m_rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
            throw GpuFailure("could not begin a frame");
        redrawnPixels = m_cache.render(*commands, *m_target, frame, camera, m_pixelRatio);
        QRhiReadbackResult read;
        QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
        batch->readBackTexture({m_colour.get()}, &read);
        commands->resourceUpdate(batch);
        m_rhi.endOffscreenFrame();
        return QImage(reinterpret_cast<const uchar*>(read.data.constData()), read.pixelSize.width(),
                      read.pixelSize.height(), QImage::Format_RGBX8888)
            .convertToFormat(QImage::Format_RGB32);
    }

    int redrawnPixels = 0;

private:
    QRhi& m_rhi;
    double m_pixelRatio;
    std::unique_ptr<QRhiTexture> m_colour;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    Map2dCache m_cache;
};

} // namespace

class Map2dCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPartialRedrawEqualsAFullOne_data() { addApiRows(); }

    void aPartialRedrawEqualsAFullOne() {
        QFETCH(const GraphicsApi, api);
        const auto device = unwrap(GraphicsDevice::open(api));
        for (const double pixelRatio : {1.0, 1.5}) {
            OpenMap2d open(freedoomScene("freedoom2", "MAP01"));
            open.editor.setMode(pixelRatio == 1 ? EditMode::Vertices : EditMode::Lines);
            open.editor.setSettings({.fill = SectorFill::Floors, .showsAllArrows = true});
            open.camera = {open.session.scene()->level().geometry().bounds().centre(), 0.375};
            // Both views pan first, so that their caches have a margin.
            const auto pan = [&](OffscreenMap2d& view) {
                view.render(open.frame(), {open.camera.centre + 64.0, open.camera.scale});
                return view.render(open.frame(), open.camera);
            };
            OffscreenMap2d view(device->rhi(), pixelRatio);
            const QImage first = pan(view);

            const VertexId vertex = open.document().index().nearestVertex(open.camera.centre + 200.0).value();
            VERIFY_OK(transformSelection(open.document(), {.vertices = {vertex}}, Transform::move({16, 8})));
            QVERIFY(view.render(open.frame(), open.camera) != first);
            QCOMPARE_GT(view.redrawnPixels, 0);
            QCOMPARE_LT(view.redrawnPixels, first.width() * first.height() / 4);
            view.render(open.frame(), open.camera);
            QCOMPARE(view.redrawnPixels, 0);

            RandomEditor randomEditor(open.document(), 1, 128);
            for (int round = 0; round < 4; ++round) {
                QImage followed;
                for (int step = 0; step < 8; ++step) {
                    std::ignore = randomEditor.edit();
                    followed = view.render(open.frame(), open.camera);
                }
                OffscreenMap2d fresh(device->rhi(), pixelRatio);
                QCOMPARE(differingFraction(followed, pan(fresh)), 0.0);
            }
        }
    }
};

WADWRIGHT_TEST(Map2dCacheTest);

} // namespace wadwright::test

#include "map2d_cache_test.moc"
