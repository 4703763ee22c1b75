#include "core/map/convert/value_fitting.h"

#include "core/map/binary/binary_layout.h"
#include "core/map/binary/binary_writer.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

/// GZDoom refuses a UDMF map with a coordinate beyond this, and the other engines' numbers overflow there.
constexpr double maxUdmfCoordinate = 32768;

class SpecialAndIdFitter {
public:
    SpecialAndIdFitter(MapFormat format, Losses& losses) : m_isHexen(format == MapFormat::Hexen), m_losses(losses) {}

    void fit(Vertex& /*vertex*/) {}
    void fit(Sidedef& /*side*/) {}

    void fit(Linedef& line) {
        if (m_isHexen) {
            fitActionSpecial(line.special, line.args);
            return;
        }
        clearIfOutOfRange(line.special, 0xFFFF, "special");
        clearIfOutOfRange(line.tag, 0xFFFF, "id");
    }

    void fit(Sector& sector) {
        clearIfOutOfRange(sector.special, 0xFFFF, "special");
        clearIfOutOfRange(sector.tag, 0xFFFF, "id");
    }

    void fit(Thing& thing) {
        // GZDoom also truncates the type of a UDMF thing to a signed 16-bit number.
        thing.type = static_cast<std::int16_t>(thing.type);
        clearIfOutOfRange(thing.tag, m_isHexen ? 0xFFFF : 0, "id");
        fitActionSpecial(thing.special, thing.args);
        if (thing.angle < -0x8000 || thing.angle > 0x7FFF)
            thing.angle %= 360;
        if (!m_isHexen && std::exchange(thing.height, 0) != 0)
            m_losses.add("the height is dropped");
    }

private:
    void clearIfOutOfRange(int& value, int max, std::string_view key) {
        if (value >= 0 && value <= max)
            return;
        m_losses.add(max == 0 ? formatted("the {} is dropped", key)
                              : formatted("{} {} does not fit, and becomes 0", key, value));
        value = 0;
    }

    void fitActionSpecial(int& special, std::array<int, 5>& args) {
        const auto fits = [&](int value) { return value >= 0 && value <= (m_isHexen ? 0xFF : 0); };
        if (fits(special) && std::ranges::all_of(args, fits))
            return;
        m_losses.add(special == 0
                         ? "the arguments are dropped"
                         : formatted("special {} is removed: it or one of its arguments does not fit", special));
        special = 0;
        args = {};
    }

    bool m_isHexen;
    Losses& m_losses;
};

class HeightAndTextureFitter {
public:
    HeightAndTextureFitter(Map& map, const std::optional<FallbackTextures>& fallbacks, Losses& losses)
        : m_names(map.names), m_isUdmf(map.format == MapFormat::Udmf),
          m_fallbacks(fallbacks.value_or(FallbackTextures())), m_losses(losses) {}

    void fit(Vertex& /*vertex*/) {}
    void fit(Linedef& /*line*/) {}

    void fit(Sidedef& side) {
        roundToInt16(side.offset.x, "offsetx");
        roundToInt16(side.offset.y, "offsety");
        for (NameId* texture : {&side.upperTexture, &side.middleTexture, &side.lowerTexture})
            fitTextureName(*texture, m_fallbacks.wall);
    }

    void fit(Sector& sector) {
        roundToInt16(sector.floorHeight, "heightfloor");
        roundToInt16(sector.ceilingHeight, "heightceiling");
        roundToInt16(sector.light, "lightlevel");
        fitTextureName(sector.floorTexture, m_fallbacks.floor);
        fitTextureName(sector.ceilingTexture, m_fallbacks.ceiling);
    }

    void fit(Thing& thing) {
        if (!m_isUdmf || std::abs(thing.height) > maxUdmfCoordinate)
            roundToInt16(thing.height, "height");
    }

private:
    /// Rounds and clamps a value to a signed 16-bit integer. These fields are integers in UDMF too.
    template <class Number>
    void roundToInt16(Number& value, std::string_view key) {
        const auto fitted = static_cast<Number>(std::clamp(std::floor(value + 0.5), -32768.0, 32767.0));
        if (std::exchange(value, fitted) != fitted)
            m_losses.add(formatted("{} is rounded to a whole number of 16 bits", key));
    }

    /// Returns the first eight characters of the file name, by which engines can also find a file in a PK3.
    static std::string shortened(const std::string& spelling) {
        std::string stem = spelling.substr(spelling.find_last_of("/\\") + 1);
        stem.erase(std::min(stem.rfind('.'), stem.size()));
        std::erase_if(stem, [](char letter) { return letter < ' ' || letter > '~'; });
        return stem.empty() ? "-" : upperCased(stem.substr(0, binary::nameBytes));
    }

    void fitTextureName(NameId& texture, const std::string& fallback) {
        if (m_isUdmf || binary::canStoreName(m_names.spelling(texture)))
            return;
        const std::string spelling = m_names.spelling(texture);
        const std::string fitted = fallback.empty() ? shortened(spelling) : fallback;
        m_losses.add(formatted("texture \"{}\" becomes {}", spelling, fitted));
        texture = m_names.intern(fitted);
    }

    NameTable& m_names;
    bool m_isUdmf;
    FallbackTextures m_fallbacks;
    Losses& m_losses;
};

template <class Element>
Result<> checkUdmfPositions(const Elements<Element>& elements) {
    for (const Id<Element> id : elements.ids())
        for (const auto& [key, value] : {std::pair('x', elements[id].position.x), {'y', elements[id].position.y}})
            if (std::abs(value) > maxUdmfCoordinate)
                return fail("{0} {1}: {2} is {3}, but engines accept coordinates from -{4} to {4}", kindName<Element>,
                            id.index, key, value, maxUdmfCoordinate);
    return {};
}

} // namespace

void fitSpecialsAndIds(Map& map, Losses& losses) {
    if (map.format == MapFormat::Udmf)
        return;
    SpecialAndIdFitter fitter(map.format, losses);
    changeAll(map, losses, [&](auto& element) {
        for (const Field& field : std::exchange(element.fields, {}))
            if (field.value != Field::Value(false))
                losses.add(formatted("field {} is dropped", field.key));
        fitter.fit(element);
    });
    std::uint32_t index = 0;
    for (const ForeignBlock& block : std::exchange(map.foreignBlocks, {})) {
        losses.at("unknown block", index++);
        losses.add(formatted("a block of kind {} is dropped", block.kind));
    }
}

void roundPositions(Map& map, Losses& losses) {
    if (map.format == MapFormat::Udmf)
        return;
    const auto round = [&](auto& element) {
        const glm::dvec2 whole{std::floor(element.position.x + 0.5), std::floor(element.position.y + 0.5)};
        if (std::exchange(element.position, whole) != whole)
            losses.add("the position is rounded to whole units");
    };
    changeEach(map.vertices, losses, round);
    changeEach(map.things, losses, round);
}

void fitHeightsAndTextures(Map& map, const std::optional<FallbackTextures>& fallbacks, Losses& losses) {
    HeightAndTextureFitter fitter(map, fallbacks, losses);
    changeAll(map, losses, [&](auto& element) { fitter.fit(element); });
}

Result<> checkSize(const Map& map) {
    if (map.format != MapFormat::Udmf)
        return writeBinaryMap(map).transform([](const WrittenMap& /*fits*/) {});
    return checkUdmfPositions(map.vertices).and_then([&] { return checkUdmfPositions(map.things); });
}

} // namespace wadwright
