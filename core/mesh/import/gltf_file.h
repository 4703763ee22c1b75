#pragma once

#include "core/json/json.h"

#include <QString>

#include <optional>

namespace wadwright {

/// Inspects a glTF or GLB file for content that would crash Assimp. Other formats and broken files are treated as
/// empty.
class GltfFile {
public:
    explicit GltfFile(const QString& path);

    /// Fails if nodes are nested too deeply or a node has two parents. Assimp walks the nodes recursively and would
    /// overflow the stack.
    [[nodiscard]] Result<> checkDepth() const;
    /// Returns the file's contents, with identity matrices added to each skin that has no `inverseBindMatrices` (the
    /// default in the glTF specification). Returns nothing if there is no such skin.
    [[nodiscard]] std::optional<QByteArray> withDefaultBindMatrices() const;

private:
    /// Returns the file's contents with its JSON replaced by `root`.
    [[nodiscard]] std::optional<QByteArray> withJson(const Json& root) const;

    QString m_path;
    Json m_root;
    std::optional<qint64> m_chunkLength; ///< The length of the JSON chunk, if the file is a GLB.
};

} // namespace wadwright
