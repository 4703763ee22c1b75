#pragma once

#include "core/edit/faces.h"

namespace wadwright {

/// Some faces, and which of them would be one face without certain lines.
class FaceGroups {
public:
    struct Face {
        const Loop* outline = nullptr; ///< Null for the endless face.
        Space space;
        std::vector<LineSide> sides; ///< Those through which it was added.

        [[nodiscard]] double area() const { return outline ? outline->area : std::numeric_limits<double>::infinity(); }
    };

    explicit FaceGroups(Faces& faces) : m_faces(faces) {}

    /// Adds the face that the side looks into. The first side to add a face gives its space.
    void add(LineSide side, Space space);
    [[nodiscard]] Face& faceOf(LineSide side) { return m_all[m_numbers.at(m_faces.outlineOf(side))]; }
    /// Puts the faces on both sides of the line, which must have been added, into one group.
    void joinAcross(LinedefId line);

    /// Each face is in one. They come in the order of adding.
    [[nodiscard]] std::vector<std::vector<Face>> groups();

private:
    std::size_t rootOf(std::size_t face);

    Faces& m_faces;
    std::vector<Face> m_all;
    std::vector<std::size_t> m_parents;
    std::map<const Loop*, std::size_t> m_numbers;
};

} // namespace wadwright
