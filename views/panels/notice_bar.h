#pragma once

#include <QFrame>

#include <string>
#include <vector>

class QLabel;
class QToolButton;

namespace wadwright {

/// Shows messages above the views until they are closed or replaced, without blocking. Its text is never interpreted as
/// HTML.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    enum class Severity { Warning, Error };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the messages, and hides the bar if there are none. Those after the first two appear only in the
    /// tooltip.
    void post(Severity severity, const QStringList& messages);
    void warn(const std::vector<std::string>& warnings);
    /// Adds a warning below the displayed messages, unless it is already among them.
    void add(const QString& warning);
    /// Works like `post`, but an empty list clears the bar only if it shows messages of the same topic.
    void postAbout(const QString& topic, Severity severity, const QStringList& messages);
    /// Calls `postAbout` with the severity Warning.
    void warnAbout(const QString& topic, const std::vector<std::string>& warnings);

private:
    QLabel* m_icon;
    QLabel* m_text;
    QToolButton* m_showAll;
    QString m_topic;
    Severity m_severity = Severity::Warning;
    QStringList m_messages;
};

} // namespace wadwright
