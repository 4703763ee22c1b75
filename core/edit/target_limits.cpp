#include "core/edit/target_limits.h"

#include "core/game/features.h"
#include "core/map/kinds.h"

#include <cmath>
#include <set>

namespace wadwright {
namespace {

constexpr int startNumbers = 8;

class ValueJudge {
public:
    explicit ValueJudge(const TargetEngine& target) : m_target(target) {}

    std::vector<BadValue> found;

    void check(const Vertex& vertex) {
        coordinate("x", vertex.position.x);
        coordinate("y", vertex.position.y);
    }

    void check(const Linedef& /*line*/) {}

    void check(const Sidedef& side) {
        whole("offsetx", side.offset.x, true);
        whole("offsety", side.offset.y, true);
    }

    void check(const Sector& sector) {
        for (const auto& [key, height] :
             {std::pair("heightfloor", sector.floorHeight), {"heightceiling", sector.ceilingHeight}}) {
            coordinate(key, height);
            whole(key, height, !m_target.has(feature::readsFractionalHeights));
        }
    }

    void check(const Thing& thing) {
        coordinate("x", thing.position.x);
        coordinate("y", thing.position.y);
        coordinate("height", thing.height);
        if (thing.type >= 1 && thing.type <= 4 && !m_target.has(feature::takesAnyStartNumber))
            if (const int number = thing.args[0]; number < 0 || number >= startNumbers)
                found.push_back({"arg0",
                                 formatted("arg0 is {}, but a player start's number must be from 0 to {}", number,
                                           startNumbers - 1),
                                 true, std::int64_t{0}});
    }

    void check(std::string_view element, const Field& field) {
        const KnownField* known = m_target.tables().field(element, field.key);
        if (!known)
            return;
        using enum KnownField::Type;
        const bool isRead = m_target.hasInMap(known->ports);
        const auto* integer = std::get_if<std::int64_t>(&field.value);
        const auto* real = std::get_if<double>(&field.value);
        const double number = integer ? static_cast<double>(*integer) : real ? *real : 0;
        const bool fits = known->type == Flag    ? std::holds_alternative<bool>(field.value)
                          : known->type == Whole ? integer != nullptr
                          : known->type == Real  ? integer || real
                                                 : std::holds_alternative<std::string>(field.value);
        // Colours are written in hexadecimal, and may use the sign bit.
        const double min = known->min.value_or(known->type == Whole ? -0x1p31 : -HUGE_VAL);
        const double max = known->max.value_or(known->type == Whole ? 0x1p32 - 1 : HUGE_VAL);
        const auto nearest = [&]() -> Field::Value {
            if (known->type == Whole)
                return static_cast<std::int64_t>(std::round(std::clamp(number, min, max)));
            return std::clamp(number, min, max);
        };
        constexpr std::array wanted{"true or false", "a whole number", "a number", "text"};
        if (!fits)
            found.push_back({field.key,
                             formatted("{} is {}, but must be {}", field.key, spelling(field.value),
                                       wanted[static_cast<std::size_t>(known->type)]),
                             isRead, real && known->type == Whole ? std::optional(nearest()) : std::nullopt});
        else if ((integer || real) && (number < min || number > max))
            found.push_back({field.key,
                             formatted("{} is {}, but must be at {} {}", field.key, spelling(field.value),
                                       number < min ? "least" : "most", number < min ? min : max),
                             isRead && isCoordinate(field.key), nearest()});
    }

private:
    static bool isCoordinate(std::string_view key) { return key == "zfloor" || key == "zceiling"; }

    static std::string spelling(const Field::Value& value) {
        if (const auto* text = std::get_if<std::string>(&value))
            return formatted("\"{}\"", *text);
        if (const auto* real = std::get_if<double>(&value))
            return *real == std::floor(*real) ? formatted("{:.1f}", *real) : formatted("{}", *real);
        const auto* integer = std::get_if<std::int64_t>(&value);
        return integer ? formatted("{}", *integer) : formatted("{}", std::get<bool>(value));
    }

