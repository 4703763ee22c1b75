// Checks for missing and unknown textures and flats, missing patches, and the Medusa effect.

#include "core/check/fixes.h"
#include "core/check/texture_requirements.h"
#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/stitching/line_edits.h"
#include "core/game/features.h"
#include "core/geometry/effects/line_effect.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

constexpr std::array checkedWallParts{SurfacePart::Upper, SurfacePart::Middle, SurfacePart::Lower};
constexpr std::array wallPartNames{"upper", "middle", "lower"};

enum class Replacement { Neighbour, Default, Nothing };

Fix wallFix(LineSide side, SurfacePart part, Replacement choice) {
    const std::array titles{"Use a neighbouring texture", "Use the default texture", "Remove the texture"};
    return {titles[static_cast<std::size_t>(choice)],
            [=](Document& document, const EditDefaults& defaults) -> Result<> {
                Transaction edit(document, "Fix");
                if (!edit.map().linedefs.contains(side.line) || !sidedefOn(edit.map(), side))
                    return {};
                if (choice == Replacement::Neighbour) {
                    fillMissingTexture(edit, wallOf(side, part), defaults);
                } else {
                    const NameId name = choice == Replacement::Nothing ? NameId{} : edit.intern(defaults.wallTexture);
                    changeSidedef(edit, side, [&](Sidedef& sidedef) { sidedef.*textureMember(part) = name; });
                }
                return edit.commit();
            }};
}

Fix flatFix(SectorId id, bool isCeiling) {
    return {"Use the default flat", [=](Document& document, const EditDefaults& defaults) {
                Transaction edit(document, "Fix");
                const NameId name = edit.intern(isCeiling ? defaults.ceilingTexture : defaults.floorTexture);
                edit.change(id,
                            [&](Sector& sector) { (isCeiling ? sector.ceilingTexture : sector.floorTexture) = name; });
                return edit.commit();
            }};
}

class TextureCheck {
public:
    explicit TextureCheck(CheckContext& context) : m_context(context), m_map(context.map), m_requirements(context) {}

    void checkFlats(SectorId id) {
        for (const bool isCeiling : {false, true}) {
            const NameId name = isCeiling ? m_map.sectors[id].ceilingTexture : m_map.sectors[id].floorTexture;
            const bool isBlank = m_map.names.isBlank(name);
            const auto error = isBlank ? "no flat" : lookupError(name, true);
            // In GZDoom, "-" on the control sector of a 3D floor makes that face invisible.
            const auto isSeen = [&](const Side& side) { return m_requirements.isVisible(side); };
            if (!error || (isBlank && m_context.target.port() == Port::ZDoom &&
                           std::ranges::none_of(m_context.topology.sides(id), isSeen)))
                continue;
            m_context
                .add(isBlank ? Check::MissingFlat : Check::UnknownFlat,
                     m_context.errorUnlessPortHas(feature::skipsUnknownTextures), id,
                     formatted("The {} of sector {} has {}", isCeiling ? "ceiling" : "floor", id.index, *error),
                     flatFix(id, isCeiling))
                .distinguisher = isCeiling ? 1 : 0;
        }
    }

    void checkWalls(LineSide lineSide) {
        if (sidedefOn(m_map, lineSide))
            for (std::size_t partIndex = 0; partIndex < checkedWallParts.size(); ++partIndex)
                checkWall(lineSide, partIndex);
    }

private:
    void checkWall(LineSide lineSide, std::size_t partIndex) {
        const SurfacePart part = checkedWallParts[partIndex];
        const NameId name = m_map.sidedefs[*sidedefOn(m_map, lineSide)].*textureMember(part);
        const auto add = [&](Check check, Severity severity, const std::string& what,
                             std::optional<Replacement> choice) {
            m_context
                .add(
                    check, severity, lineSide.line,
                    formatted("The {} of linedef {} {}", lineSide.isBack ? "back" : "front", lineSide.line.index, what),
                    choice.transform([&](Replacement how) { return wallFix(lineSide, part, how); }))
                .distinguisher = static_cast<std::uint32_t>(2 * partIndex) + (lineSide.isBack ? 1 : 0);
        };
        const auto hasTextureText = [&](std::string_view error) {
            return formatted("has the {} texture {}", wallPartNames[partIndex], error);
        };
        const auto isExposed = [&] {
            const auto side = sideOf(m_map, lineSide.line, lineSide.isBack);
            return side && showsGap(*side, part);
        };
        const bool isMaskedMiddle = part == SurfacePart::Middle && sidedefOn(m_map, lineSide.opposite());
        const Replacement replacement = isMaskedMiddle ? Replacement::Nothing : Replacement::Default;
        const std::string& spelling = m_map.names.spelling(name);
        if (m_map.names.isBlank(name)) {
            if (spelling.empty() && !m_context.target.has(feature::skipsUnknownTextures))
                add(Check::UnknownTexture, Severity::Error,
                    formatted("has an empty {} texture name; use - for no texture", wallPartNames[partIndex]),
                    Replacement::Nothing);
            else if (isExposed())
                add(Check::MissingTexture, Severity::Warning,
                    formatted("is missing its {} texture", wallPartNames[partIndex]), Replacement::Neighbour);
        } else if (const auto error = lookupError(name, false)) {
            if (!mayNameOtherLumps(lineSide, part))
                add(Check::UnknownTexture, m_context.errorUnlessPortHas(feature::skipsUnknownTextures),
                    hasTextureText(*error), replacement);
            else if (!namesLump(name))
                add(Check::UnknownTexture, Severity::Error,
                    hasTextureText(spelling + ", which is neither a texture nor a colormap or translucency table"),
                    replacement);
        } else if (const PictureInfo& info = infoOf(name, false); info.isFirstTexture) {
            if (isMaskedMiddle || isExposed())
                add(Check::MissingTexture, Severity::Warning,
                    hasTextureText(spelling + ", which is the first in TEXTURE1 and is never drawn"), replacement);
        } else if (info.badPatch) {
            if (m_withMissingPatches.insert(m_map.names.key(name)).second)
                add(Check::MissingPatch, info.badPatch->isFatal ? Severity::Error : Severity::Warning,
                    hasTextureText(formatted("{}, with {}", spelling, info.badPatch->description)), std::nullopt);
        } else if (isMaskedMiddle && info.hasOverlappingPatches &&
                   !m_context.target.has(feature::drawsMultiPatchMiddles)) {
            add(Check::Medusa, Severity::Warning,
                hasTextureText(
                    spelling +
                    ", which has columns made of several patches. On a two-sided line, the original renderer "
                    "draws garbage there and slows to a crawl"),
                std::nullopt);
        }
    }

