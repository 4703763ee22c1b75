#include "core/edit/search/find_replace.h"

#include "core/base/text.h"
#include "core/edit/properties/properties.h"

#include <charconv>
#include <set>

namespace wadwright {
namespace {

bool matchesPattern(std::string_view name, std::string_view pattern) {
    std::size_t patternIndex = 0;
    std::size_t lastStar = std::string_view::npos;
    std::size_t retryIndex = 0;
    for (std::size_t i = 0; i < name.size();) {
        if (patternIndex < pattern.size() && pattern[patternIndex] == '*') {
            lastStar = patternIndex++;
            retryIndex = i;
        } else if (patternIndex < pattern.size() &&
                   (pattern[patternIndex] == '?' || pattern[patternIndex] == name[i])) {
            ++patternIndex;
            ++i;
        } else if (lastStar == std::string_view::npos) {
            return false;
        } else {
            patternIndex = lastStar + 1;
            i = ++retryIndex;
        }
    }
    return pattern.find_first_not_of('*', patternIndex) == std::string_view::npos;
}

Result<double> parseNumber(std::string_view text) {
    const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
    const std::string digits(text.substr(first, text.find_last_not_of(' ') + 1 - first));
    double number = 0;
    const char* last = digits.data() + digits.size();
    if (const auto [end, error] = std::from_chars(digits.data(), last, number);
        error != std::errc() || end != last || !std::isfinite(number))
        return fail("\"{}\" is not a number", text);
    return number;
}

/// Collects the matches among the elements in the search scope.
class Search {
public:
    Search(const MapIndex& index, const Selection* within) : m_map(index.map()) {
        if (within) {
            m_scope = filterExisting(m_map, *within);
            m_scope.linedefs = linesOf(index, m_scope);
            return;
        }
        m_scope = {m_map.vertices.ids() | std::ranges::to<std::vector>(),
                   m_map.linedefs.ids() | std::ranges::to<std::vector>(),
                   m_map.sectors.ids() | std::ranges::to<std::vector>(),
                   m_map.things.ids() | std::ranges::to<std::vector>()};
    }

    [[nodiscard]] std::vector<Match> names(FindWhat what, const std::string& pattern) && {
        // The pattern "*" must not match wall parts that have no texture.
        const auto addIfMatches = [&](auto element, std::string_view property, NameId name) {
            if (m_map.names.isBlank(name) ? pattern == "-" : matchesPattern(m_map.names.key(name), pattern))
                m_matches.push_back({element, property});
        };
        for (const LinedefId line : m_scope.linedefs) {
            for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
                if (const auto id = what == FindWhat::Flat ? std::nullopt : sidedefOn(m_map, side)) {
                    addIfMatches(side, "texturetop", m_map.sidedefs[*id].upperTexture);
                    addIfMatches(side, "texturemiddle", m_map.sidedefs[*id].middleTexture);
                    addIfMatches(side, "texturebottom", m_map.sidedefs[*id].lowerTexture);
                }
            }
        }
        for (const SectorId id : what == FindWhat::WallTexture ? std::vector<SectorId>() : m_scope.sectors) {
            addIfMatches(id, "texturefloor", m_map.sectors[id].floorTexture);
            addIfMatches(id, "textureceiling", m_map.sectors[id].ceilingTexture);
        }
        return std::move(m_matches);
    }

    [[nodiscard]] std::vector<Match> numbers(FindWhat what, std::function<bool(double)> isWanted) && {
        m_isWanted = std::move(isWanted);
        switch (what) {
        case FindWhat::ThingType: collect("type", &Thing::type); break;
        case FindWhat::LineSpecial: collect("special", &Linedef::special); break;
        case FindWhat::SectorSpecial: collect("special", &Sector::special); break;
        case FindWhat::Light: collect("lightlevel", &Sector::light); break;
        case FindWhat::FloorHeight: collect("heightfloor", &Sector::floorHeight); break;
        case FindWhat::CeilingHeight: collect("heightceiling", &Sector::ceilingHeight); break;
        case FindWhat::Tag: collectTags(); break;
        default:
            collectByIndex(m_scope.vertices);
            collectByIndex(m_scope.linedefs);
            collectByIndex(m_scope.sectors);
            collectByIndex(m_scope.things);
        }
        return std::move(m_matches);
    }

private:
    template <class Element, class Value>
    void collect(std::string_view property, Value Element::* member) {
        for (const Id<Element> id : elementsOf<Element>(m_scope))
            if (m_isWanted(elementsOf<Element>(m_map)[id].*member))
                m_matches.push_back({id, property});
    }

