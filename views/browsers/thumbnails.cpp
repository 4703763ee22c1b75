#include "views/browsers/thumbnails.h"

#include "core/base/guarded.h"

namespace wadwright {
namespace {

constexpr int mostKept = 2000;
/// More than a large window shows. What was scrolled past is not made.
constexpr std::size_t mostWanted = 400;
constexpr std::size_t perJob = 8;

struct Decoded {
    QImage reduced;
    QSize fullSize;
};

Decoded decode(const TextureSet& textures, TextureKind kind, const std::string& name, double pixelRatio) {
    const auto picture = textures.picture(kind, name);
    if (!picture)
        return {};
    const QSize full = picture->image.size();
    const double room = Thumbnails::side * pixelRatio;
    const double fitting = room / std::max(full.width(), full.height());
    const double scale = fitting < 1 ? fitting : std::min(std::floor(fitting), std::ceil(2 * pixelRatio));
    QImage reduced = picture->image.scaled((full * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                           scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
    reduced.setDevicePixelRatio(pixelRatio);
    return {reduced, full};
}

} // namespace

Thumbnails::Thumbnails() : m_cache(mostKept) {
    m_worker.setMaxThreadCount(1);
}

void Thumbnails::setSource(const std::shared_ptr<const TextureSet>& textures, double pixelRatio) {
    if (textures == m_textures && pixelRatio == m_pixelRatio)
        return;
    m_textures = textures;
    m_pixelRatio = pixelRatio;
    m_cache.clear();
    m_wanted.clear();
}

const Thumbnail* Thumbnails::find(TextureKind kind, const std::string& name) {
    const Key key{kind, name};
    if (const Thumbnail* made = m_cache.object(key))
        return made;
    std::erase(m_wanted, key);
    m_wanted.push_back(key);
    if (m_wanted.size() > mostWanted)
        m_wanted.erase(m_wanted.begin());
    if (!std::exchange(m_isWorking, true))
        QMetaObject::invokeMethod(this, &Thumbnails::work, Qt::QueuedConnection);
    return nullptr;
}

void Thumbnails::work() {
    std::erase_if(m_wanted, [this](const Key& key) { return m_cache.contains(key); });
    m_isWorking = m_textures && !m_wanted.empty();
    if (!m_isWorking)
        return;
    const auto first = m_wanted.end() - static_cast<std::ptrdiff_t>(std::min(perJob, m_wanted.size()));
    m_worker.start([this, keys = std::vector(first, m_wanted.end()), textures = m_textures, ratio = m_pixelRatio] {
        std::vector<Decoded> decoded;
        decoded.reserve(keys.size());
        for (const Key& key : keys)
            decoded.push_back(
                guarded([&] { return decode(*textures, key.first, key.second, ratio); }).value_or(Decoded{}));
        QMetaObject::invokeMethod(this, [this, keys, decoded, textures, ratio] {
            for (std::size_t i = 0; i < keys.size() && textures == m_textures && ratio == m_pixelRatio; ++i) {
                m_cache.insert(keys[i], new Thumbnail{QPixmap::fromImage(decoded[i].reduced), decoded[i].fullSize});
                ++m_madeCount;
            }
            Q_EMIT arrived();
            work();
        });
    });
}

} // namespace wadwright
