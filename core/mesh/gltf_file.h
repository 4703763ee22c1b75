#pragma once

#include "core/base/error.h"

#include <QJsonObject>

#include <optional>

namespace wadwright {

/// A look at a glTF or GLB file for what Assimp would crash on. Files of other kinds, and broken ones, count as empty.
class GltfFile {
public:
    explicit GltfFile(const QString& path);

    /// Refuses nodes that nest beyond the limit. Assimp follows them by recursion and would run out of stack first.
    [[nodiscard]] Result<> checkDepth() const;
    /// The whole file, with identity matrices for each skin that has no `inverseBindMatrices`, as the specification
    /// defines. None if there is no such skin.
    [[nodiscard]] std::optional<QByteArray> withDefaultBindMatrices() const;

private:
    /// The file with other JSON.
    [[nodiscard]] std::optional<QByteArray> with(const QJsonObject& root) const;

    QString m_path;
    QJsonObject m_root;
    std::optional<qint64> m_chunkLength; ///< Of a GLB's JSON.
};

} // namespace wadwright
