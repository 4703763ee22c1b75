#include "core/edit/document/rejected_values.h"

#include "core/game/dsda_crashes.h"
#include "core/game/features.h"
#include "core/game/target_resources.h"
#include "core/geometry/effects/line_effect.h"
#include "core/map/field_values.h"
#include "core/map/hexen_bits.h"

namespace wadwright {
namespace {

constexpr std::string_view portAdvice = "choose another port (File > Game and Port, or --port)";

/// Collects the values of one element that are well-formed, but that the target engine cannot use.
class CrashFinder {
public:
    CrashFinder(const TargetEngine& target, const Map& map, std::vector<RejectedValue>& found)
        : m_target(target), m_resources(target.resources().get()), m_map(map), m_found(found) {}

    void checkType(const Thing& thing) {
        const int number = thing.type;
        const ThingType* type = m_target.tables().thing(number);
        if (m_resources && m_resources->customThings.contains(number))
            return;
        // The engines skip a thing that has no skill flags before they look at its type. Doom also skips type 0.
        using enum ThingFlag;
        if (std::ranges::none_of(std::array{Skill1, Skill2, Skill3, Skill4, Skill5},
                                 [&](ThingFlag skill) { return thing.flags.has(skill); }) ||
            (number <= 0 && m_target.game() == Game::Doom))
            return;
        if (m_resources && m_resources->typesWithoutSprites.contains(number) &&
            !m_target.has(feature::skipsThingsWithoutSprites))
            add("type", formatted("type {} ({}), whose sprites are in no open file", number, type->name),
                "Open the Doom II IWAD, or a file that has them");
        else if (isBetaItem(number) && runsInDsdaDoom(m_target) && m_resources && !m_resources->changesActors)
            add("type", formatted("type {}, an MBF beta item that DSDA-Doom cannot pick up", number),
                "Use another type");
        else if (!m_target.has(feature::skipsUnknownThings))
            checkTypeIsKnown(number, type);
    }

    void checkSector(const Sector& sector) {
        if (!m_target.has(feature::skipsUnknownSectorSpecials(m_target.game())) &&
            !m_target.hasSectorSpecial(sector.special))
            add("special",
                formatted(
                    "special {}, which {}", sector.special,
                    m_target.describeRequiredPort(portsWithSectorSpecial(m_target.sectorTable(), sector.special))),
                "Use another special");
        if (!m_target.has(feature::skipsUnknownTextures)) {
            checkName("texturefloor", m_map.names.key(sector.floorTexture), true);
            checkName("textureceiling", m_map.names.key(sector.ceilingTexture), true);
        }
        for (const char* key : {"skyfloor", "skyceiling"})
            if (const std::string_view sky = field::text(sector.fields, key);
                m_target.port() == Port::Dsda && !sky.empty() && !sky.starts_with('-'))
                checkName(key, upperCased(sky), false);
    }

    void checkTextures(const Linedef& line, const Sidedef& side, bool isBack, bool isFinal) {
        if (!m_resources || !m_resources->hasNames)
            return;
        // Some of Boom's specials take a colormap or a translucency table from the front sidedef.
        const bool mayNameLumps = !isBack && line.special != 0 && !hasHexenSpecials(m_target.dialect()) &&
                                  m_target.lineSpecial(line.special) && mayUseTextureFieldsAsData(m_map, line);
        if (m_target.has(mayNameLumps ? feature::skipsUnknownColormaps : feature::skipsUnknownTextures))
            return;
        for (const auto& [key, texture] : {std::pair("texturetop", side.upperTexture),
                                           {"texturemiddle", side.middleTexture},
                                           {"texturebottom", side.lowerTexture}}) {
            const std::string& name = m_map.names.key(texture);
            // WATERMAP and TRANMAP are built into the engines.
            const bool isLump = (mayNameLumps || !isFinal) &&
                                (name == "WATERMAP" || name == "TRANMAP" || m_resources->lumps.contains(name));
            if (!name.starts_with('-') && !isLump && !checkName(key, name, false))
                m_found.back().isOnBack = isBack;
        }
    }

