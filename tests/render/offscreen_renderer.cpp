#include "tests/render/offscreen_renderer.h"

#include <QTest>

namespace wadwright::test {
namespace {

std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()), static_cast<std::size_t>(picture.sizeInBytes() / 4)};
}

} // namespace

OffscreenRenderer::OffscreenRenderer(GraphicsApi api, QSize size)
    : m_device(unwrap(GraphicsDevice::open(api))), m_view(unwrap(OffscreenView::make(*m_device, size))) {}

QImage OffscreenRenderer::render(const Scene& scene, const Camera& camera, const ViewOptions& options,
                                 const InspectorState& inspectorState) {
    m_stats = unwrap(m_view->draw(scene, camera, options, inspectorState));
    return unwrap(m_view->picture());
}

void addApiRows() {
    QTest::addColumn<GraphicsApi>("api");
    for (const GraphicsApi api : bothApis)
        QTest::newRow(qPrintable(nameOf(api))) << api;
}

QPoint pixelOf(glm::dvec3 point, const Camera& camera) {
    const glm::dvec3 offset = point - glm::dvec3(camera.position);
    const double yaw = glm::radians(double{camera.yaw});
    const double depth = offset.x * std::cos(yaw) + offset.y * std::sin(yaw);
    const double right = offset.x * std::sin(yaw) - offset.y * std::cos(yaw);
    return {static_cast<int>(320 + 320 * right / depth), static_cast<int>(240 - 384 * offset.z / depth)};
}

double differingFraction(const QImage& a, const QImage& b) {
    const auto first = pixelsOf(a);
    const QRgb* other = pixelsOf(b).data();
    int differing = 0;
    for (const QRgb pixel : first) {
        if (const QRgb next = *other++; next != pixel)
            differing += std::max({std::abs(qRed(pixel) - qRed(next)), std::abs(qGreen(pixel) - qGreen(next)),
                                   std::abs(qBlue(pixel) - qBlue(next))}) > 8
                             ? 1
                             : 0;
    }
    return differing / static_cast<double>(first.size());
}

qsizetype countPixels(const QImage& picture, QColor colour) {
    return std::ranges::count(pixelsOf(picture), colour.rgb());
}

} // namespace wadwright::test
