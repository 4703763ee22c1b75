#include "core/mesh/import/texture_files.h"

#include "core/mesh/import/tga.h"
#include "core/mesh/limits.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <algorithm>
#include <mutex>

namespace wadwright {
namespace {

QImage scaledToLimit(QImage image) {
    const QSize size = image.size().boundedTo({mesh_limits::textureSide, mesh_limits::textureSide});
    if (size == image.size())
        return image;
    // Converting in place saves memory, since scaling would otherwise make a second copy in this format.
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Result<QImage> readWith(QImageReader& reader) {
    // Qt's default allocation limit, which is global to the process, rejects images larger than 8,192 x 8,192.
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, int{mesh_limits::unpackedTextureBytes >> 20});
    const QSize size = reader.size();
    const int pixelBytes = std::max(4, QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8);
    if (std::int64_t{size.width()} * size.height() > mesh_limits::unpackedTextureBytes / pixelBytes)
        return fail("is {} x {}, which unpacks to more than {} MiB", size.width(), size.height(),
                    mesh_limits::unpackedTextureBytes >> 20);
    QImage image = scaledToLimit(reader.read());
    if (image.isNull())
        return fail("{}", unreadableImageMessage);
    return image;
}

Result<QImage> readImageFile(const QString& path) {
    QFile file(path);
    const bool isTga = path.endsWith(u".tga", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly);
    QImage image = isTga ? decodeTga(file.read(std::min<qint64>(file.size(), mesh_limits::fileBytes))) : QImage();
    if (!image.isNull())
        return scaledToLimit(std::move(image));
    QImageReader reader(path);
    return readWith(reader);
}

} // namespace

bool isImageFile(const QString& path) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats() << "tga";
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

Result<QImage> decodeEmbeddedTexture(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const uchar*>(texture.pcData);
    const auto width = static_cast<int>(texture.mWidth);
    if (texture.mHeight > 0)
        return scaledToLimit(QImage(bytes, width, static_cast<int>(texture.mHeight), QImage::Format_ARGB32).copy());
    // A height of 0 means that the data is an image file of `width` bytes. TGA has no signature, so it is recognised by
    // the format hint.
    QByteArray file = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), width);
    if (QByteArrayView(texture.achFormatHint, 3).compare("tga", Qt::CaseInsensitive) == 0)
        if (QImage image = decodeTga(file); !image.isNull())
            return scaledToLimit(std::move(image));
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    return readWith(reader);
}

Result<QImage> TextureFiles::find(const QString& folder, const QString& reference) {
    const auto exact = m_scope.resolve(folder, reference);
    if (exact && load(*exact))
        return load(*exact);
    QStringList candidates = m_scope.findByFileName(folder, reference);
    candidates.removeIf([](const QString& path) { return !isImageFile(path); });
    for (const QString& path : std::as_const(candidates))
        if (load(path))
            return load(path);
    if (exact || !candidates.isEmpty())
        return load(exact ? *exact : candidates.front());
    return fail("was not found");
}

std::optional<QString> TextureFiles::findImageNamedAfter(const QFileInfo& model) const {
    QStringList found = model.dir().entryList(QDir::Files);
    found.removeIf([&](const QString& name) {
        return !name.startsWith(model.completeBaseName(), Qt::CaseInsensitive) || !isImageFile(name);
    });
    return found.size() == 1 && m_scope.resolve(model.path(), found.front()) ? std::optional(found.front())
                                                                             : std::nullopt;
}

Result<QImage> TextureFiles::load(const QString& path) {
    if (!m_byPath.contains(path))
        m_byPath.insert(path, readImageFile(path));
    return m_byPath.value(path);
}

} // namespace wadwright
