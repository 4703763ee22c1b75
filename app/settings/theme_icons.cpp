#include "app/settings/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace wadwright {
namespace {

/// The SVG files use this colour as a placeholder for the text colour.
constexpr QByteArrayView textColourPlaceholder = "#d5dae3";

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override {
        const bool isDisabled = mode == QIcon::Disabled;
        const QString colour = QGuiApplication::palette().color(QPalette::ButtonText).name();
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(m_path, colour).arg(size.width()).arg(scale).arg(int{isDisabled});
        QPixmap picture;
        QFile file(m_path);
        if (size.isEmpty() || QPixmapCache::find(key, &picture) || !file.open(QIODevice::ReadOnly))
            return picture;
        picture = QPixmap(size * scale);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(isDisabled ? 0.4 : 1);
        QSvgRenderer(file.readAll().replace(textColourPlaceholder, colour.toLatin1())).render(&painter);
        painter.end();
        picture.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_path;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIcon(":/icons/" + name + ".svg"));
}

} // namespace wadwright
