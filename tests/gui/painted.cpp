#include "tests/gui/painted.h"

#include <QPaintEngine>
#include <QWidget>

#include <span>

namespace wadwright::test {
namespace {

/// An image whose paint engine takes notes and draws nothing.
class PaintRecorder final : public QImage, QPaintEngine {
public:
    explicit PaintRecorder(QSize size) : QImage(size, Format_Mono), QPaintEngine(AllFeatures) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }
    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }

    Painted painted;

private:
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawRects(const QRectF* areas, int count) override {
        const QPen& pen = painter()->pen();
        for (const QRectF& area : std::span(areas, static_cast<std::size_t>(count)))
            painted.rectangles.push_back({area, pen.style() == Qt::NoPen ? painter()->brush().color() : pen.color()});
    }
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override { painted.texts << item.text(); }

    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void updateState(const QPaintEngineState& /*state*/) override {}
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }

    QPaintEngine* m_engine = this;
};

} // namespace

Painted paintedBy(QWidget& widget) {
    PaintRecorder recorder(widget.size());
    widget.render(&recorder, {}, {}, {});
    return recorder.painted;
}

} // namespace wadwright::test