    void collectTags() {
        collect("id", &Sector::tag);
        if (m_map.format != MapFormat::Hexen)
            collect("id", &Linedef::tag);
        if (m_map.format != MapFormat::Doom)
            collect("id", &Thing::tag);
    }

    void collectByIndex(const auto& ids) {
        for (const auto id : ids)
            if (m_isWanted(id.index))
                m_matches.push_back({id, {}});
    }

    const Map& m_map;
    Selection m_scope;
    std::function<bool(double)> m_isWanted;
    std::vector<Match> m_matches;
};

std::optional<Field::Value> read(const Map& map, LineSide side, std::string_view property) {
    const auto id = map.linedefs.contains(side.line) ? sidedefOn(map, side) : std::nullopt;
    return id ? propertyOf(map, *id, property) : std::nullopt;
}

template <class Element>
std::optional<Field::Value> read(const Map& map, Id<Element> id, std::string_view property) {
    return propertyOf(map, id, property);
}

std::string nameOf(LineSide side) {
    return formatted("linedef {}, {}", side.line.index, side.isBack ? "back" : "front");
}

template <class Element>
std::string nameOf(Id<Element> id) {
    return formatted("{} {}", kindName<Element>, id.index);
}

void addTo(Selection& selection, LineSide side) {
    selection.linedefs.push_back(side.line);
}

template <class Element>
void addTo(Selection& selection, Id<Element> id) {
    elementsOf<Element>(selection).push_back(id);
}

} // namespace

Result<std::vector<Match>> findInMap(const MapIndex& index, FindWhat what, std::string_view pattern,
                                     const Selection* within) {
    if (what <= FindWhat::Flat)
        return Search(index, within).names(what, upperCased(pattern));
    const std::size_t dots = pattern.find("..");
    return parseNumber(pattern.substr(0, dots)).and_then([&](double first) {
        return parseNumber(dots == std::string_view::npos ? pattern : pattern.substr(dots + 2))
            .transform([&](double last) {
                const auto isInRange = [&](double value) {
                    return std::min(first, last) <= value && value <= std::max(first, last);
                };
                return findNumbersInMap(index, what, isInRange, within);
            });
    });
}

std::vector<Match> findNumbersInMap(const MapIndex& index, FindWhat what, std::function<bool(double)> isWanted,
                                    const Selection* within) {
    return Search(index, within).numbers(what, std::move(isWanted));
}

Result<> replaceMatches(Document& document, const std::vector<Match>& matches, std::string_view value) {
    Transaction edit(document, "Replace");
    for (const Match& match : matches) {
        if (match.property.empty())
            return fail("an element's number cannot be replaced");
        const auto changeTo = [&](const Field::Value& to) {
            return std::visit([&](auto element) { return changeProperty(document, element, match.property, to); },
                              match.element);
        };
        const Result<> changed =
            match.property.starts_with("texture") ? changeTo(upperCased(value)) : parseNumber(value).and_then(changeTo);
        if (!changed)
            return changed;
    }
    return edit.commit();
}

Selection selectionOf(const Map& map, const std::vector<Match>& matches) {
    Selection selection;
    for (const Match& match : matches)
        std::visit([&](auto element) { addTo(selection, element); }, match.element);
    return filterExisting(map, std::move(selection));
}

std::string describeMatch(const Match& match) {
    const std::string element = std::visit([](auto id) { return nameOf(id); }, match.element);
    static const std::map<std::string_view, std::string_view> parts{{"texturetop", " upper"},
                                                                    {"texturemiddle", " middle"},
                                                                    {"texturebottom", " lower"},
                                                                    {"texturefloor", ", floor"},
                                                                    {"textureceiling", ", ceiling"}};
    const auto part = parts.find(match.property);
    return element + std::string(part == parts.end() ? "" : part->second);
}

std::string valueOf(const Map& map, const Match& match) {
    const auto value = std::visit([&](auto element) { return read(map, element, match.property); }, match.element);
    return value ? std::visit([](const auto& held) { return formatted("{}", held); }, *value) : std::string();
}

} // namespace wadwright
