#include "core/map/convert/specials_to_fields.h"

#include "core/map/convert/action_equivalents.h"
#include "core/map/field_values.h"
#include "core/map/tags.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

constexpr int scrollLeft = 48;
constexpr int scrollRight = 85;
constexpr int scrollTagged = 1024;
/// These nine specials offset a flat, rotate it, or do both. Each exists for the floor, the ceiling and both.
constexpr int firstFlatSpecial = 2048;
constexpr int lastFlatSpecial = 2056;
constexpr int scrollBothSidesLeft = 2082;
constexpr int scrollBothSidesRight = 2083;
constexpr int scrollBothSidesTagged = 2084;

void addToField(Fields& fields, const std::string& key, double amount) {
    const double sum = field::number(fields, key).value_or(0) + amount;
    std::erase_if(fields, [&](const Field& field) { return field.key == key; });
    if (sum != 0)
        fields.push_back({key, sum});
}

class FieldWriter {
public:
    FieldWriter(Map& map, Port port) : m_map(map), m_port(port), m_sectors(map), m_lines(map) {}

    void convert(LinedefId id) {
        Linedef& line = m_map.linedefs[id];
        if (line.special >= firstFlatSpecial && line.special <= lastFlatSpecial && doomTagOf(line) != 0) {
            alignFlats(line);
            line.special = 0;
        } else if (line.special == scrollBothSidesLeft || line.special == scrollBothSidesRight) {
            scroll(line.back, {line.special == scrollBothSidesLeft ? -1 : 1, 0});
            line.special = line.special == scrollBothSidesLeft ? scrollLeft : scrollRight;
        } else if (line.special == scrollBothSidesTagged) {
            scrollTaggedLines(id, true);
            line.special = scrollTagged;
        }
        // DSDA-Doom's Scroll_Texture_Offsets scrolls only its own wall.
        if (line.special == scrollTagged && m_port == Port::Dsda) {
            scrollTaggedLines(id, false);
            line.special = 0;
        }
    }

private:
    void alignFlats(const Linedef& line) {
        const auto start = m_map.vertices.resolve(line.start);
        const auto end = m_map.vertices.resolve(line.end);
        if (!start || !end)
            return;
        const glm::dvec2 along = m_map.vertices[*end].position - m_map.vertices[*start].position;
        // In `change`, bit 0 offsets and bit 1 rotates. In `planes`, bit 0 is the floor and bit 1 the ceiling.
        const auto [change, planes] =
            std::pair((line.special - firstFlatSpecial) / 3 + 1, (line.special - firstFlatSpecial) % 3 + 1);
        for (const SectorId sector : m_sectors.find(doomTagOf(line))) {
            Fields& fields = m_map.sectors[sector].fields;
            for (const auto& [bit, plane] : {std::pair<int, std::string>(1, "floor"), {2, "ceiling"}}) {
                if ((planes & bit) != 0 && (change & 1) != 0) {
                    addToField(fields, "xpanning" + plane, -along.x);
                    addToField(fields, "ypanning" + plane, along.y);
                }
                if ((planes & bit) != 0 && (change & 2) != 0)
                    addToField(fields, "rotation" + plane, -glm::degrees(std::atan2(along.y, along.x)));
            }
        }
    }

    void scroll(Ref<Sidedef> side, glm::dvec2 speed) {
        if (const auto id = m_map.sidedefs.resolve(side)) {
            addToField(m_map.sidedefs[*id].fields, "xscroll", speed.x);
            addToField(m_map.sidedefs[*id].fields, "yscroll", speed.y);
        }
    }

    /// Scrolls the tagged lines by an eighth of the control line's offsets per tic.
    void scrollTaggedLines(LinedefId control, bool isBack) {
        const auto front = m_map.sidedefs.resolve(m_map.linedefs[control].front);
        if (!front)
            return;
        const glm::dvec2 speed = m_map.sidedefs[*front].offset * glm::dvec2(isBack ? 1 : -1, 1) / 8.0;
        for (const LinedefId id : m_lines.find(doomTagOf(m_map.linedefs[control])))
            if (id != control)
                scroll(isBack ? m_map.linedefs[id].back : m_map.linedefs[id].front, speed);
    }

    Map& m_map;
    Port m_port;
    TagIndex<Sector> m_sectors;
    TagIndex<Linedef> m_lines;
};

} // namespace

void turnSpecialsIntoFields(Map& map, const ConversionJob& job) {
    if (hasHexenSpecials(job.source.dialect()) || numberingOf(job.source) != SpecialNumbering::Doom ||
        !job.isTo(MapFormat::Udmf) || !hasZDoomAdditions(job.target))
        return;
    FieldWriter writer(map, job.target.port());
    for (const LinedefId id : map.linedefs.ids())
        writer.convert(id);
}

} // namespace wadwright
