#include "core/map/tags.h"

#include "core/base/sorted.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/field_values.h"

#include <charconv>

namespace wadwright {

std::vector<int> tagsOf(int tag, const Fields& fields) {
    std::vector<int> tags;
    if (tag != 0)
        tags.push_back(tag);
    for (const auto word : field::text(fields, "moreids") | std::views::split(' ')) {
        int more = 0;
        std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), more);
        if (more != 0)
            tags.push_back(more);
    }
    sortUnique(tags);
    return tags;
}

std::vector<int> tagsOf(const Sector& sector) {
    return tagsOf(sector.tag, sector.fields);
}

std::vector<int> tagsOf(const Map& map, const Linedef& line) {
    return tagsOf(map.format == MapFormat::Hexen ? hexenIdOf(line) : line.tag, line.fields);
}

std::set<int> usedTags(const Map& map) {
    std::set<int> used;
    for (const SectorId id : map.sectors.ids())
        used.insert_range(tagsOf(map.sectors[id]));
    for (const LinedefId id : map.linedefs.ids()) {
        used.insert_range(tagsOf(map, map.linedefs[id]));
        used.insert({map.linedefs[id].tag, map.linedefs[id].args[0]});
    }
    for (const ThingId id : map.things.ids())
        used.insert({map.things[id].tag, map.things[id].args[0]});
    return used;
}

int unusedTag(const Map& map) {
    const std::set<int> used = usedTags(map);
    int tag = 1;
    while (used.contains(tag))
        ++tag;
    return tag;
}

} // namespace wadwright
