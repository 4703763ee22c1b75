#include "core/check/repairs.h"
#include "core/check/skills.h"
#include "core/check/survey.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/sim/line_specials.h"
#include "core/sim/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array skyTransfers{271, 272};
constexpr std::array mbf21Scrollers{1024, 1025, 1026};

template <class Element>
Fix clearingFix(Id<Element> id) {
    Fix fix = changeFix("Remove the special", id, [](Element& element) {
        element.special = 0;
        if constexpr (requires { element.args; })
            element.args = {};
    });
    fix.deletes = "special";
    return fix;
}

class SpecialsCheck {
public:
    explicit SpecialsCheck(Survey& survey)
        : m_survey(survey), m_map(survey.map), m_tables(survey.tables), m_hasActions(hasHexenSpecials(m_map)),
          m_sectors(m_map) {
        for (const LinedefId line : m_map.linedefs.ids())
            for (const int id : tagsOf(m_map, m_map.linedefs[line]))
                ++m_lineIds[id];
        for (const ThingId id : m_map.things.ids()) {
            const Thing& thing = m_map.things[id];
            const unsigned skills = skillsOf(thing, mode());
            m_thingIds[thing.tag] |= skills;
            addNewIds(thing.special, thing.args);
            if (const Space sector =
                    thing.type == teleportDestinationType ? survey.index.sectorAt(thing.position) : Space())
                for (const int tag : tagsOf(m_map.sectors[*sector]))
                    m_destinationTags[tag] |= skills;
        }
        for (const LinedefId line : m_map.linedefs.ids())
            addNewIds(m_map.linedefs[line].special, m_map.linedefs[line].args);
    }

    void check(LinedefId id) {
        const Linedef& line = m_map.linedefs[id];
        if (line.special == 0)
            return;
        const auto special = lineSpecial(m_tables, m_map, line);
        if (!isKnown(id, line.special, special ? &*special : nullptr))
            return;
        const LineTargets targets = targetsOf(m_tables, m_map, line);
        const std::string subject = formatted("Linedef {} ({})", id.index, special->name);
        if (targets.sectorBehind && line.back.isNone()) {
            const bool crashes =
                !m_hasActions && !m_survey.target.has(feature::skipsMissingBackSides) && !line.front.isNone();
            m_survey.add(Check::NoTarget, crashes ? Severity::Error : Severity::Warning, id,
                         subject + " acts on the sector behind it, and has none", clearingFix(id));
        } else if (const auto fault =
                       m_hasActions ? actionFault(line, *special, targets) : doomFault(line, *special, targets)) {
            // Without such a special, the colour maps that its sides name would be unknown textures.
            const bool isLook = special->category == LineSpecial::Category::Look;
            const bool isRefused = !m_hasActions && special->tag == 0 &&
                                   std::ranges::contains(mbf21Scrollers, line.special) &&
                                   !m_survey.target.has(feature::skipsUntaggedScrollers);
            m_survey.add(Check::NoTarget, isRefused ? Severity::Error : Severity::Warning, id, subject + " " + *fault,
                         isLook ? std::nullopt : std::optional(clearingFix(id)));
        } else if (const auto gap = skillGap(*special, targets, allSkills)) {
            m_survey.warn(Check::NoTarget, id, subject + " " + *gap).part = 1;
        }
    }

    void check(ThingId id) {
        const Thing& thing = m_map.things[id];
        if (thing.special == 0 || !m_hasActions)
            return;
        const ActionSpecial* action = m_tables.action(thing.special);
        if (!isKnown(id, thing.special, action ? &action->effect : nullptr))
            return;
        if (const auto fault = missingTarget(targetsOf(m_tables, thing), 0))
            m_survey.warn(Check::NoTarget, id,
                          formatted("The special of thing {} ({}) {}", id.index, action->effect.name, *fault),
                          clearingFix(id));
        else if (const auto gap = skillGap(action->effect, targetsOf(m_tables, thing), skillsOf(thing, mode())))
            m_survey
                .warn(Check::NoTarget, id,
                      formatted("The special of thing {} ({}) {}", id.index, action->effect.name, *gap))
                .part = 1;
    }

    void check(SectorId id) {
        const int special = m_map.sectors[id].special;
        const TargetEngine& target = m_survey.target;
        if (target.hasSectorSpecial(special))
            return;
        m_survey.add(Check::UnknownSpecial, m_survey.errorWithout(feature::skipsUnknownSectorSpecials(target.game())),
                     id,
                     formatted("Sector {} has special {}, which {}", id.index, special,
                               target.whyNot(portsWithSectorSpecial(target.sectorTable(), special))),
                     clearingFix(id));
    }

private:
    template <class Element>
    bool isKnown(Id<Element> id, int number, const LineSpecial* special) {
        const TargetEngine& target = m_survey.target;
        if (m_hasActions ? target.action(number) != nullptr : target.lineSpecial(number).has_value())
            return true;
        const std::string what = formatted("{}, which {}", special ? formatted(" ({})", special->name) : "",
                                           target.whyNot(special ? special->ports : PortSet()));
        m_survey.warn(Check::UnknownSpecial, id,
                      formatted("{} {} has special {}{}", std::same_as<Element, Thing> ? "Thing" : "Linedef", id.index,
                                number, what),
                      clearingFix(id));
        return false;
    }

