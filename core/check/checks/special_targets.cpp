// Checks for specials whose target sector, linedef or thing is missing.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/check/skills.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array skyTransfers{271, 272};

bool isUntaggedMbf21Scroller(const Linedef& line) {
    constexpr std::array mbf21Scrollers{1024, 1025, 1026};
    return line.tag == 0 && std::ranges::contains(mbf21Scrollers, line.special);
}

class SpecialTargetsCheck {
public:
    explicit SpecialTargetsCheck(CheckContext& context)
        : m_context(context), m_map(context.map), m_tables(context.tables), m_hasHexenSpecials(hasHexenSpecials(m_map)),
          m_sectorsByTag(m_map) {
        for (const LinedefId line : m_map.linedefs.ids())
            for (const int id : tagsOf(m_map, m_map.linedefs[line]))
                ++m_lineCountByTag[id];
        for (const ThingId id : m_map.things.ids()) {
            const Thing& thing = m_map.things[id];
            const unsigned skills = skillsOf(thing, gameMode());
            m_skillsByThingId[thing.tag] |= skills;
            addCreatedThingIds(thing.special, thing.args);
            if (const SectorOrVoid sector =
                    thing.type == teleportDestinationType ? context.index.sectorAt(thing.position) : SectorOrVoid())
                for (const int tag : tagsOf(m_map.sectors[*sector]))
                    m_skillsByDestinationTag[tag] |= skills;
        }
        for (const LinedefId line : m_map.linedefs.ids())
            addCreatedThingIds(m_map.linedefs[line].special, m_map.linedefs[line].args);
    }

    void check(LinedefId id) {
        const Linedef& line = m_map.linedefs[id];
        if (line.special == 0)
            return;
        if (!m_context.hasSpecial(line.special)) {
            // DSDA-Doom sets up MBF21's scrollers at every compatibility level from Boom upward.
            if (!m_hasHexenSpecials && isUntaggedMbf21Scroller(line) && m_context.runsInDsdaDoom())
                m_context.add(Check::NoTarget, Severity::Error, id,
                              formatted("Linedef {} has special {} and no tag, so DSDA-Doom does not load the map",
                                        id.index, line.special));
            return;
        }
        const auto special = lineSpecial(m_tables, m_map, line);
        const LineTargets targets = targetsOf(m_tables, m_map, line);
        const std::string subject = formatted("Linedef {} ({})", id.index, special->name);
        if (targets.backSector && line.back.isNone()) {
            const bool crashes = !m_hasHexenSpecials &&
                                 !m_context.target.has(feature::skipsDoorsWithoutBackSide(m_tables.game)) &&
                                 !line.front.isNone();
            m_context.add(Check::NoTarget, crashes ? Severity::Error : Severity::Warning, id,
                          subject + " acts on its back sector, but has no back side" +
                              (crashes ? ", so using it crashes the game" : ""),
                          clearSpecialFix(id));
        } else if (const auto error = m_hasHexenSpecials ? actionSpecialError(line, *special, targets)
                                                         : doomFormatError(line, *special, targets)) {
            // Removing a rendering special is not offered as a fix, because the colormaps that its sidedefs name would
            // become unknown textures.
            const bool isRenderEffect = special->category == LineSpecial::Category::Rendering;
            const bool isFatal = !m_hasHexenSpecials && isUntaggedMbf21Scroller(line) &&
                                 !m_context.target.has(feature::skipsUntaggedScrollers);
            m_context.add(Check::NoTarget, isFatal ? Severity::Error : Severity::Warning, id, subject + " " + *error,
                          isRenderEffect ? std::nullopt : std::optional(clearSpecialFix(id)));
        } else if (const auto skillError = missingOnSkills(*special, targets, allSkills)) {
            m_context.warn(Check::NoTarget, id, subject + " " + *skillError).distinguisher = 1;
        }
    }

    void check(ThingId id) {
        const Thing& thing = m_map.things[id];
        if (thing.special == 0 || !m_hasHexenSpecials || !m_context.hasSpecial(thing.special))
            return;
        const ActionSpecial* action = m_tables.action(thing.special);
        if (const auto error = missingTarget(targetsOf(m_tables, thing), 0))
            m_context.warn(Check::NoTarget, id,
                           formatted("The special of thing {} ({}) {}", id.index, action->effect.name, *error),
                           clearSpecialFix(id));
        else if (const auto skillError =
                     missingOnSkills(action->effect, targetsOf(m_tables, thing), skillsOf(thing, gameMode())))
            m_context
                .warn(Check::NoTarget, id,
                      formatted("The special of thing {} ({}) {}", id.index, action->effect.name, *skillError))
                .distinguisher = 1;
    }

private:
    [[nodiscard]] ThingFlag gameMode() const {
        return m_context.isForDeathmatch ? ThingFlag::Deathmatch : ThingFlag::Single;
    }

