#include "core/mesh/textures.h"

#include "core/mesh/limits.h"
#include "core/mesh/tga.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <algorithm>
#include <mutex>

namespace wadwright {
namespace {

QImage withinLimit(QImage image) {
    const QSize size = image.size().boundedTo({mesh_limits::textureSide, mesh_limits::textureSide});
    if (size == image.size())
        return image;
    // Scaling would make a second copy in this format.
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Result<QImage> readWith(QImageReader& reader) {
    // Qt's own limit, which is one for the whole program, refuses anything larger than 8,192 square.
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, int{mesh_limits::unpackedTextureBytes >> 20});
    const QSize size = reader.size();
    const int pixelBytes = std::max(4, QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8);
    if (std::int64_t{size.width()} * size.height() > mesh_limits::unpackedTextureBytes / pixelBytes)
        return fail("is {} x {}, which unpacks to more than {} MiB", size.width(), size.height(),
                    mesh_limits::unpackedTextureBytes >> 20);
    QImage image = withinLimit(reader.read());
    if (image.isNull())
        return fail("{}", notAPicture);
    return image;
}

Result<QImage> readPicture(const QString& path) {
    QFile file(path);
    const bool isTga = path.endsWith(u".tga", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly);
    QImage image = isTga ? decodeTga(file.read(std::min<qint64>(file.size(), mesh_limits::fileBytes))) : QImage();
    if (!image.isNull())
        return withinLimit(std::move(image));
    QImageReader reader(path);
    return readWith(reader);
}

} // namespace

bool isPictureFile(const QString& path) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats() << "tga";
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

Result<QImage> decodeEmbeddedTexture(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const uchar*>(texture.pcData);
    const auto width = static_cast<int>(texture.mWidth);
    if (texture.mHeight > 0)
        return withinLimit(QImage(bytes, width, static_cast<int>(texture.mHeight), QImage::Format_ARGB32).copy());
    // Without a height it is a picture file of `width` bytes. TGA has no signature, so it needs the hint.
    QByteArray file = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), width);
    if (QByteArrayView(texture.achFormatHint, 3).compare("tga", Qt::CaseInsensitive) == 0)
        if (QImage image = decodeTga(file); !image.isNull())
            return withinLimit(std::move(image));
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    return readWith(reader);
}

Result<QImage> TextureFiles::find(const QString& folder, const QString& reference) {
    const auto exact = m_scope.resolve(folder, reference);
    if (exact && load(*exact))
        return load(*exact);
    QStringList namesakes = m_scope.namesakes(folder, reference);
    namesakes.removeIf([](const QString& path) { return !isPictureFile(path); });
    for (const QString& path : std::as_const(namesakes))
        if (load(path))
            return load(path);
    if (exact || !namesakes.isEmpty())
        return load(exact ? *exact : namesakes.front());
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

Result<QImage> TextureFiles::load(const QString& path) {
    if (!m_byPath.contains(path))
        m_byPath.insert(path, readPicture(path));
    return m_byPath.value(path);
}

} // namespace wadwright
