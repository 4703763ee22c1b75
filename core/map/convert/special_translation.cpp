#include "core/map/convert/special_translation.h"

#include "core/base/text.h"
#include "core/game/generalised_specials.h"
#include "core/map/convert/action_equivalents.h"
#include "core/map/convert/flag_fields.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr std::array classKeys{"class1", "class2", "class3"};

/// Returns the target tag of a Doom special. In UDMF, an id of -1 means none.
int tagOf(const Linedef& line) {
    return line.args[0] != 0 ? line.args[0] : std::max(line.tag, 0);
}

void dropSpecial(int& special, Losses& losses) {
    if (special != 0)
        losses.add(formatted("special {} has no equivalent, and is removed", special));
    special = 0;
}

/// Returns the action for a Doom special, adjusted for this line's flags and this engine's quirks.
std::optional<Action> effectiveAction(const Linedef& line, DoomSpecial special, const TargetEngine& engine) {
    using enum Activation::Kind;
    constexpr int genericDoor = 202;
    auto action = actionFor(special, numberingOf(engine));
    if (!action || !action->activation)
        return action;
    const bool isGeneralised = generalised::includes(special.number);
    const bool isZDoom = engine.port() == Port::ZDoom;
    // Monsters do not open doors whose line is secret. GZDoom omits that check for generalised doors.
    if (action->activation->kind == Use && line.flags.has(LineFlag::Secret) &&
        (!isGeneralised || (!isZDoom && action->special == genericDoor)))
        action->activation->monsters = false;
    if (action->activation->kind == Impact && isZDoom && !isGeneralised)
        action->activation->kind = AnyMissile;
    return action;
}

class SpecialTranslator {
public:
    SpecialTranslator(Map& map, ConversionJob& job)
        : m_map(map), m_job(job), m_source(job.source), m_target(job.target), m_losses(job.losses) {}

    void toActions() {
        changeEach(m_map.linedefs, m_losses, [&](Linedef& line) { replaceWithOlderSpecial(line); });
        const std::set<int> targetedLineTags = findTargetedLineTags(m_source);
        changeEach(m_map.linedefs, m_losses, [&](Linedef& line) { toAction(line, targetedLineTags); });
        changeEach(m_map.things, m_losses, [&](Thing& thing) {
            // Engines ignore a thing's special unless the map uses action specials, so it must not take effect now.
            dropSpecial(thing.special, m_losses);
            for (const char* key : classKeys)
                putFlag(thing.fields, key);
        });
    }

    void fromActions() {
        std::vector<LinedefId> retagged;
        for (const LinedefId id : m_map.linedefs.ids()) {
            Linedef& line = m_map.linedefs[id];
            const int oldId = line.tag;
            m_losses.at(kindName<Linedef>, id.index);
            fromAction(line);
            if (line.tag != oldId && line.tag != 0)
                retagged.push_back(id);
        }
        const std::set<int> targetedLineTags = findTargetedLineTags(m_target);
        for (const LinedefId id : retagged) {
            const Linedef& line = m_map.linedefs[id];
            m_losses.at(kindName<Linedef>, id.index);
            if (targetedLineTags.contains(line.tag) && tagUseOf(line.special, numberingOf(m_target)) != TagUse::Lines)
                m_losses.add(formatted("the specials that act on lines with tag {} now act on this one too", line.tag));
        }
        changeEach(m_map.things, m_losses, [&](Thing& thing) {
            dropSpecial(thing.special, m_losses);
            if (std::exchange(thing.args, {}) != std::array<int, 5>{})
                m_losses.add("the arguments are dropped");
            std::size_t classes = 0;
            for (const char* key : classKeys)
                classes += takeFlag(thing.fields, key) ? 1 : 0;
            if (classes < classKeys.size() && (classes > 0 || m_target.game() == Game::Hexen))
                m_losses.add("the thing now appears for every player class");
        });
    }

    /// Converts the specials when both the source and the target use Doom-style specials.
    void renumber() {
        changeEach(m_map.linedefs, m_losses, [&](Linedef& line) {
            if (line.special == 0)
                return;
            const bool hasSameNumbering = numberingOf(m_source) == numberingOf(m_target);
            if (!hasSameNumbering || !canKeepSpecial(line.special))
                replaceWithOlderSpecial(line);
            if (!hasSameNumbering || !canKeepSpecial(line.special))
                renumber(line);
            reportMonsterUsableSecret(line);
        });
    }

private:
    /// Returns whether the special may stay. One that no port knows does nothing anywhere, so it may stay too.
    [[nodiscard]] bool canKeepSpecial(int number) const {
        return m_target.lineSpecial(number) ||
               (!m_target.tables().lineSpecials.contains(number) && !generalised::includes(number));
    }

