#pragma once

#include <QFrame>

class QLabel;

namespace wadwright {

/// A message above the views that stays until it is closed or replaced, and never blocks. Its text is plain.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    enum class Severity { Warning, Error };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Hides the bar if there are no messages. Beyond the first few, they are in its tooltip.
    void post(Severity severity, const QStringList& messages);
    [[nodiscard]] QString text() const;

private:
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace wadwright
