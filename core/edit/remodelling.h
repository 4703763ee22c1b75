#pragma once

#include "core/edit/edit_defaults.h"
#include "core/edit/transaction.h"
#include "core/edit/vertex_slopes.h"

namespace wadwright {

/// A sidedef apart from its line.
struct Facing {
    Sidedef sidedef;
    bool wasWall = false; ///< The line was one-sided.
};

[[nodiscard]] std::optional<Facing> facingOf(const Map& map, LineSide side);

/// Changes which sector each side looks into, and sees to what follows from that: sidedefs, flags, textures, and the
/// lines, vertices and sectors that nothing needs any more.
class Remodelling {
public:
    Remodelling(Transaction& edit, const EditDefaults& defaults) : m_edit(edit), m_defaults(defaults) {}

    [[nodiscard]] Transaction& edit() const { return m_edit; }
    [[nodiscard]] const EditDefaults& defaults() const { return m_defaults; }

    /// Takes effect in `finish`. `facing` replaces the side's own sidedef.
    void assign(LineSide side, Space space, std::optional<Facing> facing = {});
    /// Assigns all sides of the sector.
    void replace(SectorId sector, Space space);
    /// With the assignments so far.
    [[nodiscard]] Space spaceOn(LineSide side) const;

    /// At once, with the sidedefs that only it used.
    void removeLine(LinedefId line);

    /// For a part that is cut off the sector: the same in everything.
    SectorId addPartOf(SectorId sector);
    /// For an area in the void: with a neighbour's looks, but not its tag or special.
    SectorId addRoomBeside(Space neighbour);

    /// Does it all, and then reports a sector that was closed and no longer is.
    [[nodiscard]] Result<> finish();

private:
    struct Assignment {
        Space space;
        std::optional<Facing> facing;
    };
    /// A sector before any of its sides changed.
    struct Before {
        bool closed = true;
        NameId wall; ///< The texture of most of its walls; blank if it has none.
        bool isTriangle = false;
        VertexSlopes slopes;
    };

    const Before& remember(SectorId sector);
    SectorId add(Sector sector, Space model);
    void apply(LinedefId line);
    [[nodiscard]] NameId wallTextureFor(LinedefId line, const std::array<Space, 2>& spaces);

    Transaction& m_edit;
    const EditDefaults& m_defaults;
    std::map<LineSide, Assignment> m_assignments;
    std::map<SectorId, Before> m_before;
    std::vector<VertexId> m_freedVertices;
};

} // namespace wadwright
