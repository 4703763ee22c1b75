#pragma once

#include "core/archive/zip.h"

class QDir;

namespace wadwright {

/// A mesh pack in a zip archive, at its root or in a folder of it. Errors leave naming the archive to the caller.
class ZippedPack {
public:
    [[nodiscard]] static Result<ZippedPack> open(const QString& path);

    /// Whether there is a model file or a pack.json in it.
    [[nodiscard]] bool hasModels() const { return m_hasModels; }
    /// Where in the archive its pack.json is, or would be.
    [[nodiscard]] const QString& manifestPath() const { return m_manifest; }
    /// Empty if there is none.
    [[nodiscard]] Result<QByteArray> manifest();
    /// Returns a warning for each file that could not be unpacked; for pack.json that is an error.
    [[nodiscard]] Result<std::vector<std::string>> unpackInto(const QDir& folder);

private:
    explicit ZippedPack(Zip zip);

    Zip m_zip;
    QString m_root; ///< Empty, or with a slash at its end.
    QString m_manifest;
    bool m_hasModels = false;
};

} // namespace wadwright
