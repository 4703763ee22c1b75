#pragma once

// Models as bytes, from a worker process to its parent. Both are the same program, so the layout is that of memory.

#include "core/mesh/model.h"

#include <map>
#include <set>

namespace wadwright {

/// A texture that several models share is written with the first of them only.
class ModelEncoder {
public:
    [[nodiscard]] QByteArray encode(const Model& model);

private:
    std::set<qint64> m_textures; ///< Their cache keys.
};

/// Reads the models of one ModelEncoder, in their order.
class ModelDecoder {
public:
    /// None unless the bytes are a model that is safe to pose and draw: every index in range, and all within the
    /// limits.
    [[nodiscard]] std::optional<Model> decode(QByteArrayView bytes);

private:
    std::map<qint64, QImage> m_textures;
};

} // namespace wadwright