    void whole(std::string_view key, double value, bool isFatal) {
        if (value != std::floor(value))
            found.push_back({std::string(key), formatted("{} is {}, but must be a whole number", key, value), isFatal,
                             std::floor(value + 0.5)});
    }

    void coordinate(std::string_view key, double value) {
        constexpr double min = -32768;
        const double max = m_target.has(feature::hasFloatCoordinates) ? 32768 : 32767;
        if (value < min || value > max)
            found.push_back(
                {std::string(key),
                 formatted("{} is {}, but {} takes {} to {}", key, value, titleOf(m_target.port()), min, max), true,
                 std::clamp(value, min, max)});
    }

    const TargetEngine& m_target;
};

/// The bad values, and the numbers that the checks report as unknown to the target.
template <class Element>
std::vector<BadValue> refusalsOf(const TargetEngine& target, const Element& element) {
    std::vector<BadValue> refusals = badValuesOf(target, element);
    if constexpr (std::same_as<Element, Sector>) {
        if (!target.has(feature::skipsUnknownSectorSpecials(target.game())) &&
            !target.hasSectorSpecial(element.special))
            refusals.push_back(
                {"special", formatted("special {}, which {}, would crash the game", element.special,
                                      target.whyNot(portsWithSectorSpecial(target.sectorTable(), element.special)))});
    } else if constexpr (std::same_as<Element, Thing>) {
        // A number that no table has may be one that a DeHackEd patch defines.
        const ThingType* type = target.tables().thing(element.type);
        if (type && !target.thing(element.type) && !target.has(feature::skipsUnknownThings))
            refusals.push_back({"type", formatted("type {} ({}), which {}, would crash the game", element.type,
                                                  type->name, target.whyNot(type->ports))});
    }
    return refusals;
}

/// Of all elements of a kind, as they were before the step.
template <class Element>
std::set<std::string> reasonsBefore(const TargetEngine& target, const Map& map, const Step& step) {
    std::set<std::string> reasons;
    std::set<Id<Element>> written;
    const auto add = [&](const Element& element) {
        for (BadValue& value : refusalsOf(target, element))
            reasons.insert(std::move(value.reason));
    };
    for (const auto& [id, before] : partOf<Element>(step)) {
        written.insert(id);
        if (before)
            add(*before);
    }
    for (const Id<Element> id : partOf<Element>(map).ids())
        if (!written.contains(id))
            add(partOf<Element>(map)[id]);
    return reasons;
}

template <class Element>
Result<> checkWritten(const TargetEngine& target, const Map& map, const Step& step) {
    std::optional<std::set<std::string>> held;
    for (const auto& [id, before] : partOf<Element>(step)) {
        if (!partOf<Element>(map).contains(id))
            continue;
        for (const BadValue& value : refusalsOf(target, partOf<Element>(map)[id])) {
            // An element that was out of range, or off the whole numbers, can still be moved.
            if (before && value.nearest &&
                std::ranges::contains(refusalsOf(target, *before), value.key, &BadValue::key))
                continue;
            if (before && std::ranges::contains(refusalsOf(target, *before), value.reason, &BadValue::reason))
                continue;
            if (!held)
                held = reasonsBefore<Element>(target, map, step);
            if (!held->contains(value.reason))
                return fail("{} {}: {}", kindName<Element>, id.index, value.reason);
        }
    }
    return {};
}

} // namespace

bool isWholeInUdmf(std::string_view key) {
    return key == "offsetx" || key == "offsety" || key == "heightfloor" || key == "heightceiling";
}

template <class Element>
std::vector<BadValue> badValuesOf(const TargetEngine& target, const Element& element) {
    ValueJudge judge(target);
    judge.check(element);
    for (const Field& field : element.fields)
        judge.check(kindName<Element>, field);
    return std::move(judge.found);
}

template std::vector<BadValue> badValuesOf(const TargetEngine&, const Vertex&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Linedef&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Sidedef&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Sector&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Thing&);

Result<> checkTargetLimits(const TargetEngine& target, const Map& map, const Step& step) {
    Result<> status;
    forEachKind([&]<class Element> {
        if (status)
            status = checkWritten<Element>(target, map, step);
    });
    return status;
}

} // namespace wadwright
