#pragma once

#include "core/background/task_queue.h"
#include "core/texture/texture_set.h"

#include <QCache>
#include <QPixmap>

namespace wadwright {

struct Thumbnail {
    QPixmap picture; ///< This is null if the texture cannot be read.
    QSize fullSize;
};

/// Creates texture thumbnails on a worker thread, the most recently requested first, and caches a limited number.
class Thumbnails final : public QObject {
    Q_OBJECT

public:
    /// This is the width and height of a thumbnail, in device-independent pixels.
    static constexpr int side = 64;

    Thumbnails();

    /// Clears the cache if either argument differs from before.
    void setSource(const std::shared_ptr<const TextureSet>& textures, double pixelRatio);
    /// Returns the thumbnail. If it is not ready, this requests it and returns null.
    [[nodiscard]] const Thumbnail* find(TextureKind kind, const std::string& name);
    [[nodiscard]] bool isBusy() const { return m_isDecoding; }

Q_SIGNALS:
    void thumbnailsReady();

private:
    using Key = std::pair<TextureKind, std::string>;

    void decodeNextBatch();

    std::shared_ptr<const TextureSet> m_textures;
    double m_pixelRatio = 1;
    QCache<Key, Thumbnail> m_cache;
    std::vector<Key> m_pending;
    bool m_isDecoding = false;
    TaskQueue m_tasks;
};

} // namespace wadwright