    const PictureInfo& infoOf(NameId name, bool isFlat) {
        const auto [known, isNew] = m_infoCache.try_emplace({name, isFlat});
        if (isNew && m_context.rules.findPicture)
            known->second = m_context.rules.findPicture(m_map.names.key(name), isFlat);
        return known->second;
    }

    /// Returns text such as "STEP9, which no open file has", or nothing if the target engine finds the texture or flat.
    std::optional<std::string> lookupError(NameId name, bool isFlat) {
        const TargetEngine& target = m_context.target;
        const PortSet foundBy = infoOf(name, isFlat).foundBy;
        const std::string& spelling = m_map.names.spelling(name);
        if (target.has(foundBy))
            return std::nullopt;
        if (foundBy.empty())
            return spelling + ", which no open file has";
        if (target.has(infoOf(name, !isFlat).foundBy))
            return formatted("{}, which is {}; that {}", spelling, isFlat ? "a wall texture" : "a flat",
                             target.describeRequiredPort(foundBy));
        if (!isFlat && !foundBy.has(Port::Id24) && m_context.rules.hasLump &&
            m_context.rules.hasLump(m_map.names.key(name)))
            return formatted("{}, which is only a patch and is not listed in TEXTURE1 or TEXTURE2; that {}", spelling,
                             target.describeRequiredPort(foundBy));
        return formatted("{}, which is in an open file, but not where the target engine looks. Finding it {}", spelling,
                         target.describeRequiredPort(foundBy));
    }

    /// Some specials store the name of a colormap, a colour or a translucency table in a texture field.
    [[nodiscard]] bool mayNameOtherLumps(LineSide side, SurfacePart part) const {
        const Linedef& line = m_map.linedefs[side.line];
        const auto effect = effectOf(m_map, line);
        if (!effect || (!hasHexenSpecials(m_map) && (side.isBack || !m_context.target.lineSpecial(line.special))))
            return false;
        return mayUseTextureFieldsAsData(m_map, line) ||
               (effect->kind == EffectKind::Floor3d && part != SurfacePart::Middle);
    }

    [[nodiscard]] bool namesLump(NameId name) const {
        const std::string& key = m_map.names.key(name);
        // WATERMAP and TRANMAP are built into the engines.
        return hasHexenSpecials(m_map) || m_context.target.has(feature::skipsUnknownColormaps) || key == "WATERMAP" ||
               key == "TRANMAP" || !m_context.rules.hasLump || m_context.rules.hasLump(key);
    }

    [[nodiscard]] bool showsGap(const Side& side, SurfacePart part) const {
        if (side.from == side.to || !m_requirements.isVisible(side))
            return false;
        if (part == SurfacePart::Middle)
            return m_map.linedefs[side.line].back.isNone() && !side.isBack && m_requirements.needsMiddle(side);
        return side.other && m_requirements.needsUpperOrLower(side, part == SurfacePart::Upper ? SectorPlane::Ceiling
                                                                                               : SectorPlane::Floor);
    }

    CheckContext& m_context;
    const Map& m_map;
    TextureRequirements m_requirements;
    std::map<std::pair<NameId, bool>, PictureInfo> m_infoCache;
    /// Each of these textures is reported only on the first wall that uses it.
    std::set<std::string> m_withMissingPatches;
};

void checkTextures(CheckContext& context) {
    TextureCheck check(context);
    for (const SectorId sector : context.map.sectors.ids())
        check.checkFlats(sector);
    for (const LinedefId line : context.map.linedefs.ids())
        for (const bool isBack : {false, true})
            check.checkWalls({line, isBack});
}

} // namespace

MapCheck texturesCheck() {
    return checkTextures;
}

} // namespace wadwright
