#include "core/check/repairs.h"
#include "core/check/sector_looks.h"
#include "core/edit/line_edits.h"
#include "core/edit/wall_parts.h"
#include "core/game/features.h"
#include "core/geometry/line_effect.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

constexpr std::array parts{SurfacePart::Upper, SurfacePart::Middle, SurfacePart::Lower};
constexpr std::array partNames{"upper", "middle", "lower"};

enum class Filling { Neighbour, Default, Nothing };

Fix wallFix(LineSide side, SurfacePart part, Filling filling) {
    const std::array titles{"Texture it like its neighbours", "Use the default texture", "Remove the texture"};
    return {titles[static_cast<std::size_t>(filling)],
            [=](Document& document, const EditDefaults& defaults) -> Result<> {
                Transaction edit(document, "Fix");
                if (!edit.map().linedefs.contains(side.line) || !sidedefOn(edit.map(), side))
                    return {};
                if (filling == Filling::Neighbour) {
                    coverWall(edit, wallOf(side, part), defaults);
                } else {
                    const NameId name = filling == Filling::Nothing ? NameId{} : edit.intern(defaults.wallTexture);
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
    explicit TextureCheck(Survey& survey) : m_survey(survey), m_map(survey.map), m_looks(survey) {}

    void checkFlats(SectorId id) {
        for (const bool isCeiling : {false, true}) {
            const NameId name = isCeiling ? m_map.sectors[id].ceilingTexture : m_map.sectors[id].floorTexture;
            const bool isBlank = m_map.names.isBlank(name);
            const auto fault = isBlank ? "no flat" : faultOf(name, true);
            if (!fault)
                continue;
            m_survey
                .add(isBlank ? Check::MissingFlat : Check::UnknownFlat,
                     m_survey.errorWithout(feature::skipsUnknownTextures), id,
                     formatted("The {} of sector {} has {}", isCeiling ? "ceiling" : "floor", id.index, *fault),
                     flatFix(id, isCeiling))
                .part = isCeiling ? 1 : 0;
        }
    }

    void checkWalls(LineSide lineSide) {
        if (sidedefOn(m_map, lineSide))
            for (std::size_t at = 0; at < parts.size(); ++at)
                checkWall(lineSide, at);
    }

private:
    void checkWall(LineSide lineSide, std::size_t at) {
        const SurfacePart part = parts[at];
        const NameId name = m_map.sidedefs[*sidedefOn(m_map, lineSide)].*textureMember(part);
        const auto add = [&](Check check, Severity severity, const std::string& what, std::optional<Filling> filling) {
            m_survey
                .add(
                    check, severity, lineSide.line,
                    formatted("The {} of linedef {} {}", lineSide.isBack ? "back" : "front", lineSide.line.index, what),
                    filling.transform([&](Filling how) { return wallFix(lineSide, part, how); }))
                .part = static_cast<std::uint32_t>(2 * at) + (lineSide.isBack ? 1 : 0);
        };
        const auto has = [&](std::string_view fault) {
            return formatted("has the {} texture {}", partNames[at], fault);
        };
        const auto isExposed = [&] {
            const auto side = sideOf(m_map, lineSide.line, lineSide.isBack);
            return side && showsGap(*side, part);
        };
        const bool isGrate = part == SurfacePart::Middle && sidedefOn(m_map, lineSide.opposite());
        const Filling replacement = isGrate ? Filling::Nothing : Filling::Default;
        const std::string& spelling = m_map.names.spelling(name);
        if (m_map.names.isBlank(name)) {
            if (spelling.empty() && !m_survey.target.has(feature::skipsUnknownTextures))
                add(Check::UnknownTexture, Severity::Error,
                    formatted("has an empty name for its {} texture, where no texture is written as -", partNames[at]),
                    Filling::Nothing);
            else if (isExposed())
                add(Check::MissingTexture, Severity::Warning, formatted("lacks its {} texture", partNames[at]),
                    Filling::Neighbour);
        } else if (const auto fault = faultOf(name, false)) {
            if (!mayNameOtherLumps(lineSide, part))
                add(Check::UnknownTexture, m_survey.errorWithout(feature::skipsUnknownTextures), has(*fault),
                    replacement);
            else if (!namesLump(name))
                add(Check::UnknownTexture, Severity::Error,
                    has(spelling + ", which is neither a texture nor a colormap or translucency table"), replacement);
        } else if (const PictureFacts& facts = factsOf(name, false); facts.isFirstTexture) {
            if (isGrate || isExposed())
                add(Check::MissingTexture, Severity::Warning,
                    has(spelling + ", which is the first in TEXTURE1 and is never drawn"), replacement);
        } else if (facts.badPatch) {
            if (m_withMissingPatches.insert(m_map.names.key(name)).second)
                add(Check::MissingPatch, facts.badPatch->isFatal ? Severity::Error : Severity::Warning,
                    has(formatted("{}, with {}", spelling, facts.badPatch->description)), std::nullopt);
        } else if (isGrate && facts.hasOverlappingPatches && !m_survey.target.has(feature::drawsMultiPatchMiddles)) {
            add(Check::Medusa, Severity::Warning,
                has(spelling + ", which has a column of several patches. On a two-sided line, the original renderer "
                               "draws garbage there and slows to a crawl"),
                std::nullopt);
        }
    }

    const PictureFacts& factsOf(NameId name, bool isFlat) {
        const auto [known, isNew] = m_facts.try_emplace({name, isFlat});
        if (isNew && m_survey.rules.findPicture)
            known->second = m_survey.rules.findPicture(m_map.names.key(name), isFlat);
        return known->second;
    }

    /// As "STEP9, which no open file has".
    std::optional<std::string> faultOf(NameId name, bool isFlat) {
        const TargetEngine& target = m_survey.target;
        const PortSet foundBy = factsOf(name, isFlat).foundBy;
        const std::string& spelling = m_map.names.spelling(name);
        if (target.has(foundBy))
            return std::nullopt;
        if (foundBy.empty())
            return spelling + ", which no open file has";
        if (target.has(factsOf(name, !isFlat).foundBy))
            return formatted("{}, which is {}; that {}", spelling, isFlat ? "a wall's texture" : "a flat",
                             target.whyNot(foundBy));
        return formatted("{}, which an open file has, but not where the target engine looks. Finding it {}", spelling,
                         target.whyNot(foundBy));
    }

    /// Some specials keep the name of a colormap, a colour or a translucency table where a texture's would be.
    [[nodiscard]] bool mayNameOtherLumps(LineSide side, SurfacePart part) const {
        const Linedef& line = m_map.linedefs[side.line];
        const auto effect = effectOf(m_map, line);
        if (!effect || (!hasHexenSpecials(m_map) && (side.isBack || !m_survey.target.lineSpecial(line.special))))
            return false;
        return namesOtherThanTextures(m_map, line) || (effect->kind == EffectKind::Slab && part != SurfacePart::Middle);
    }

    [[nodiscard]] bool namesLump(NameId name) const {
        const std::string& key = m_map.names.key(name);
        // The engines bring these two themselves.
        return hasHexenSpecials(m_map) || m_survey.target.has(feature::skipsUnknownColormaps) || key == "WATERMAP" ||
               key == "TRANMAP" || !m_survey.rules.hasLump || m_survey.rules.hasLump(key);
    }

    [[nodiscard]] bool showsGap(const Side& side, SurfacePart part) const {
        if (side.from == side.to || !m_looks.isInSight(side))
            return false;
        if (part == SurfacePart::Middle)
            return m_map.linedefs[side.line].back.isNone() && !side.isBack && m_looks.needsWall(side);
        return side.other &&
               m_looks.needsStep(side, part == SurfacePart::Upper ? SectorPlane::Ceiling : SectorPlane::Floor);
    }

    Survey& m_survey;
    const Map& m_map;
    SectorLooks m_looks;
    std::map<std::pair<NameId, bool>, PictureFacts> m_facts;
    std::set<std::string> m_withMissingPatches; ///< Each is reported on its first wall.
};

} // namespace

void checkTextures(Survey& survey) {
    TextureCheck check(survey);
    for (const SectorId sector : survey.map.sectors.ids())
        check.checkFlats(sector);
    for (const LinedefId line : survey.map.linedefs.ids())
        for (const bool isBack : {false, true})
            check.checkWalls({line, isBack});
}

} // namespace wadwright
