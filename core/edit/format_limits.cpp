#include "core/edit/format_limits.h"

#include "core/map/binary_layout.h"
#include "core/map/kinds.h"
#include "core/map/limits.h"
#include "core/map/udmf_keys.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

/// Checks one value after another, and remembers the first that does not fit.
class Limits {
public:
    explicit Limits(MapFormat format) : m_format(format) {}

    void point(glm::dvec2 position) {
        measure("x", position.x);
        measure("y", position.y);
    }

    void check(const Vertex& vertex, const NameTable& /*names*/) { point(vertex.position); }

    void check(const Linedef& line, const NameTable& /*names*/) {
        code("special", line.special, isHexen() ? 0xFF : 0xFFFF);
        code("id", line.tag, isHexen() ? 0 : 0xFFFF);
        arguments(line.args);
    }

    void check(const Sidedef& side, const NameTable& names) {
        measure("offsetx", side.offset.x);
        measure("offsety", side.offset.y);
        for (const NameId texture : {side.upperTexture, side.middleTexture, side.lowerTexture})
            name(names.spelling(texture));
    }

    void check(const Sector& sector, const NameTable& names) {
        measure("heightfloor", sector.floorHeight);
        measure("heightceiling", sector.ceilingHeight);
        name(names.spelling(sector.floorTexture));
        name(names.spelling(sector.ceilingTexture));
        measure("lightlevel", sector.light);
        code("special", sector.special, 0xFFFF);
        code("id", sector.tag, 0xFFFF);
    }

    void check(const Thing& thing, const NameTable& /*names*/) {
        point(thing.position);
        measure("height", thing.height);
        if (m_format == MapFormat::Doom)
            whole("height", thing.height, 0, 0);
        measure("angle", thing.angle);
        if (m_format != MapFormat::Udmf)
            whole("type", thing.type, -0x8000, 0xFFFF);
        code("id", thing.tag, isHexen() ? 0xFFFF : 0);
        code("special", thing.special, isHexen() ? 0xFF : 0);
        arguments(thing.args);
    }

    [[nodiscard]] const Result<>& status() const { return m_status; }

private:
    [[nodiscard]] bool isHexen() const { return m_format == MapFormat::Hexen; }
    [[nodiscard]] std::string_view formatName() const { return isHexen() ? "Hexen" : "Doom"; }

    void whole(std::string_view key, double value, double least, double most) {
        if (!m_status || (value >= least && value <= most && value == std::floor(value)))
            return;
        if (least == most)
            m_status = fail("the {} format has no place for its {}", formatName(), key);
        else
            m_status = fail("{} is {}, but the {} format takes whole numbers from {} to {}", key, value, formatName(),
                            least, most);
    }

    void measure(std::string_view key, double value) {
        if (m_format != MapFormat::Udmf)
            whole(key, value, -0x8000, 0x7FFF);
        else if (m_status && !(std::abs(value) <= map_limits::coordinate))
            m_status = fail("{0} is {1}, but must be between -{2:.0f} and {2:.0f}", key, value, map_limits::coordinate);
    }

    void code(std::string_view key, int value, int most) {
        if (m_format != MapFormat::Udmf)
            whole(key, value, 0, most);
    }

    void arguments(const std::array<int, 5>& args) {
        for (std::size_t i = 0; i < args.size(); ++i)
            code(udmf::arguments[i], args[i], isHexen() ? 0xFF : 0);
    }

    void name(std::string_view spelling) {
        if (m_status && !holdsName(m_format, spelling))
            m_status = fail("the {} format takes texture names of up to {} Latin-1 characters, not \"{}\"",
                            formatName(), binary::nameBytes, spelling);
    }

    MapFormat m_format;
    Result<> m_status;
};

} // namespace

glm::dvec2 roundedFor(MapFormat format, glm::dvec2 point) {
    // Halves go up on both sides of the origin, so that a shape rounds the same wherever it is.
    const double parts = format == MapFormat::Udmf ? 1e6 : 1;
    return glm::floor(point * parts + 0.5) / parts;
}

double stitchReach(MapFormat format) {
    // Other editors write UDMF coordinates with three decimals.
    return format == MapFormat::Udmf ? 1.0 / 512 : 0.5;
}

bool holdsName(MapFormat format, std::string_view texture) {
    return format == MapFormat::Udmf || binary::holdsName(texture);
}

Result<> checkPoint(MapFormat format, glm::dvec2 point) {
    Limits limits(format);
    limits.point(point);
    return limits.status();
}

Result<> checkFormatLimits(const Map& map, const Step& step) {
    Result<> status;
    forEachKind([&]<class Element> {
        for (const auto& written : partOf<Element>(step)) {
            if (!status || !partOf<Element>(map).contains(written.id))
                continue;
            Limits limits(map.format);
            limits.check(partOf<Element>(map)[written.id], map.names);
            if (!limits.status())
                status = fail("{} {}: {}", kindName<Element>, written.id.index, limits.status().error().message);
        }
    });
    return status;
}

} // namespace wadwright