    [[nodiscard]] PortSet portsWith(int number) const {
        const auto listed = m_target.tables().lineSpecials.find(number);
        if (listed != m_target.tables().lineSpecials.end())
            return listed->second.ports;
        return PortSet::since(m_target.game() == Game::Doom ? Port::Boom : Port::ZDoom);
    }

    /// Returns the tags that specials use to refer to lines.
    [[nodiscard]] std::set<int> findTargetedLineTags(const TargetEngine& engine) const {
        std::set<int> tags;
        for (const LinedefId id : m_map.linedefs.ids())
            if (const Linedef& line = m_map.linedefs[id];
                line.special != 0 && tagUseOf(line.special, numberingOf(engine)) == TagUse::Lines)
                tags.insert(tagOf(line));
        return tags;
    }

    void replaceWithOlderSpecial(Linedef& line) {
        const auto older =
            numberingOf(m_source) == SpecialNumbering::Doom ? olderSpecialFor(line.special) : std::nullopt;
        if (!older)
            return;
        m_losses.add(formatted("ID24's special {} becomes one that {}", line.special, older->change));
        line.special = older->number;
    }

    void toAction(Linedef& line, const std::set<int>& targetedLineTags) {
        constexpr int scrollByOffsets = 225;
        const int tag = tagOf(line);
        const int id = line.tag > 0 ? line.tag : tag;
        const auto action = effectiveAction(line, {line.special, tag}, m_source);
        const TagUse use = tagUseOf(line.special, numberingOf(m_source));
        // UDMF keeps a tag that the action does not use as the line's id, since that costs nothing. The Hexen format
        // keeps only the ids that are needed. A scroller's control line is not its own target.
        const bool keepsId = m_job.isTo(MapFormat::Udmf)
                                 ? use == TagUse::Nothing || id != tag || targetedLineTags.contains(id)
                                 : line.special == 0 || (targetedLineTags.contains(id) &&
                                                         (use != TagUse::Lines || action->special != scrollByOffsets));
        line.tag = keepsId ? id : 0;
        line.args = {};
        if (!action) {
            dropSpecial(line.special, m_losses);
            return;
        }
        if (use == TagUse::SectorsOrBack && tag == 0 && !line.back.isNone() && m_source.port() != Port::ZDoom)
            m_losses.add(formatted("special {} has no tag, and now acts on the sector behind the line", line.special));
        if (const auto& activation = action->activation) {
            putActivation(line, *activation);
            if (generalised::includes(line.special) && activation->kind == Activation::Kind::Cross &&
                activation->monsters)
                putFlag(line.fields, "anycross");
        }
        line.special = action->special;
        line.args = action->args;
    }

    struct Match {
        DoomSpecial special;
        bool monstersDiffer = false;
        bool crossingDiffers = false;
        /// The special has tag 0. Only GZDoom then uses the sector behind the line, as the action special does.
        bool lacksTag = false;

        [[nodiscard]] auto rank() const { return std::tuple(lacksTag, monstersDiffer, crossingDiffers); }
    };

    [[nodiscard]] Match matchOf(const Linedef& line, DoomSpecial special, const Action& action) const {
        Match match{.special = special,
                    .lacksTag =
                        special.tag == 0 && tagUseOf(special.number, numberingOf(m_target)) == TagUse::SectorsOrBack};
        const auto doomActivation =
            effectiveAction(line, special, m_target).and_then([](const Action& own) { return own.activation; });
        if (doomActivation && action.activation) {
            match.monstersDiffer = doomActivation->kind != Activation::Kind::MonsterCross &&
                                   doomActivation->monsters != action.activation->monsters;
            match.crossingDiffers = doomActivation->kind != action.activation->kind && !line.back.isNone();
        }
        return match;
    }

    /// Gives the line the Doom special that is closest to the action, or removes its special if there is none. `ports`
    /// are the ports that support the line's current special.
    std::optional<DoomSpecial> replaceWithClosest(Linedef& line, const Action& action, std::optional<PortSet> ports) {
        Action plain = action;
        if (plain.activation && plain.activation->kind == Activation::Kind::AnyMissile)
            plain.activation->kind = Activation::Kind::Impact;
        std::optional<Match> best;
        for (const DoomSpecial special : doomSpecialsFor(plain, numberingOf(m_target))) {
            const Match match = matchOf(line, special, action);
            if (match.lacksTag && m_target.port() != Port::ZDoom)
                continue;
            if (!canKeepSpecial(special.number))
                ports = ports.value_or(portsWith(special.number));
            else if (!best || match.rank() < best->rank())
                best = match;
        }
        if (!best) {
            if (ports)
                m_losses.add(formatted("special {} is removed: {}", std::exchange(line.special, 0),
                                       m_job.whyUnsupported(*ports)));
            dropSpecial(line.special, m_losses);
            return std::nullopt;
        }
        if (best->monstersDiffer && action.activation)
            m_losses.add(formatted("special {} becomes {}, which monsters {} activate", line.special,
                                   best->special.number, action.activation->monsters ? "cannot" : "can"));
        if (best->crossingDiffers)
            m_losses.add(formatted("special {} becomes {}, which a projectile that crosses the line {}", line.special,
                                   best->special.number, plain == action ? "also activates" : "does not activate"));
        line.special = best->special.number;
        return best->special;
    }

