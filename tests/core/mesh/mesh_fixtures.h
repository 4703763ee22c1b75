#pragma once

// These helpers write small glTF and OBJ models for the import tests, and inspect the loaded models.

#include "core/mesh/baked_model.h"
#include "core/mesh/skinning.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace wadwright::test {

/// Builds a glTF file with one mesh. The default mesh is the triangle (0, 0, 0), (1, 0, 0), (0, 2, 0), which faces +Z.
class Gltf {
public:
    /// `members` are the file's top-level members, as JSON with single quotes. The scene is node 0.
    explicit Gltf(QByteArray members = "'nodes': [{'mesh': 0}]");

    Gltf& attribute(const QString& name, int width, const std::vector<float>& values);
    /// Adds a clip that animates one property of one node.
    Gltf& clip(const QString& name, int node, const QString& property, const std::vector<float>& times,
               const std::vector<float>& values, const QString& interpolation = "LINEAR");
    /// Adds skin 0. `bindPositions` holds the translation of each bone in the bind pose.
    Gltf& skin(const QJsonArray& bones, const std::vector<glm::vec3>& bindPositions);

    [[nodiscard]] QByteArray text() const;
    [[nodiscard]] const QByteArray& buffer() const { return m_buffer; }

    QString bufferUri; ///< If this is empty, the buffer is embedded as a data URI.

private:
    int accessor(int width, const std::vector<float>& values, bool asBytes = false);
    int append(const QString& list, const QJsonObject& item);

    QJsonObject m_root;
    QJsonObject m_attributes;
    QByteArray m_buffer;
};

/// Owns a temporary folder. Its functions throw on failure, which fails the test.
class Folder {
public:
    /// Writes a file and returns its path.
    QString write(const QString& name, const QByteArray& content);
    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// Loads the model at `path`. Throws if loading fails, or if `path` does not hold exactly one model.
[[nodiscard]] PackModel loadOne(const QString& path);
[[nodiscard]] PackModel loadOne(const Gltf& gltf);

[[nodiscard]] QByteArray png(QRgb colour);
[[nodiscard]] QByteArray json(QByteArray singleQuoted);
[[nodiscard]] bool mentions(const std::vector<std::string>& messages, std::string_view text);

/// Returns the position of a corner of the first triangle, posed at a time in the model's first clip if it has one.
[[nodiscard]] glm::vec3 corner(const Model& model, std::size_t index, float seconds = 0);
/// Formats a vector to three decimals, so that a failed comparison is readable.
[[nodiscard]] QString rounded(glm::vec3 value);

inline constexpr const char* triangleObj = "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";

[[nodiscard]] inline Box3 boundsAtRest(const Model& model) {
    return posedBounds(model, model.skeleton.pose({}, 0), glm::mat4(1));
}

} // namespace wadwright::test
