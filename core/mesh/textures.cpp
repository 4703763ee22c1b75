#include "core/mesh/textures.h"

#include "core/mesh/limits.h"

#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace wadwright {
namespace {

QImage withinLimit(const QImage& image) {
    const QSize size = image.size().boundedTo({mesh_limits::textureSide, mesh_limits::textureSide});
    return size == image.size() ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage decode(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const uchar*>(texture.pcData);
    const auto width = static_cast<int>(texture.mWidth);
    if (texture.mHeight > 0)
        return QImage(bytes, width, static_cast<int>(texture.mHeight), QImage::Format_ARGB32).copy();
    // Without a height it is a picture file of `width` bytes. TGA has no signature, so it needs the hint.
    const QImage image = QImage::fromData(bytes, width);
    return image.isNull() ? QImage::fromData(bytes, width, texture.achFormatHint) : image;
}

} // namespace

Result<QImage> decodeEmbeddedTexture(const aiTexture& texture) {
    const QImage image = decode(texture);
    if (image.isNull())
        return fail("cannot be read as a picture");
    return withinLimit(image);
}

Result<QImage> TextureFiles::find(const QString& folder, const QString& reference) {
    const auto exact = m_scope.resolve(folder, reference);
    if (exact && !load(*exact).isNull())
        return load(*exact);
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    for (const QString& path : m_scope.namesakes(folder, reference))
        if (formats.contains(QFileInfo(path).suffix().toLower().toUtf8()) && !load(path).isNull())
            return load(path);
    if (exact)
        return fail("cannot be read as a picture");
    return fail("was not found");
}

QImage TextureFiles::load(const QString& path) {
    if (!m_byPath.contains(path))
        m_byPath.insert(path, withinLimit(QImage(path)));
    return m_byPath.value(path);
}

} // namespace wadwright
