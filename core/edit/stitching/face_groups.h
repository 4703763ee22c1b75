#pragma once

#include "core/edit/stitching/faces.h"

namespace wadwright {

/// Groups the faces (areas bounded by lines, see faces.h) that would merge into one if certain lines were removed. It
/// uses a union-find structure.
class FaceGroups {
public:
    struct Face {
        const Loop* outline = nullptr; ///< This is null for the unbounded outer face.
        SectorOrVoid sector;
        std::vector<LineSide> sides; ///< The sides that were passed to `add` for this face.

        [[nodiscard]] double area() const { return outline ? outline->area : std::numeric_limits<double>::infinity(); }
    };

    explicit FaceGroups(FaceFinder& faces) : m_faceFinder(faces) {}

    /// Adds the face in front of the side. The first call for a face sets its sector.
    void add(LineSide side, SectorOrVoid sector);
    [[nodiscard]] Face& faceOf(LineSide side) {
        return m_addedFaces[m_indexByOutline.at(m_faceFinder.outlineOf(side))];
    }
    /// Puts the faces on the two sides of the line into one group. Both faces must have been added.
    void joinAcross(LinedefId line);

    /// Returns the groups, in the order in which their faces were added. Each face is in exactly one group.
    [[nodiscard]] std::vector<std::vector<Face>> groups();

private:
    std::size_t rootOf(std::size_t face);

    FaceFinder& m_faceFinder;
    std::vector<Face> m_addedFaces;
    /// The union-find parent of each face in `m_addedFaces`.
    std::vector<std::size_t> m_parents;
    std::map<const Loop*, std::size_t> m_indexByOutline;
};

} // namespace wadwright
