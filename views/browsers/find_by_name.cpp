#include "views/browsers/find_by_name.h"

#include "core/game/generalised_specials.h"
#include "core/game/titles.h"
#include "core/map/dialect.h"
#include "core/search/table_entries.h"

#include <set>

namespace wadwright {
namespace {

/// Returns one entry for a sector special's number, and one for each of its generalised bits.
std::vector<SearchEntry> sectorSpecialEntries(const TargetEngine& target, int special) {
    const SectorTable& table = target.sectorTable();
    std::vector<SearchEntry> entries;
    if (const auto basic = table.specials.find(special & table.mask);
        basic != table.specials.end() && basic->first != 0)
        entries.push_back(searchEntryOf(target.game(), SectorSpecial{special, basic->second.name}));
    for (const SectorBits& bits : table.bits)
        if ((special & bits.mask) == bits.value)
            entries.push_back(searchEntryOf(target.game(), SectorSpecial{special, bits.name}));
    return entries;
}

/// Returns the entries of the game's table, and of the generalised specials that the map uses.
std::vector<SearchEntry> findableEntries(const Map& map, const TargetEngine& target, FindWhat what) {
    auto entries = choicesFor(target, what) | std::views::transform(&Choice::entry) | std::ranges::to<std::vector>();
    std::set<int> seen;
    if (what == FindWhat::SectorSpecial) {
        for (const SectorId id : map.sectors.ids())
            if (const int special = map.sectors[id].special; seen.insert(special).second)
                std::ranges::move(sectorSpecialEntries(target, special), std::back_inserter(entries));
    } else if (what == FindWhat::LineSpecial && !hasHexenSpecials(map)) {
        for (const LinedefId id : map.linedefs.ids())
            if (const int number = map.linedefs[id].special; seen.insert(number).second)
                if (const auto special = decodeGeneralised(number))
                    entries.push_back(searchEntryOf(target.game(), *special));
    }
    return entries;
}

} // namespace

bool isSearchByName(FindWhat what, const QString& typed) {
    return what >= FindWhat::ThingType && what <= FindWhat::SectorSpecial &&
           std::ranges::any_of(typed, [](QChar letter) { return letter.isLetter(); });
}

Choices choicesFor(const TargetEngine& target, FindWhat what) {
    return what == FindWhat::ThingType          ? thingChoices(target)
           : what == FindWhat::SectorSpecial    ? sectorSpecialChoices(target)
           : hasHexenSpecials(target.dialect()) ? actionChoices(target)
                                                : lineSpecialChoices(target);
}

Result<std::vector<Match>> findByName(const MapIndex& index, const TargetEngine& target, FindWhat what,
                                      const QString& search, const Selection* within) {
    const std::vector<SearchEntry> entries = findableEntries(index.map(), target, what);
    std::set<int> numbers;
    for (const SearchHit& hit : mostExactHits(searchEntries(entries, search)))
        numbers.insert(entries[hit.index].number.value_or(0));
    if (numbers.empty())
        return fail("nothing is called \"{}\"; type a number, or a part of a name", search.toStdString());
    return findNumbersInMap(
        index, what, [&](double value) { return numbers.contains(static_cast<int>(value)); }, within);
}

QString describeValue(const Map& map, const TargetEngine& target, const Match& match) {
    QString value = QString::fromStdString(valueOf(map, match));
    if (value.isEmpty() || (match.property != "type" && match.property != "special"))
        return value;
    const int number = value.toInt();
    const QString name = match.property == "type" ? describeThing(target, number)
                         : std::holds_alternative<SectorId>(match.element)
                             ? QString::fromStdString(sectorSpecialTitle(target.sectorTable(), number))
                         : hasHexenSpecials(map) ? describeAction(target, number)
                                                 : describeLineSpecial(target, number);
    return value + "  " + name;
}

} // namespace wadwright
