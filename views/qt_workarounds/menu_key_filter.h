#pragma once

#include <QKeyEvent>
#include <QObject>

namespace wadwright {

/// While the menu bar has the keyboard focus, Qt 6.11 activates the shortcuts of every view's actions that appear in
/// its menus. This filter stops them from swallowing the menu's mnemonics and arrow keys.
class MenuKeyFilter final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            !(receiver->inherits("QMenu") || receiver->inherits("QMenuBar")) ||
            static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace wadwright
