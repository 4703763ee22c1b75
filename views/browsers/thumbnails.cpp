#include "views/browsers/thumbnails.h"

#include "core/base/guarded.h"

namespace wadwright {
namespace {

constexpr int maxCached = 2000;
/// This is more than a large window shows. Older requests, for tiles that were scrolled past, are dropped.
constexpr std::size_t maxPending = 400;
constexpr std::size_t thumbnailsPerJob = 8;

struct Decoded {
    QImage reduced;
    QSize fullSize;
};

Decoded decode(const TextureSet& textures, TextureKind kind, const std::string& name, double pixelRatio) {
    const auto picture = textures.picture(kind, name);
    if (!picture)
        return {};
    const QSize full = picture->image.size();
    const double available = Thumbnails::side * pixelRatio;
    const double scaleToFit = available / std::max(full.width(), full.height());
    const double scale = scaleToFit < 1 ? scaleToFit : std::min(std::floor(scaleToFit), std::ceil(2 * pixelRatio));
    QImage reduced = picture->image.scaled((full * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                           scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
    reduced.setDevicePixelRatio(pixelRatio);
    return {reduced, full};
}

} // namespace

Thumbnails::Thumbnails() : m_cache(maxCached) {}

void Thumbnails::setSource(const std::shared_ptr<const TextureSet>& textures, double pixelRatio) {
    if (textures == m_textures && pixelRatio == m_pixelRatio)
        return;
    m_textures = textures;
    m_pixelRatio = pixelRatio;
    m_cache.clear();
    m_pending.clear();
}

const Thumbnail* Thumbnails::find(TextureKind kind, const std::string& name) {
    const Key key{kind, name};
    if (const Thumbnail* thumbnail = m_cache.object(key))
        return thumbnail;
    std::erase(m_pending, key);
    m_pending.push_back(key);
    if (m_pending.size() > maxPending)
        m_pending.erase(m_pending.begin());
    if (!std::exchange(m_isDecoding, true))
        QMetaObject::invokeMethod(this, &Thumbnails::decodeNextBatch, Qt::QueuedConnection);
    return nullptr;
}

void Thumbnails::decodeNextBatch() {
    std::erase_if(m_pending, [this](const Key& key) { return m_cache.contains(key); });
    m_isDecoding = m_textures && !m_pending.empty();
    if (!m_isDecoding)
        return;
    const auto first = m_pending.end() - static_cast<std::ptrdiff_t>(std::min(thumbnailsPerJob, m_pending.size()));
    m_tasks.add([this, keys = std::vector(first, m_pending.end()), textures = m_textures, ratio = m_pixelRatio] {
        std::vector<Decoded> decoded;
        decoded.reserve(keys.size());
        for (const Key& key : keys)
            decoded.push_back(
                guarded([&] { return decode(*textures, key.first, key.second, ratio); }).value_or(Decoded{}));
        return [this, keys, decoded, textures, ratio] {
            for (std::size_t i = 0; i < keys.size() && textures == m_textures && ratio == m_pixelRatio; ++i)
                m_cache.insert(keys[i], new Thumbnail{QPixmap::fromImage(decoded[i].reduced), decoded[i].fullSize});
            Q_EMIT thumbnailsReady();
            decodeNextBatch();
        };
    });
}

} // namespace wadwright
