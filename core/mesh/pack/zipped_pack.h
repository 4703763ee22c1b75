#pragma once

#include "core/archive/zip.h"

class QDir;

namespace wadwright {

/// A mesh pack in a zip archive, either at its root or in one of its folders. Errors do not include the archive's name.
class ZippedPack {
public:
    [[nodiscard]] static Result<ZippedPack> open(const QString& path);

    /// Returns whether the archive contains a model file or a pack.json.
    [[nodiscard]] bool hasModels() const { return m_hasModels; }
    /// Returns the path of pack.json inside the archive, even if that file does not exist.
    [[nodiscard]] const QString& manifestPath() const { return m_manifest; }
    /// Returns the contents of pack.json, which are empty if it does not exist.
    [[nodiscard]] Result<QByteArray> manifest();
    /// Extracts the pack and returns a warning for each file that failed. Failing to extract pack.json is an error.
    [[nodiscard]] Result<std::vector<std::string>> unpackInto(const QDir& folder);

private:
    explicit ZippedPack(Zip zip);

    Zip m_zip;
    QString m_root; ///< The pack's folder in the archive. It is empty or ends with a slash.
    QString m_manifest;
    bool m_hasModels = false;
};

} // namespace wadwright
