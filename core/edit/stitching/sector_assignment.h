#pragma once

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"
#include "core/edit/stitching/vertex_slopes.h"

namespace wadwright {

/// A copy of a sidedef that can be moved to another line.
struct DetachedSidedef {
    Sidedef sidedef;
    bool wasOneSided = false; ///< This is true if the sidedef came from a one-sided line.
};

[[nodiscard]] std::optional<DetachedSidedef> detachedSidedefOn(const Map& map, LineSide side);

/// Changes which sector each line side faces, and then updates everything that depends on it: sidedefs, line flags and
/// textures. It also removes the lines, vertices and sectors that are no longer used.
class SectorAssignment {
public:
    SectorAssignment(Transaction& edit, const EditDefaults& defaults) : m_edit(edit), m_defaults(defaults) {}

    [[nodiscard]] Transaction& edit() const { return m_edit; }
    [[nodiscard]] const EditDefaults& defaults() const { return m_defaults; }

    /// Assigns a sector to the side. The change takes effect in `finish`. If `detached` is given, it replaces the
    /// side's own sidedef.
    void assign(LineSide side, SectorOrVoid sector, std::optional<DetachedSidedef> detached = {});
    /// Assigns `replacement` to all sides of the sector.
    void replace(SectorId sector, SectorOrVoid replacement);
    /// Returns the sector that the side faces, taking pending assignments into account.
    [[nodiscard]] SectorOrVoid assignedSector(LineSide side) const;

    /// Removes the line immediately, along with any sidedefs that no other line uses.
    void removeLine(LinedefId line);

    /// Adds an exact copy of the sector, for an area that is being split off it.
    SectorId addCopyOf(SectorId sector);
    /// Adds a sector for an area that was void. It copies the neighbour's appearance, but not its tag or special.
    SectorId addSectorNextTo(SectorOrVoid neighbour);

    /// Applies all the assignments. Afterwards, returns an error if a sector that was closed is now unclosed.
    [[nodiscard]] Result<> finish();

private:
    struct Assignment {
        SectorOrVoid sector;
        std::optional<DetachedSidedef> detached;
    };
    /// The state of a sector before any of its sides changed.
    struct OriginalSector {
        bool closed = true;
        NameId wall; ///< The most common texture on its walls, or blank if they have none.
        bool isTriangle = false;
        VertexSlopes slopes;
    };

    const OriginalSector& rememberOriginal(SectorId sector);
    SectorId add(Sector sector, SectorOrVoid source);
    void apply(LinedefId line);
    [[nodiscard]] NameId wallTextureFor(LinedefId line, const std::array<SectorOrVoid, 2>& sectors);

    Transaction& m_edit;
    const EditDefaults& m_defaults;
    std::map<LineSide, Assignment> m_assignments;
    std::map<SectorId, OriginalSector> m_originals;
    std::vector<VertexId> m_freedVertices;
};

} // namespace wadwright
