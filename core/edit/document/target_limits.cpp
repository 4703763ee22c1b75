#include "core/edit/document/target_limits.h"

#include "core/game/features.h"
#include "core/map/element_kinds.h"
#include "core/map/field_values.h"

#include <cmath>

namespace wadwright {
namespace {

constexpr int playerStartNumberCount = 8;

class ValueChecker {
public:
    explicit ValueChecker(const TargetEngine& target) : m_target(target) {}

    std::vector<BadValue> found;

    void check(const Vertex& vertex) {
        checkCoordinate("x", vertex.position.x);
        checkCoordinate("y", vertex.position.y);
    }

    void check(const Linedef& /*line*/) {}

    void check(const Sidedef& side) {
        checkInteger("offsetx", side.offset.x, true);
        checkInteger("offsety", side.offset.y, true);
    }

    void check(const Sector& sector) {
        for (const auto& [key, height] :
             {std::pair("heightfloor", sector.floorHeight), {"heightceiling", sector.ceilingHeight}}) {
            checkCoordinate(key, height);
            checkInteger(key, height, !m_target.has(feature::readsFractionalHeights));
        }
    }

    void check(const Thing& thing) {
        checkCoordinate("x", thing.position.x);
        checkCoordinate("y", thing.position.y);
        checkCoordinate("height", thing.height);
        if (thing.type >= 1 && thing.type <= 4 && !m_target.has(feature::acceptsAnyStartNumber))
            if (const int number = thing.args[0]; number < 0 || number >= playerStartNumberCount)
                found.push_back({"arg0",
                                 formatted("arg0 is {}, but a player start's number must be from 0 to {}", number,
                                           playerStartNumberCount - 1),
                                 true, std::int64_t{0}});
    }

    void check(std::string_view element, const Field& field) {
        const KnownField* known = m_target.tables().field(element, field.key);
        if (!known)
            return;
        using enum KnownField::Type;
        const bool isReadByTarget = m_target.hasInMap(known->ports);
        const auto* integer = std::get_if<std::int64_t>(&field.value);
        const auto* real = std::get_if<double>(&field.value);
        const double number = integer ? static_cast<double>(*integer) : real ? *real : 0;
        const bool hasRightType = known->type == Flag      ? std::holds_alternative<bool>(field.value)
                                  : known->type == Integer ? integer != nullptr
                                  : known->type == Real    ? integer || real
                                                           : std::holds_alternative<std::string>(field.value);
        // Colours are written in hexadecimal, and may use the sign bit.
        const double min = known->min.value_or(known->type == Integer ? -0x1p31 : -HUGE_VAL);
        const double max = known->max.value_or(known->type == Integer ? 0x1p32 - 1 : HUGE_VAL);
        const auto nearest = [&]() -> Field::Value {
            if (known->type == Integer)
                return static_cast<std::int64_t>(std::round(std::clamp(number, min, max)));
            return std::clamp(number, min, max);
        };
        constexpr std::array typeDescriptions{"true or false", "a whole number", "a number", "text"};
        if (!hasRightType)
            found.push_back({field.key,
                             formatted("{} is {}, but must be {}", field.key, formatValue(field.value),
                                       typeDescriptions[static_cast<std::size_t>(known->type)]),
                             isReadByTarget, real && known->type == Integer ? std::optional(nearest()) : std::nullopt});
        else if ((integer || real) && (number < min || number > max))
            found.push_back({field.key,
                             formatted("{} is {}, but must be at {} {}", field.key, formatValue(field.value),
                                       number < min ? "least" : "most", number < min ? min : max),
                             isReadByTarget && isCoordinate(field.key), nearest()});
    }

private:
    static bool isCoordinate(std::string_view key) { return key == "zfloor" || key == "zceiling"; }

    static std::string formatValue(const Field::Value& value) {
        if (const auto* text = std::get_if<std::string>(&value))
            return formatted("\"{}\"", *text);
        if (const auto* real = std::get_if<double>(&value))
            return *real == std::floor(*real) ? formatted("{:.1f}", *real) : formatted("{}", *real);
        const auto* integer = std::get_if<std::int64_t>(&value);
        return integer ? formatted("{}", *integer) : formatted("{}", std::get<bool>(value));
    }

    void checkInteger(std::string_view key, double value, bool isFatal) {
        if (value != std::floor(value))
            found.push_back({std::string(key), formatted("{} is {}, but must be a whole number", key, value), isFatal,
                             std::floor(value + 0.5)});
    }

    void checkCoordinate(std::string_view key, double value) {
        constexpr double min = -32768;
        const double max = m_target.has(feature::hasFloatCoordinates) ? 32768 : 32767;
        if (value < min || value > max)
            found.push_back(
                {std::string(key),
                 formatted("{} is {}, but {} only allows {} to {}", key, value, titleOf(m_target.port()), min, max),
                 true, std::clamp(value, min, max)});
    }

    const TargetEngine& m_target;
};

} // namespace

bool isIntegerInUdmf(std::string_view key) {
    return key == "offsetx" || key == "offsety" || key == "heightfloor" || key == "heightceiling";
}

template <class Element>
std::vector<BadValue> badValuesOf(const TargetEngine& target, const Element& element) {
    ValueChecker checker(target);
    checker.check(element);
    // The interval of a sector that does no damage is never used, and some editors write 0 for it.
    const bool hasUnusedInterval = field::number(element.fields, "damageinterval") == 0 &&
                                   field::number(element.fields, "damageamount").value_or(0) == 0;
    for (const Field& field : element.fields)
        if (!hasUnusedInterval || field.key != "damageinterval" || std::holds_alternative<double>(field.value))
            checker.check(kindName<Element>, field);
    return std::move(checker.found);
}

template std::vector<BadValue> badValuesOf(const TargetEngine&, const Vertex&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Linedef&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Sidedef&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Sector&);
template std::vector<BadValue> badValuesOf(const TargetEngine&, const Thing&);

} // namespace wadwright
