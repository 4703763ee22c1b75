#pragma once

#include <QWidget>

namespace wadwright {

/// A child widget that draws text over the 2D view. It is transparent to the mouse, and is hidden while it has no text.
class Map2dLabels final : public QWidget {
    Q_OBJECT

public:
    struct Label {
        QPointF at;
        QPointF side; ///< The direction in which the text is offset from the point.
        QString text;

        friend bool operator==(const Label&, const Label&) = default;
    };

    explicit Map2dLabels(QWidget* view);

    /// `notice` is drawn in the upper half of the view, so that it does not cover the camera marker in an empty map.
    void present(const QList<Label>& labels, const QString& notice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Label> m_labels;
    QString m_notice;
};

} // namespace wadwright
