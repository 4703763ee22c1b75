#include "views/panels/text_formatting.h"

#include <QAction>
#include <QApplication>
#include <QLocale>
#include <QWidget>

namespace wadwright {

QString sentence(const std::string& text) {
    const QString words = QString::fromStdString(text);
    return words.left(1).toUpper() + words.mid(1) + '.';
}

QString countText(std::uint64_t count) {
    QLocale locale;
    locale.setNumberOptions({});
    return locale.toString(qulonglong{count});
}

QString bytesText(std::uint64_t bytes) {
    return bytes < 1024 ? QString("%1 B").arg(bytes) : QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString plainTooltip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString literalInMenu(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString shortcutText(const QString& actionId) {
    for (const QWidget* window : QApplication::topLevelWidgets())
        if (const auto* action = window->findChild<QAction*>(actionId); action && !action->shortcut().isEmpty())
            return action->shortcut().toString(QKeySequence::NativeText);
    return QObject::tr("(no key)");
}

} // namespace wadwright