    [[nodiscard]] ThingFlag mode() const {
        return m_survey.isForDeathmatch ? ThingFlag::Deathmatch : ThingFlag::Single;
    }

    /// For a target that the map has, but not on all the skills on which the special can be set off.
    [[nodiscard]] std::optional<std::string> skillGap(const LineSpecial& special, const LineTargets& targets,
                                                      unsigned skills) const {
        const auto absence = [&](const std::map<int, unsigned>& present, int key) -> std::optional<std::string> {
            const auto found = present.find(key);
            const unsigned missing = found == present.end() ? 0 : skills & ~found->second;
            if (missing == 0)
                return std::nullopt;
            return missing != allSkills       ? skillsText(missing)
                   : m_survey.isForDeathmatch ? " in deathmatch"
                                              : " in single player";
        };
        const bool isTeleporter = special.category == LineSpecial::Category::Teleporter;
        // A script may spawn the target, but is hardly ever used to spawn a teleport destination.
        for (const int id : targets.thingIds)
            if (const auto when = absence(m_thingIds, id); when && (isTeleporter || !m_survey.hasScripts))
                return formatted("{} thing id {}, which is missing{}", isTeleporter ? "leads to" : "acts on", id,
                                 *when);
        for (const int tag : isTeleporter&& targets.thingIds.empty() ? targets.sectorTags : std::vector<int>())
            if (const auto when = absence(m_destinationTags, tag))
                return formatted("leads to tag {}, whose teleport destination is missing{}", tag, *when);
        return std::nullopt;
    }

    /// Some specials spawn things with an id, or give them one.
    void addNewIds(int special, const std::array<int, 5>& args) {
        const ActionSpecial* action = m_hasActions ? m_tables.action(special) : nullptr;
        for (std::size_t at = 0; action && at < action->arguments.size(); ++at)
            if (action->arguments[at].role == ActionArgument::Role::NewThing)
                m_thingIds[args[at]] = allSkills;
    }

    /// `ownId` is that of the acting line, which cannot be its own target.
    [[nodiscard]] std::optional<std::string> missingTarget(const LineTargets& targets, int ownId) const {
        for (const int tag : targets.sectorTags)
            if (m_sectors.find(tag).empty())
                return formatted("acts on tag {}, which no sector has", tag);
        for (const int id : targets.lineIds)
            if (const auto found = m_lineIds.find(id); found == m_lineIds.end() || (id == ownId && found->second == 1))
                return formatted("acts on line tag {}, which no other line has", id);
        for (const int id : targets.thingIds)
            if (!m_thingIds.contains(id) && !m_survey.hasScripts)
                return formatted("acts on thing id {}, which no thing has", id);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> doomFault(const Linedef& line, const LineSpecial& special,
                                                       const LineTargets& targets) const {
        // A sky is often lent to all the sectors that have no tag.
        if (!needsTag(special) || (special.tag == 0 && std::ranges::contains(skyTransfers, special.number)))
            return std::nullopt;
        if (special.tag == 0)
            return "has no tag";
        // With MBF21's wall scrollers the line itself is often among those that are meant.
        const bool isTeleporter = special.category == LineSpecial::Category::Teleporter;
        if (auto fault = missingTarget(targets, isTeleporter ? line.tag : 0))
            return fault;
        if (isTeleporter && !targets.sectorTags.empty() && !m_destinationTags.contains(special.tag))
            return formatted("leads to tag {}, where no teleport destination stands", special.tag);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> actionFault(const Linedef& line, const LineSpecial& special,
                                                         const LineTargets& targets) const {
        if (special.trigger == LineSpecial::Trigger::Passive && !m_tables.action(line.special)->isPassive &&
            !m_survey.hasScripts)
            return "has no activation flag, so nothing sets it off";
        if (special.category == LineSpecial::Category::Teleporter && targets.sectorTags.empty() &&
            targets.thingIds.empty() && targets.lineIds.empty())
            return "names no destination";
        return missingTarget(targets, 0);
    }

    Survey& m_survey;
    const Map& m_map;
    const GameTables& m_tables;
    bool m_hasActions;
    TagIndex<Sector> m_sectors;
    std::map<int, int> m_lineIds; ///< How many lines have each.
    /// These two give the skills on which there is such a thing.
    std::map<int, unsigned> m_thingIds;
    std::map<int, unsigned> m_destinationTags;
};

} // namespace

void checkSpecials(Survey& survey) {
    SpecialsCheck specials(survey);
    for (const LinedefId line : survey.map.linedefs.ids())
        specials.check(line);
    for (const ThingId thing : survey.map.things.ids())
        specials.check(thing);
    for (const SectorId sector : survey.map.sectors.ids())
        specials.check(sector);
}

} // namespace wadwright
