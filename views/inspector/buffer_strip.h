#pragma once

#include "core/trace/frame.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <deque>
#include <functional>

namespace wadwright {

/// A buffer on a true offset axis. The wheel zooms, a drag pans and a double click shows all. A repaint costs by its
/// pixels, not by the buffer's spans.
class BufferStrip final : public QWidget {
    Q_OBJECT

public:
    using SpanText = std::function<QString(const Span&)>;

    /// A named part of the buffer, bracketed above the strip.
    struct Section {
        Range range;
        QString title;
    };

    /// `nameOf` tells what a span that is not free belongs to.
    explicit BufferStrip(SpanText nameOf, QWidget* parent = nullptr);

    /// The frame's writes flash and fade.
    void setFrame(const BufferFrame& frame);
    void setSections(std::vector<Section> sections);
    /// Outlines a range; an empty one for none.
    void setMarked(Range range);

    /// Where an element is drawn.
    [[nodiscard]] QRectF rectOf(Range range) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Flash {
        qint64 time = 0;
        std::vector<Range> ranges;
    };

    /// Over a run of spans, `span` is a reserved one of their owner, whose name is the owner's alone.
    struct Label {
        QRectF area;
        Span span;
    };

    [[nodiscard]] QRectF bar() const;
    [[nodiscard]] double shown() const;
    [[nodiscard]] double elementAt(double x) const;
    [[nodiscard]] const Span* spanAt(double x) const;
    void scrollTo(double first);
    void fade();
    void paintSpans(QPainter& painter) const;
    void paintLabels(QPainter& painter, std::span<const Label> labels) const;
    void paintFlashes(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;
    void paintSections(QPainter& painter) const;

    SpanText m_nameOf;
    std::shared_ptr<const BufferDescription> m_description = std::make_shared<BufferDescription>();
    std::vector<Section> m_sections;
    Range m_marked;
    double m_zoom = 1;
    double m_first = 0;   ///< The element at the left edge.
    double m_grabbed = 0; ///< The element under the pointer during a drag.
    std::deque<Flash> m_flashes;
    QElapsedTimer m_clock;
    QTimer m_fadeTimer;
};

} // namespace wadwright
