#include "tests/core/play/random_property_editor.h"

#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/properties/properties.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"

namespace wadwright::test {

RandomPropertyEditor::RandomPropertyEditor(Document& document, const Project& project, const Map& pasteSource,
                                           std::mt19937& random)
    : m_document(document), m_tables(project.tables), m_walls(project.textures->names(TextureKind::Wall)),
      m_flats(project.textures->names(TextureKind::Flat)), m_pasteSource(pasteSource), m_random(random) {}

std::string RandomPropertyEditor::edit() {
    const MapIndex& index = m_document.index();
    const glm::dvec2 where = randomPosition();
    const LinedefId line = index.nearestLine(where).value();
    const LineSide side{line, randomBelow(3) == 0 && !index.map().linedefs[line].back.isNone()};
    const SectorId sector = index.sectorAt(where).value_or(sectorOn(index.map(), side).value_or(SectorId{}));
    switch (randomBelow(12)) {
    case 0: return paste(where);
    case 1: {
        const int type = randomBelow(6) == 0 ? static_cast<int>(randomBelow(15'000)) : oneOf(m_tables.things).first;
        const bool isAdded = addThing(m_document, thingOfType(type, where)).has_value();
        return formatted("{}thing of type {}", isAdded ? "" : "refused: ", type);
    }
    case 2:
    case 3: return makeTrigger(line);
    case 4: return set(sector, "special", valueFor("sector", "special", {}));
    case 5:
    case 6: return setRandomProperty(sector);
    case 7: return setRandomProperty(line);
    case 8:
    case 9: return setRandomProperty(sidedefOn(index.map(), side).value_or(SidedefId{}));
    default: return setRandomProperty(index.nearestThing(where).value_or(ThingId{}));
    }
}

glm::dvec2 RandomPropertyEditor::randomPosition() {
    const Map& map = m_document.map();
    const auto start = playerStartOf(map);
    const std::size_t radius = start && randomBelow(2) == 0 ? std::size_t{8} << randomBelow(6) : 2048;
    const auto offset = [&] { return static_cast<double>(randomBelow(2 * radius)) - static_cast<double>(radius); };
    return (start ? map.things[*start].position : glm::dvec2()) + glm::dvec2{offset(), offset()};
}

Field::Value RandomPropertyEditor::number() {
    static constexpr std::array<std::int64_t, 13> boundaryValues{
        -1, 0, 1, 255, 256, -256, 32767, 32768, 65535, -32768, -32769, 70000, 2'000'000'000};
    static constexpr std::array fractions{0.5, -0.25, 68.709534, 1e-7, 0.0, 2.0, 40000.5, 1e12};
    switch (randomBelow(5)) {
    case 0: return oneOf(boundaryValues);
    case 1: return oneOf(fractions);
    case 2: return static_cast<std::int64_t>(randomBelow(8));
    default: return static_cast<std::int64_t>(randomBelow(256));
    }
}

Field::Value RandomPropertyEditor::textureName(bool isFlat) {
    static const std::array<std::string, 6> odd{"-", "", "NOSUCH", "F_SKY1", "A_NAME_THAT_IS_TOO_LONG", "a \"b\" \\"};
    if (randomBelow(4) == 0)
        return oneOf(odd);
    return oneOf(isFlat == (randomBelow(6) != 0) ? m_flats : m_walls);
}

int RandomPropertyEditor::actionOrLineSpecial() {
    const bool hasActions = hasHexenSpecials(m_document.map());
    if (randomBelow(5) == 0)
        return static_cast<int>(randomBelow(hasActions ? 300 : 0x8000));
    return hasActions ? oneOf(m_tables.actionSpecials).first : oneOf(m_tables.lineSpecials).first;
}

Field::Value RandomPropertyEditor::valueFor(std::string_view element, const std::string& key,
                                            const std::optional<Field::Value>& old) {
    using Type = KnownField::Type;
    if (key == "special" && element == "sector") {
        const SectorTable& table = hasHexenSpecials(m_document.map()) ? m_tables.actionSectors : m_tables.sectors;
        const int basic = randomBelow(4) == 0 ? static_cast<int>(randomBelow(256)) : oneOf(table.specials).first;
        return std::int64_t{basic | (randomBelow(3) == 0 ? oneOf(table.bits).value : 0)};
    }
    if (key == "special")
        return std::int64_t{actionOrLineSpecial()};
    if (key == "type" && randomBelow(4) != 0)
        return std::int64_t{oneOf(m_tables.things).first};
    if (key.starts_with("texture"))
        return textureName(element == "sector");
    const KnownField* known = m_tables.field(element, key);
    Type type = known ? known->type : !old || std::holds_alternative<bool>(*old) ? Type::Flag : Type::Real;
    if (randomBelow(6) == 0)
        type = oneOf(std::array{Type::Flag, Type::Real, Type::Text});
    if (type == Type::Flag)
        return randomBelow(3) != 0;
    if (type == Type::Text)
        return randomBelow(2) == 0 ? textureName(false) : oneOf(std::array<std::string, 4>{"x", "1 2 3", "add", "7"});
    return number();
}

template <class Element>
std::string RandomPropertyEditor::set(Id<Element> id, const std::string& key, const Field::Value& value) {
    const bool isSet = changeProperty(m_document, id, key, value).has_value();
    return formatted("{}{} {} {} = {}", isSet ? "" : "refused: ", kindName<Element>, id.index, key,
                     std::visit([](const auto& plain) { return formatted("{}", plain); }, value));
}

template <class Element>
std::string RandomPropertyEditor::setRandomProperty(Id<Element> id) {
    const Map& map = m_document.map();
    std::vector<std::string> keys = propertyNames(map, id);
    if (map.format == MapFormat::Udmf && randomBelow(2) == 0) {
        keys = {"comment", "user_value"};
        for (const KnownField& field : m_tables.fields)
            if (field.element == kindName<Element>)
                keys.push_back(field.key);
        if constexpr (std::same_as<Element, Linedef> || std::same_as<Element, Thing>)
            for (const FlagType& flag : std::same_as<Element, Linedef> ? m_tables.lineFlags : m_tables.thingFlags)
                keys.push_back(flag.udmf);
    }
    const std::string key = oneOf(keys);
    return set(id, key, valueFor(kindName<Element>, key, propertyOf(map, id, key)));
}

std::string RandomPropertyEditor::makeTrigger(LinedefId line) {
    const Map& map = m_document.map();
    const auto sector = map.sectors.find(SectorId{static_cast<std::uint32_t>(randomBelow(map.sectors.idLimit()))});
    const std::int64_t tag = sector ? sector->tag : 0;
    std::string done = set(line, "special", std::int64_t{actionOrLineSpecial()});
    if (!hasHexenSpecials(map))
        return done + ", " + set(line, "id", tag);
    done += ", " + set(line, "arg0", tag);
    for (const char* key : {"arg1", "arg2"})
        done += ", " + set(line, key, number());
    return done + ", " + set(line, randomBelow(2) == 0 ? "playercross" : "playeruse", true);
}

std::string RandomPropertyEditor::paste(glm::dvec2 where) {
    const Map& source = m_pasteSource.map();
    const glm::dvec2 centre =
        source.vertices[{static_cast<std::uint32_t>(randomBelow(source.vertices.size()))}].position;
    const Box2 box = boxAround(Edge{centre - 128.0, centre + 128.0});
    const Map copied =
        copySelection(m_pasteSource, {.linedefs = m_pasteSource.linesIn(box), .things = m_pasteSource.thingsIn(box)});
    const bool isPasted = pasteMap(m_document, copied, Transform::move(where - centre)).has_value();
    return formatted("{}paste from {} in {}", isPasted ? "" : "refused: ", source.name, describe(dialectOf(source)));
}

} // namespace wadwright::test
