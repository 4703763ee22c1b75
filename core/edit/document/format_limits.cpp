#include "core/edit/document/format_limits.h"

#include "core/map/binary/binary_layout.h"
#include "core/map/element_kinds.h"
#include "core/map/limits.h"
#include "core/map/udmf/udmf_keys.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

/// Checks a series of values against the format's limits, and keeps the first error.
class FormatLimitChecker {
public:
    explicit FormatLimitChecker(MapFormat format) : m_format(format) {}

    void point(glm::dvec2 position) {
        checkSigned("x", position.x);
        checkSigned("y", position.y);
    }

    void check(const Vertex& vertex, const NameTable& /*names*/) { point(vertex.position); }

    void check(const Linedef& line, const NameTable& /*names*/) {
        checkUnsigned("special", line.special, isHexen() ? 0xFF : 0xFFFF);
        checkUnsigned("id", line.tag, isHexen() ? 0 : 0xFFFF);
        arguments(line.args);
    }

    void check(const Sidedef& side, const NameTable& names) {
        checkSigned("offsetx", side.offset.x);
        checkSigned("offsety", side.offset.y);
        for (const NameId texture : {side.upperTexture, side.middleTexture, side.lowerTexture})
            name(names.spelling(texture));
    }

    void check(const Sector& sector, const NameTable& names) {
        checkSigned("heightfloor", sector.floorHeight);
        checkSigned("heightceiling", sector.ceilingHeight);
        name(names.spelling(sector.floorTexture));
        name(names.spelling(sector.ceilingTexture));
        checkSigned("lightlevel", sector.light);
        checkUnsigned("special", sector.special, 0xFFFF);
        checkUnsigned("id", sector.tag, 0xFFFF);
    }

    void check(const Thing& thing, const NameTable& /*names*/) {
        point(thing.position);
        checkSigned("height", thing.height);
        if (m_format == MapFormat::Doom)
            checkInteger("height", thing.height, 0, 0);
        checkSigned("angle", thing.angle);
        if (m_format != MapFormat::Udmf)
            checkInteger("type", thing.type, -0x8000, 0xFFFF);
        checkUnsigned("id", thing.tag, isHexen() ? 0xFFFF : 0);
        checkUnsigned("special", thing.special, isHexen() ? 0xFF : 0);
        arguments(thing.args);
    }

    [[nodiscard]] const Result<>& status() const { return m_status; }

private:
    [[nodiscard]] bool isHexen() const { return m_format == MapFormat::Hexen; }
    [[nodiscard]] std::string_view formatName() const { return isHexen() ? "Hexen" : "Doom"; }

    void checkInteger(std::string_view key, double value, double min, double max) {
        if (!m_status || (value >= min && value <= max && value == std::floor(value)))
            return;
        if (min == max)
            m_status = fail("the {} format cannot store its {}", formatName(), key);
        else
            m_status = fail("{} is {}, but the {} format only allows whole numbers from {} to {}", key, value,
                            formatName(), min, max);
    }

    void checkSigned(std::string_view key, double value) {
        if (m_format != MapFormat::Udmf)
            checkInteger(key, value, -0x8000, 0x7FFF);
        else if (m_status && !(std::abs(value) <= map_limits::coordinate))
            m_status = fail("{0} is {1}, but must be between -{2:.0f} and {2:.0f}", key, value, map_limits::coordinate);
    }

    void checkUnsigned(std::string_view key, int value, int max) {
        if (m_format != MapFormat::Udmf)
            checkInteger(key, value, 0, max);
    }

    void arguments(const std::array<int, 5>& args) {
        for (std::size_t i = 0; i < args.size(); ++i)
            checkUnsigned(udmf::arguments[i], args[i], isHexen() ? 0xFF : 0);
    }

    void name(std::string_view spelling) {
        if (m_status && !canStoreName(m_format, spelling))
            m_status = fail("the {} format only allows texture names of up to {} Latin-1 characters, not \"{}\"",
                            formatName(), binary::nameBytes, spelling);
    }

    MapFormat m_format;
    Result<> m_status;
};

} // namespace

glm::dvec2 roundedFor(MapFormat format, glm::dvec2 point) {
    // Halves round towards positive infinity, so that a shape rounds the same way on both sides of the origin.
    const double precision = format == MapFormat::Udmf ? 1e6 : 1;
    return glm::floor(point * precision + 0.5) / precision;
}

double stitchTolerance(MapFormat format) {
    // Other editors write UDMF coordinates with three decimals.
    return format == MapFormat::Udmf ? 1.0 / 512 : 0.5;
}

bool canStoreName(MapFormat format, std::string_view texture) {
    return format == MapFormat::Udmf || binary::canStoreName(texture);
}

Result<> checkPoint(MapFormat format, glm::dvec2 point) {
    FormatLimitChecker checker(format);
    checker.point(point);
    return checker.status();
}

Result<> checkFormatLimits(const Map& map, const UndoStep& step) {
    Result<> status;
    forEachKind([&]<class Element> {
        for (const auto& swapped : elementsOf<Element>(step)) {
            if (!status || !elementsOf<Element>(map).contains(swapped.id))
                continue;
            FormatLimitChecker checker(map.format);
            checker.check(elementsOf<Element>(map)[swapped.id], map.names);
            if (!checker.status())
                status = fail("{} {}: {}", kindName<Element>, swapped.id.index, checker.status().error().message);
        }
    });
    return status;
}

} // namespace wadwright
