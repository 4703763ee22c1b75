#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>

namespace wadwright {

/// Whether a matrix can place a mesh, and how large it makes the mesh.
struct MatrixInfo {
    /// `Hidden` is a matrix that is scaled to nothing. `Transposed` has its translation in the last row.
    enum class State : std::uint8_t { Unwritten, Valid, Hidden, NotFinite, Transposed, BadLastRow, Singular };

    State state = State::Unwritten;
    float scale = 0; ///< For a valid matrix, the length of its longest axis. It is negative if the matrix mirrors.

    [[nodiscard]] static MatrixInfo of(const glm::mat4& matrix);
};

} // namespace wadwright
