#include "app/window/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QToolTip>

namespace wadwright {

void applyTheme() {
    QApplication::setStyle("Fusion");
    const QColor text(0xdde2ea);
    const QColor dim(0x929bab);
    QPalette palette(QColor(0x323843), QColor(0x252932));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dim);
    }
    palette.setColor(QPalette::Base, QColor(0x191c22));
    palette.setColor(QPalette::AlternateBase, QColor(0x1e2229));
    palette.setColor(QPalette::ToolTipBase, QColor(0x323843));
    palette.setColor(QPalette::PlaceholderText, dim);
    palette.setColor(QPalette::Mid, QColor(0x3a414e));
    palette.setColor(QPalette::Highlight, QColor(0x2f6094));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::BrightText, Qt::white);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/wadwright.svg"));
}

} // namespace wadwright
