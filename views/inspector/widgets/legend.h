#pragma once

#include <QWidget>

#include <vector>

namespace wadwright {

/// The legend that explains the colours and patterns of the buffer strips.
class Legend final : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent = nullptr);
    /// Chooses between the legend for span states and the legend for the "By kind" colouring.
    void setShowsKinds(bool showsKinds);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Fill { Owner, Reserved, Free, Written, Fault };
    struct Entry {
        QString name;
        Fill fill = Fill::Owner;
        std::uint32_t owner = 0;
    };

    void paintSwatch(QPainter& painter, const QRect& area, const Entry& entry) const;

    std::vector<Entry> m_entries;
};

} // namespace wadwright