    /// Returns a message if a target exists, but is missing on some of the skills on which the special can be
    /// triggered.
    [[nodiscard]] std::optional<std::string> missingOnSkills(const LineSpecial& special, const LineTargets& targets,
                                                             unsigned skills) const {
        const auto whenMissing = [&](const std::map<int, unsigned>& skillsByKey,
                                     int key) -> std::optional<std::string> {
            const auto found = skillsByKey.find(key);
            const unsigned missing = found == skillsByKey.end() ? 0 : skills & ~found->second;
            if (missing == 0)
                return std::nullopt;
            return missing != allSkills        ? skillsText(missing)
                   : m_context.isForDeathmatch ? " in deathmatch"
                                               : " in single player";
        };
        const bool isTeleporter = special.category == LineSpecial::Category::Teleporter;
        // A script may spawn the target, but is hardly ever used to spawn a teleport destination.
        for (const int id : targets.thingIds)
            if (const auto when = whenMissing(m_skillsByThingId, id); when && (isTeleporter || !m_context.hasScripts))
                return formatted("{} thing id {}, which is missing{}", isTeleporter ? "leads to" : "acts on", id,
                                 *when);
        for (const int tag : isTeleporter&& targets.thingIds.empty() ? targets.sectorTags : std::vector<int>())
            if (const auto when = whenMissing(m_skillsByDestinationTag, tag))
                return formatted("leads to tag {}, whose teleport destination is missing{}", tag, *when);
        return std::nullopt;
    }

    /// Records the thing ids that a special creates, by spawning things or by assigning ids to them.
    void addCreatedThingIds(int special, const std::array<int, 5>& args) {
        const ActionSpecial* action = m_hasHexenSpecials ? m_tables.action(special) : nullptr;
        for (std::size_t index = 0; action && index < action->arguments.size(); ++index)
            if (action->arguments[index].role == ActionArgument::Role::NewThing)
                m_skillsByThingId[args[index]] = allSkills;
    }

    /// Returns a message if a target does not exist. `ownId` is the tag of the activating linedef, which cannot be its
    /// own target.
    [[nodiscard]] std::optional<std::string> missingTarget(const LineTargets& targets, int ownId) const {
        for (const int tag : targets.sectorTags)
            if (m_sectorsByTag.find(tag).empty())
                return formatted("acts on tag {}, which no sector has", tag);
        for (const int id : targets.lineIds)
            if (const auto found = m_lineCountByTag.find(id);
                found == m_lineCountByTag.end() || (id == ownId && found->second == 1))
                return formatted("acts on line tag {}, which no other line has", id);
        for (const int id : targets.thingIds)
            if (!m_skillsByThingId.contains(id) && !m_context.hasScripts)
                return formatted("acts on thing id {}, which no thing has", id);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> doomFormatError(const Linedef& line, const LineSpecial& special,
                                                             const LineTargets& targets) const {
        // Sky transfers often use tag 0 on purpose, to affect all untagged sectors.
        if (!needsTag(special) || (special.tag == 0 && std::ranges::contains(skyTransfers, special.number)))
            return std::nullopt;
        if (special.tag == 0)
            return "has no tag";
        // MBF21's wall scrollers often target their own linedef, so only teleporters exclude it.
        const bool isTeleporter = special.category == LineSpecial::Category::Teleporter;
        if (auto error = missingTarget(targets, isTeleporter ? line.tag : 0))
            return error;
        if (isTeleporter && !targets.sectorTags.empty() && !m_skillsByDestinationTag.contains(special.tag))
            return formatted("leads to tag {}, but no sector with that tag has a teleport destination", special.tag);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> actionSpecialError(const Linedef& line, const LineSpecial& special,
                                                                const LineTargets& targets) const {
        if (special.trigger == LineSpecial::Trigger::Passive && !m_tables.action(line.special)->isPassive &&
            !m_context.hasScripts)
            return "has no activation flag, so nothing can trigger it";
        if (special.category == LineSpecial::Category::Teleporter && targets.sectorTags.empty() &&
            targets.thingIds.empty() && targets.lineIds.empty())
            return "has no teleport destination set";
        return missingTarget(targets, 0);
    }

    CheckContext& m_context;
    const Map& m_map;
    const GameTables& m_tables;
    bool m_hasHexenSpecials;
    TagIndex<Sector> m_sectorsByTag;
    std::map<int, int> m_lineCountByTag; ///< The number of linedefs that have each tag.
    /// For each thing id, a bit mask of the skills on which a thing has it.
    std::map<int, unsigned> m_skillsByThingId;
    /// For each sector tag, a bit mask of the skills on which a sector with that tag has a teleport destination.
    std::map<int, unsigned> m_skillsByDestinationTag;
};

void checkSpecialTargets(CheckContext& context) {
    SpecialTargetsCheck targets(context);
    for (const LinedefId line : context.map.linedefs.ids())
        targets.check(line);
    for (const ThingId thing : context.map.things.ids())
        targets.check(thing);
}

} // namespace

MapCheck specialTargetsCheck() {
    return checkSpecialTargets;
}

} // namespace wadwright
