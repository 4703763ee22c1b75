#include "core/mesh/textures.h"

#include "core/mesh/limits.h"
#include "core/mesh/tga.h"

#include <QDir>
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
    const QByteArrayView file(bytes, width);
    const QImage image =
        QByteArrayView(texture.achFormatHint, 3).compare("tga", Qt::CaseInsensitive) == 0 ? decodeTga(file) : QImage();
    return image.isNull() ? QImage::fromData(file) : image;
}

QImage readPicture(const QString& path) {
    QFile file(path);
    const bool isTga = path.endsWith(u".tga", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly);
    const QImage image = isTga ? decodeTga(file.read(std::min<qint64>(file.size(), mesh_limits::fileBytes))) : QImage();
    return image.isNull() ? QImage(path) : image;
}

} // namespace

bool isPictureFile(const QString& path) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats() << "tga";
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

Result<QImage> decodeEmbeddedTexture(const aiTexture& texture) {
    const QImage image = decode(texture);
    if (image.isNull())
        return fail("{}", notAPicture);
    return withinLimit(image);
}

Result<QImage> TextureFiles::find(const QString& folder, const QString& reference) {
    const auto exact = m_scope.resolve(folder, reference);
    if (exact && !load(*exact).isNull())
        return load(*exact);
    QStringList namesakes = m_scope.namesakes(folder, reference);
    namesakes.removeIf([](const QString& path) { return !isPictureFile(path); });
    for (const QString& path : std::as_const(namesakes))
        if (!load(path).isNull())
            return load(path);
    if (exact || !namesakes.isEmpty())
        return fail("{}", notAPicture);
    return fail("was not found");
}

std::optional<QString> TextureFiles::namedAfter(const QFileInfo& model) const {
    QStringList found = model.dir().entryList(QDir::Files);
    found.removeIf([&](const QString& name) {
        return !name.startsWith(model.completeBaseName(), Qt::CaseInsensitive) || !isPictureFile(name);
    });
    return found.size() == 1 && m_scope.resolve(model.path(), found.front()) ? std::optional(found.front())
                                                                             : std::nullopt;
}

QImage TextureFiles::load(const QString& path) {
    if (!m_byPath.contains(path))
        m_byPath.insert(path, withinLimit(readPicture(path)));
    return m_byPath.value(path);
}

} // namespace wadwright
