#pragma once

#include <QWidget>

namespace wadwright {

/// What a strip's fills mean.
class Legend final : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent = nullptr);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_names{tr("live"), tr("reserved"), tr("free"), tr("written"), tr("fault")};
};

} // namespace wadwright
