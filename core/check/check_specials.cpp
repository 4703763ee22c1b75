#include "core/check/repairs.h"
#include "core/check/survey.h"
#include "core/game/target_engine.h"
#include "core/map/dialect.h"
#include "core/sim/line_specials.h"
#include "core/sim/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array skyTransfers{271, 272};

template <class Element>
Fix clearingFix(Id<Element> id) {
    return changeFix("Remove the special", id, [](Element& element) {
        element.special = 0;
        if constexpr (requires { element.args; })
            element.args = {};
    });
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
            m_thingIds.insert(thing.tag);
            addNewIds(thing.special, thing.args);
            if (const Space sector =
                    thing.type == teleportDestinationType ? survey.index.sectorAt(thing.position) : Space())
                m_destinationTags.insert_range(tagsOf(m_map.sectors[*sector]));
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
            const bool crashes = !m_hasActions && m_survey.rules.port < Port::Boom && !line.front.isNone();
            m_survey.add(Check::NoTarget, crashes ? Severity::Error : Severity::Warning, id,
                         subject + " acts on the sector behind it, and has none", clearingFix(id));
        } else if (const auto fault =
                       m_hasActions ? actionFault(line, *special, targets) : doomFault(line, *special, targets)) {
            // Without such a special, the colour maps that its sides name would be unknown textures.
            const bool isLook = special->category == LineSpecial::Category::Look;
            m_survey.warn(Check::NoTarget, id, subject + " " + *fault,
                          isLook ? std::nullopt : std::optional(clearingFix(id)));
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
    }

    void check(SectorId id) {
        const int special = m_map.sectors[id].special;
        const PortSet ports = portsWithSectorSpecial(sectorTableFor(m_tables, m_map), special);
        if (ports.has(m_survey.rules.port))
            return;
        const bool crashes = !m_hasActions && m_tables.game == Game::Doom && m_survey.rules.port < Port::Boom;
        m_survey.add(Check::UnknownSpecial, crashes ? Severity::Error : Severity::Warning, id,
                     formatted("Sector {} has special {}, which {}", id.index, special,
                               ports.empty() ? unknown() : m_survey.needs(ports.first())),
                     clearingFix(id));
    }

private:
    [[nodiscard]] std::string unknown() const { return formatted("{} does not have", titleOf(m_tables.game)); }

    template <class Element>
    bool isKnown(Id<Element> id, int number, const LineSpecial* special) {
        if (special && special->ports.has(m_survey.rules.port))
            return true;
        const std::string what = special && !special->ports.empty() ? formatted(" ({}), which {}", special->name,
                                                                                m_survey.needs(special->ports.first()))
                                                                    : ", which " + unknown();
        m_survey.warn(Check::UnknownSpecial, id,
                      formatted("{} {} has special {}{}", std::same_as<Element, Thing> ? "Thing" : "Linedef", id.index,
                                number, what),
                      clearingFix(id));
        return false;
    }

    /// Some specials spawn things with an id, or give them one.
    void addNewIds(int special, const std::array<int, 5>& args) {
        const ActionSpecial* action = m_hasActions ? m_tables.action(special) : nullptr;
        for (std::size_t at = 0; action && at < action->arguments.size(); ++at)
            if (action->arguments[at].role == ActionArgument::Role::NewThing)
                m_thingIds.insert(args[at]);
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
            if (!m_thingIds.contains(id) && !m_survey.rules.hasScripts)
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
            !m_survey.rules.hasScripts)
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
    std::set<int> m_thingIds;
    std::set<int> m_destinationTags;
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
