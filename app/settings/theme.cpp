#include "app/settings/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QToolTip>
#include <QTreeView>

namespace wadwright {
namespace {

/// Adjusts the Fusion style. For example, Fusion outlines a check box in a darker shade of the window colour, which is
/// invisible in a dark theme.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    /// A floating dock needs a wide frame, because it has no other edge to see or to resize it by.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_DockWidgetFrameWidth ? 4 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Dialog buttons get no icons, because the style's own icons are black in every palette.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
        case SP_ArrowBack: return themedIcon("left");
        case SP_ArrowForward: return themedIcon("right");
        case SP_FileDialogToParent: return themedIcon("up");
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    using QProxyStyle::polish;
    /// Widens the columns of Qt's own file dialog, which would truncate sizes and dates.
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        const auto* files = qobject_cast<QFileDialog*>(widget) ? widget->findChild<QTreeView*>("treeView") : nullptr;
        if (!files)
            return;
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        widget->setMinimumWidth(48 * widget->fontMetrics().height());
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // In a dark palette, the style's own mark for a checked button is hard to see.
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QColor tint = option->palette.color(QPalette::Highlight);
            tint.setAlpha(110);
            painter->fillRect(option->rect.adjusted(2, 2, -2, -2), tint);
        }
        if (element != PE_IndicatorCheckBox && element != PE_FrameDockWidget)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

struct Colours {
    QRgb button, window, base, alternate, mid, text, dim, bright, highlight, link;
};
constexpr Colours dark{0x323843, 0x252932, 0x191c22, 0x1e2229, 0x3a414e,
                       0xdde2ea, 0x929bab, 0xffffff, 0x2f6094, 0x7db8f5};
constexpr Colours light{0xf1f3f6, 0xe7eaef, 0xffffff, 0xf4f6f9, 0xc5cbd5,
                        0x1f242c, 0x5d6675, 0x000000, 0x2f6fb5, 0x1c5fa8};

void setColours(const Colours& colours) {
    QPalette palette{QColor(colours.button), QColor(colours.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.dim);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::ToolTipBase, colours.button);
    palette.setColor(QPalette::PlaceholderText, colours.dim);
    palette.setColor(QPalette::Mid, colours.mid);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::BrightText, colours.bright);
    palette.setColor(QPalette::Link, colours.link);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void applyTheme(Theme theme) {
    if (!dynamic_cast<EditorStyle*>(QApplication::style())) {
        QApplication::setStyle(new EditorStyle);
        QApplication::setWindowIcon(QIcon(":/icons/wadwright.svg"));
    }
    const QStyleHints* hints = QGuiApplication::styleHints();
    const auto applyColourScheme = [theme](Qt::ColorScheme system) {
        const bool isLight = theme == Theme::System ? system == Qt::ColorScheme::Light : theme == Theme::Light;
        setColours(isLight ? light : dark);
    };
    hints->disconnect(QApplication::style());
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, QApplication::style(), applyColourScheme);
    applyColourScheme(hints->colorScheme());
}

} // namespace wadwright
