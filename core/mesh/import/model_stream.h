#pragma once

// Models are serialised to send them from a worker process to its parent. Both run the same executable, so values are
// written in their memory layout.

#include "core/mesh/model.h"

#include <map>
#include <set>

namespace wadwright {

/// Serialises models. A texture that several models share is written only with the first of them.
class ModelEncoder {
public:
    [[nodiscard]] QByteArray encode(const Model& model);

private:
    std::set<qint64> m_textures; ///< The cache keys of the textures that were already written.
};

/// Deserialises the models of one ModelEncoder. They must be decoded in the order in which they were encoded.
class ModelDecoder {
public:
    /// Returns nothing unless the bytes are a model that is safe to pose and draw: every index must be in range, and
    /// every size within `mesh_limits`.
    [[nodiscard]] std::optional<Model> decode(QByteArrayView bytes);

private:
    std::map<qint64, QImage> m_textures;
};

} // namespace wadwright
