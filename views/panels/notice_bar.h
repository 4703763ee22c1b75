#pragma once

#include <QFrame>

#include <string>
#include <vector>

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
    void warn(const std::vector<std::string>& warnings);
    /// Puts a warning under the messages on show, unless it is among them.
    void add(const QString& warning);
    /// As `post` and `warn`, but good news clears only the bad news of the same topic.
    void postAbout(const QString& topic, Severity severity, const QStringList& messages);
    void warnAbout(const QString& topic, const std::vector<std::string>& warnings);
    [[nodiscard]] QString text() const;

private:
    QLabel* m_icon;
    QLabel* m_text;
    QString m_topic;
    Severity m_severity = Severity::Warning;
    QStringList m_messages;
};

} // namespace wadwright
