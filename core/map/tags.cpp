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

} // namespace wadwright
