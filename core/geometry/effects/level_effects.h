#pragma once

// Rendering effects that one part of a map has on another: slopes, 3D floors, deep water, and transfers of light,
// colour, sky and translucency. Only the links between elements are stored. Heights and textures are read from the
// running map.

#include "core/geometry/effects/line_effect.h"
#include "core/geometry/effects/tag_search.h"
#include "core/geometry/plane.h"
#include "core/geometry/sectors/sector_geometry.h"
#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {

struct Opacity {
    int alpha = 255;
    bool isAdditive = false;

    [[nodiscard]] bool isOpaque() const { return alpha == 255 && !isAdditive; }
    friend bool operator==(Opacity, Opacity) = default;
};

/// A 3D floor. It fills the space between its control sector's floor and ceiling.
struct Floor3d {
    enum class Light { None, Inside, Downward };

    LinedefId line;
    SectorId control;
    Opacity opacity;
    bool isSolid = true;
    bool rendersInside = false;
    bool isInverted = false; ///< True for the Vavoom type, whose top is the control sector's floor.
    bool isThin = false;     ///< A thin 3D floor has its bottom at the height of its top.
    Light light = Light::Downward;
    /// Selects the texture of its sides. Middle uses the control linedef's middle texture. Upper and Lower use that
    /// texture of the sidedef where the side is drawn.
    SurfacePart sideTexturePart = SurfacePart::Middle;
    friend bool operator==(const Floor3d&, const Floor3d&) = default;
};

/// The Transfer Heights effect: the sector is drawn at its control sector's heights.
struct DeepWater {
    SectorId control;
    bool onlyFloor = false;
    bool showsControlFlats = false;
    bool keepsLight = false;
    friend bool operator==(DeepWater, DeepWater) = default;
};

struct SkyTransfer {
    LinedefId line;
    bool flipped = false;
    friend bool operator==(SkyTransfer, SkyTransfer) = default;
};

/// The rendering effects that apply to one sector.
struct SectorEffects {
    std::array<Slope, 2> slopes; ///< Index 0 is the floor and index 1 the ceiling.
    /// The sectors whose light level is transferred to the floor (index 0) and to the ceiling (index 1).
    std::array<std::optional<SectorId>, 2> lightSectors;
    std::vector<Floor3d> floors3d;
    std::optional<DeepWater> water;
    std::optional<SkyTransfer> sky;
    std::optional<std::uint32_t> colour; ///< The light colour, as 0xRRGGBB.
    /// The fog colour, as 0xRRGGBB.
    std::optional<std::uint32_t> fog;
    friend bool operator==(const SectorEffects&, const SectorEffects&) = default;
};

/// The effects of every sector and linedef in a map.
class LevelEffects {
public:
    /// If a sector has more 3D floors than this, the rest are ignored.
    static constexpr std::size_t maxFloors3d = 128;

    /// Reads the whole map. `geometry` must be complete, except for its `effects()`.
    LevelEffects(const Map& map, const SectorGeometry& geometry);

    [[nodiscard]] const SectorEffects& of(SectorId sector) const {
        return sector.index < m_effectIndices.size() ? m_effects[m_effectIndices[sector.index]] : m_effects.front();
    }
    /// Returns the opacity of the linedef's middle textures.
    [[nodiscard]] Opacity opacityOf(const Map& map, LinedefId line) const;
    /// Appends the sectors whose appearance depends on the heights, textures or linedefs of `control`.
    void addControlledBy(SectorId control, std::vector<SectorId>& sectors) const;

    /// Returns false if the edit cannot have changed any effect. `map` must already contain the edit.
    [[nodiscard]] bool mayChange(const Map& map, const ChangeSet& changes, const TopologyChange& topology) const;
    /// Returns the sectors and linedefs whose effects differ from those in `other`.
    [[nodiscard]] ChangeSet differenceFrom(const LevelEffects& other) const;

private:
    /// The properties of a linedef that the effects depend on, apart from its position.
    struct LineInputs {
        std::optional<std::pair<EffectKind, std::array<int, 5>>> effect;
        /// The front sector, and the front sidedef's upper and lower textures.
        std::optional<std::tuple<SectorId, NameId, NameId>> front;
        std::vector<int> tags; ///< The linedef's tags, if an effect refers to any of them.
        friend bool operator==(const LineInputs&, const LineInputs&) = default;
    };

    [[nodiscard]] LineInputs inputsOf(const Map& map, LinedefId line) const;
    /// Returns the sector's tags if an effect refers to any of them, and otherwise an empty list.
    [[nodiscard]] std::vector<int> inputsOf(const Map& map, SectorId sector) const;
    SectorEffects& mutableEffectsOf(SectorId sector);
    void readLine(const Map& map, const Side& front, const LineEffect& effect, TagSearch& tags);
    void transfer(const Map& map, const Side& front, const LineEffect& effect, SectorId target);
    void readColourThing(const Thing& thing, const SectorGeometry& geometry);

    /// Maps each sector to an index in `m_effects`, whose entry 0 means no effects. It is empty if no sector has any.
    std::vector<std::uint32_t> m_effectIndices;
    std::vector<SectorEffects> m_effects{1};
    std::map<LinedefId, Opacity> m_opacities;
    /// Sorted pairs of a control sector and a sector that it controls.
    std::vector<std::pair<SectorId, SectorId>> m_controlPairs;

    // The members below record what the effects were read from, for `mayChange`. Each one is sorted.
    /// The elements whose heights and positions matter: those that define slopes, and things that colour their sector.
    ChangeSet m_dependencies;
    std::map<LinedefId, LineInputs> m_lineInputs;
    std::map<SectorId, std::vector<int>> m_sectorInputs;
    std::vector<int> m_referencedSectorTags;
    std::vector<int> m_referencedLineTags;
};

/// Returns the ordinary surface that supplies the texture, offsets and height of `name`, and that an edit must
/// therefore change. For a 3D floor, that is the control sector's ceiling or floor, or the control linedef's middle
/// texture. Most other surfaces return themselves.
[[nodiscard]] SurfaceRef editedSurfaceOf(const SectorGeometry& geometry, const Map& map, SurfaceRef name);

} // namespace wadwright
