#pragma once

#include <QWidget>

namespace wadwright {

/// Text over the 2D view, whose child it is. It lets the pointer through, and is hidden while it has nothing to say.
class PlanLabels final : public QWidget {
    Q_OBJECT

public:
    struct Label {
        QPointF at;
        QPointF side; ///< The direction in which it stands off from the point.
        QString text;

        friend bool operator==(const Label&, const Label&) = default;
    };

    explicit PlanLabels(QWidget* view);

    /// `notice` goes in the upper half of the view, clear of the camera's mark in an empty map.
    void present(const QList<Label>& labels, const QString& notice);
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] const QString& notice() const { return m_notice; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Label> m_labels;
    QString m_notice;
};

} // namespace wadwright