    void checkLineRequirements(const Linedef& line) {
        const auto addForLine = [&](const char* key, const char* reason, const char* advice, Field::Value nearest) {
            add(key, reason, advice);
            m_found.back().nearest = std::move(nearest);
            m_found.back().dependsOnLine = true;
        };
        const bool isOneSided = !line.front.isNone() && line.back.isNone();
        if (isOneSided && line.flags.has(LineFlag::TwoSided) && !m_target.has(feature::skipsMissingBackSides))
            addForLine("twosided", "the two-sided flag, on a line that has no back side", "Draw a sector behind it",
                       false);
        if (isOneSided && opensBackSectorUnchecked(line))
            addForLine("special", "a manual door, on a line that has no sector behind it",
                       "Use a door that has a tag, draw a sector behind it", std::int64_t{0});
        const bool scrollsTaggedWalls = (line.special >= 1024 && line.special <= 1026) ||
                                        (line.special >= 2084 && line.special <= 2086 && m_target.port() == Port::Id24);
        if (scrollsTaggedWalls && line.tag == 0 && m_target.game() == Game::Doom &&
            !hasHexenSpecials(m_target.dialect()) &&
            m_target.has(PortSet::since(Port::Boom) - feature::skipsUntaggedScrollers))
            addForLine("special", "a scroller for tagged walls, on a line that has no tag", "Give the line a tag first",
                       std::int64_t{0});
    }

    /// Hexen looks up a lock's message in a table that has only its own keys.
    void checkLock(int special, const std::array<int, 5>& args) {
        const ActionSpecial* action = runsHexenCode() ? m_target.action(special) : nullptr;
        for (std::size_t argument = 0; action && argument < action->arguments.size(); ++argument) {
            if (action->arguments[argument].role != ActionArgument::Role::Lock || args[argument] == 0)
                continue;
            const auto lock = m_target.tables().locks.find(args[argument]);
            if (lock != m_target.tables().locks.end() && m_target.has(lock->second.ports))
                continue;
            add(formatted("arg{}", argument), formatted("lock {}, which is not one of Hexen's keys", args[argument]),
                "Use another lock");
            m_found.back().nearest = std::int64_t{0};
        }
    }

    /// 0 is accepted, because a special has that number until its arguments are filled in. The checks report it.
    void checkSpawnNumber(int special, int number) {
        if ((number >= 0 && number <= maxSpawnNumber) || !takesSpawnNumber(special) || !runsInDsdaDoom(m_target) ||
            !hasHexenSpecials(m_target.dialect()))
            return;
        add("arg1", formatted("spawn number {}, which DSDA-Doom lacks", number),
            formatted("Use 1 to {}", maxSpawnNumber));
        m_found.back().nearest = std::int64_t{0};
    }

private:
    void checkTypeIsKnown(int number, const ThingType* type) {
        if (m_resources && m_resources->removedThings.contains(number))
            add("type", formatted("type {}, whose actor a DeHackEd patch has renumbered", number),
                "Use its new number");
        else if (type && !m_target.thing(number))
            add("type",
                formatted("type {} ({}), which {}", number, type->name, m_target.describeRequiredPort(type->ports)),
                "Use another type");
        else if (!type && m_resources)
            add("type",
                formatted("type {}, which neither {} nor an open file defines", number, titleOf(m_target.game())),
                "Open the file that defines it");
    }

    void add(std::string key, std::string reason, std::string_view advice) {
        m_found.push_back({{std::move(key), std::move(reason)}, {}, formatted("{}, or {}", advice, portAdvice)});
    }

    /// Returns false if it rejects the name.
    bool checkName(const char* key, const std::string& name, bool isFlat) {
        if (!m_resources || !m_resources->hasNames)
            return true;
        const auto& known = isFlat ? m_resources->flats : m_resources->walls;
        const auto found = known.find(name);
        if (found != known.end() && m_target.has(found->second))
            return true;
        const bool isInNoFile = found == known.end() || found->second.empty();
        add(key,
            formatted("{} {}, which {}", isFlat ? "flat" : "texture", name,
                      isInNoFile ? "no open file has" : m_target.describeRequiredPort(found->second)),
            isInNoFile ? "Open the file that has it"
            : isFlat   ? "Use another flat"
                       : "Use another texture");
        return false;
    }

