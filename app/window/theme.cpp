#include "app/window/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace wadwright {
namespace {

/// Fusion outlines a check box in a darker shade of the window's colour, which a dark window hides.
class DarkFusion final : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme() {
    QApplication::setStyle(new DarkFusion);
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
