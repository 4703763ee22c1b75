#pragma once

#include <QList>
#include <QString>

class QAction;
class QFont;
class QLabel;
class QToolButton;

namespace wadwright {

[[nodiscard]] QFont smallFont(QFont font);
/// Creates a label that never interprets its text as HTML, for text that comes from files.
[[nodiscard]] QLabel* plainLabel(const QString& id);
[[nodiscard]] QToolButton* toolButton(const QString& id, const QString& text, const QString& tooltip);
[[nodiscard]] QToolButton* toolButton(QAction* action);
/// Creates a button that opens a menu. A null action adds a separator.
[[nodiscard]] QToolButton* menuButton(const QString& id, const QString& text, const QList<QAction*>& actions);

} // namespace wadwright