    [[nodiscard]] bool runsHexenCode() const {
        return m_target.game() == Game::Hexen && m_target.port() != Port::ZDoom;
    }

    /// Returns true if activating the line makes the engine use its back sector without checking that there is one.
    [[nodiscard]] bool opensBackSectorUnchecked(const Linedef& line) const {
        if (hasHexenSpecials(m_target.dialect())) {
            // A wall can be used, shot or bumped, but not crossed.
            using enum Activation::Kind;
            return runsHexenCode() && line.special >= 11 && line.special <= 13 && line.args[0] == 0 &&
                   std::ranges::contains(std::array{Use, Impact, Push}, hexen::activationIn(line.otherFlagBits).kind);
        }
        if (line.special == 0 || m_target.has(feature::skipsDoorsWithoutBackSide(m_target.game())))
            return false;
        const auto special = m_target.lineSpecial(line.special);
        return special && special->trigger == LineSpecial::Trigger::Manual;
    }

    const TargetEngine& m_target;
    const TargetResources* m_resources;
    const Map& m_map;
    std::vector<RejectedValue>& m_found;
};

} // namespace

RejectedValues::RejectedValues(const TargetEngine& target, const Map& map, bool isFinal, const UndoStep* undone)
    : m_target(target), m_map(map), m_isFinal(isFinal) {
    if (undone)
        forEachKind([&]<class Element> {
            for (const auto& [id, old] : elementsOf<Element>(*undone))
                elementsOf<Element>(m_old).emplace(id, old ? &*old : nullptr);
        });
}

template <class Element>
std::vector<RejectedValue> RejectedValues::of(Id<Element> id) const {
    std::vector<RejectedValue> found;
    const Element* element = find(id);
    if (!element)
        return found;
    for (BadValue& value : badValuesOf(m_target, *element))
        found.push_back({std::move(value)});
    CrashFinder finder(m_target, m_map, found); // NOLINT(misc-const-correctness): only a vertex does not use it.
    if constexpr (std::same_as<Element, Thing>) {
        finder.checkType(*element);
        finder.checkLock(element->special, element->args);
        finder.checkSpawnNumber(element->special, element->args[1]);
    } else if constexpr (std::same_as<Element, Sector>) {
        finder.checkSector(*element);
    } else if constexpr (std::same_as<Element, Linedef>) {
        for (const bool isBack : {false, true})
            if (const auto side = (isBack ? element->back : element->front).id(); side && find(*side))
                finder.checkTextures(*element, *find(*side), isBack, m_isFinal);
        finder.checkLock(element->special, element->args);
        finder.checkSpawnNumber(element->special, element->args[1]);
        if (m_isFinal)
            finder.checkLineRequirements(*element);
    }
    return found;
}

template <class Element>
std::set<std::string> RejectedValues::reasons() const {
    std::set<std::string> all;
    for (Id<Element> id; id.index < elementsOf<Element>(m_map).idLimit(); ++id.index)
        for (RejectedValue& value : of(id))
            all.insert(std::move(value.reason));
    return all;
}

#define WADWRIGHT_REJECTED_VALUES_OF(Element)                                                                          \
    template std::vector<RejectedValue> RejectedValues::of(Id<Element>) const;                                         \
    template std::set<std::string> RejectedValues::reasons<Element>() const

WADWRIGHT_REJECTED_VALUES_OF(Vertex);
WADWRIGHT_REJECTED_VALUES_OF(Linedef);
WADWRIGHT_REJECTED_VALUES_OF(Sidedef);
WADWRIGHT_REJECTED_VALUES_OF(Sector);
WADWRIGHT_REJECTED_VALUES_OF(Thing);

} // namespace wadwright