    void fromAction(Linedef& line) {
        Action action{line.special, std::exchange(line.args, {}), takeActivation(line, m_losses)};
        // In Doom, any crossing object activates a line that monsters can activate, so this flag is redundant.
        takeFlag(line.fields, "anycross");
        if (action.activation && action.activation->kind == Activation::Kind::UseThrough) {
            action.activation->kind = Activation::Kind::Use;
            line.flags.set(LineFlag::PassUse);
        }
        line.tag = std::max(line.tag, 0);
        const auto found = line.special != 0 ? replaceWithClosest(line, action, std::nullopt) : std::nullopt;
        if (found && tagUseOf(found->number, numberingOf(m_target)) != TagUse::Nothing) {
            if (line.tag != 0 && line.tag != found->tag)
                m_losses.add("the id is replaced by the special's tag");
            line.tag = found->tag;
        }
        line.args[0] = line.tag;
        reportMonsterUsableSecret(line);
    }

    void renumber(Linedef& line) {
        std::optional<PortSet> ports;
        if (numberingOf(m_source) == numberingOf(m_target))
            ports = portsWith(line.special);
        const auto action = effectiveAction(line, {line.special, tagOf(line)}, m_source);
        replaceWithClosest(line, action.value_or(Action()), ports);
    }

    /// Reports a secret line that monsters can now use. In the UDMF namespaces with Doom-style specials, GZDoom
    /// translates specials without looking at the line's flags.
    void reportMonsterUsableSecret(const Linedef& line) {
        constexpr int lockedDoor = 13;
        const bool wasAlreadyUsable =
            m_source.dialect().format == MapFormat::Udmf && !hasHexenSpecials(m_source.dialect());
        if (!m_job.isTo(MapFormat::Udmf) || wasAlreadyUsable || !line.flags.has(LineFlag::Secret))
            return;
        const auto plain = actionFor({line.special, 0}, numberingOf(m_target));
        const auto secret = effectiveAction(line, {line.special, 0}, m_target);
        if (plain && secret && plain->special != lockedDoor && plain->activation && secret->activation &&
            plain->activation->monsters != secret->activation->monsters)
            m_losses.add("monsters can now use this secret line: GZDoom allows that in this namespace");
    }

    Map& m_map;
    const ConversionJob& m_job;
    const TargetEngine& m_source;
    const TargetEngine& m_target;
    Losses& m_losses;
};

} // namespace

void translateSpecials(Map& map, ConversionJob& job) {
    const bool fromActions = hasHexenSpecials(job.source.dialect());
    const bool toActions = hasHexenSpecials(job.target.dialect());
    SpecialTranslator translator(map, job);
    if (!fromActions)
        toActions ? translator.toActions() : translator.renumber();
    else if (!toActions)
        translator.fromActions();
}

void renumberLargeTags(Map& map, Losses& losses) {
    // Tags 666 and 667 must not change, because the game moves those sectors when bosses die.
    std::set<int> used{666, 667};
    std::map<int, int> renumbered{{666, 666}, {667, 667}};
    for (const SectorId id : map.sectors.ids())
        used.insert(map.sectors[id].tag);
    for (const LinedefId id : map.linedefs.ids())
        used.insert({map.linedefs[id].tag, map.linedefs[id].args[0]});
    int freeTag = 1;
    changeEach(map.linedefs, losses, [&](const Linedef& line) {
        while (used.contains(freeTag))
            ++freeTag;
        if (const int tag = tagOf(line);
            line.special != 0 && tag > 0xFF && freeTag <= 0xFF && renumbered.try_emplace(tag, freeTag).second)
            losses.add(formatted("tag {} becomes {}", tag, freeTag++));
    });
    const auto replaceTag = [&](int& tag) { tag = renumbered.contains(tag) ? renumbered[tag] : tag; };
    changeEach(map.linedefs, losses, [&](Linedef& line) {
        replaceTag(line.tag);
        replaceTag(line.args[0]);
    });
    changeEach(map.sectors, losses, [&](Sector& sector) { replaceTag(sector.tag); });
}

} // namespace wadwright
