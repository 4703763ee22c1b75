#include "core/map/udmf/udmf_reader.h"

#include "core/map/limits.h"
#include "core/map/udmf/udmf_keys.h"
#include "core/map/udmf/udmf_parser.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace wadwright {
namespace {

constexpr double maxInteger = std::numeric_limits<int>::max();

/// Removes the fields that the model knows from a block, and records an error for the first one that has the wrong
/// type.
class FieldReader {
public:
    FieldReader(Fields fields, NameTable& names) : m_fields(std::move(fields)), m_names(names) {}

    double real(std::string_view key) { return number(key, 0, map_limits::coordinate); }
    int integer(std::string_view key, int defaultValue = 0) {
        return static_cast<int>(number(key, defaultValue, maxInteger));
    }
    NameId texture(std::string_view key) {
        return m_names.intern(takeTyped<std::string>(key, "a string").value_or("-"));
    }

    /// Every reference starts out valid; `resolveReferences` finds those that dangle.
    template <class Element>
    Ref<Element> ref(std::string_view key) {
        const int index = integer(key, -1);
        return index == -1 ? Ref<Element>{} : Ref<Element>(Id<Element>{static_cast<std::uint32_t>(index)});
    }

    /// `keys` are in the order of Flag's enumerators.
    template <class Flag>
    FlagSet<Flag> flags(std::span<const std::string_view> keys) {
        FlagSet<Flag> set;
        int flag = 0;
        for (const std::string_view key : keys)
            set.set(static_cast<Flag>(flag++), takeTyped<bool>(key, "true or false").value_or(false));
        return set;
    }

    std::array<int, 5> args() {
        return {integer("arg0"), integer("arg1"), integer("arg2"), integer("arg3"), integer("arg4")};
    }

    Fields remainingFields() { return {m_fields.begin(), m_fields.end()}; }
    [[nodiscard]] const Result<>& status() const { return m_status; }

private:
    std::optional<Field::Value> take(std::string_view key) {
        std::optional<Field::Value> last;
        for (Field& field : m_fields)
            if (field.key == key)
                last = std::move(field.value);
        if (last)
            std::erase_if(m_fields, [&](const Field& field) { return field.key == key; });
        return last;
    }

    template <class T>
    std::optional<T> takeTyped(std::string_view key, std::string_view expectedType) {
        const auto value = take(key);
        if (value && std::holds_alternative<T>(*value))
            return std::get<T>(*value);
        if (value && m_status)
            m_status = fail("{} must be {}", key, expectedType);
        return std::nullopt;
    }

    double number(std::string_view key, double defaultValue, double maxMagnitude) {
        const auto value = take(key);
        if (!value)
            return defaultValue;
        double found = std::numeric_limits<double>::infinity();
        if (const auto* integer = std::get_if<std::int64_t>(&*value))
            found = static_cast<double>(*integer);
        else if (const auto* real = std::get_if<double>(&*value))
            found = *real;
        if (std::abs(found) <= maxMagnitude)
            return found;
        if (m_status)
            m_status = fail("{} must be a number between -{:.0f} and {:.0f}", key, maxMagnitude, maxMagnitude);
        return defaultValue;
    }

    Fields m_fields;
    NameTable& m_names;
    Result<> m_status;
};

Linedef readLinedef(FieldReader& in) {
    return {.start = in.ref<Vertex>("v1"),
            .end = in.ref<Vertex>("v2"),
            .front = in.ref<Sidedef>("sidefront"),
            .back = in.ref<Sidedef>("sideback"),
            .flags = in.flags<LineFlag>(udmf::lineFlags),
            .special = in.integer("special"),
            .tag = in.integer("id"),
            .args = in.args(),
            .fields = in.remainingFields()};
}

Sidedef readSidedef(FieldReader& in) {
    return {.offset = {in.real("offsetx"), in.real("offsety")},
            .upperTexture = in.texture("texturetop"),
            .middleTexture = in.texture("texturemiddle"),
            .lowerTexture = in.texture("texturebottom"),
            .sector = in.ref<Sector>("sector"),
            .fields = in.remainingFields()};
}

Sector readSector(FieldReader& in) {
    return {.floorHeight = in.real("heightfloor"),
            .ceilingHeight = in.real("heightceiling"),
            .floorTexture = in.texture("texturefloor"),
            .ceilingTexture = in.texture("textureceiling"),
            .light = in.integer("lightlevel", Sector{}.light),
            .special = in.integer("special"),
            .tag = in.integer("id"),
            .fields = in.remainingFields()};
}

Thing readThing(FieldReader& in) {
    return {.position = {in.real("x"), in.real("y")},
            .height = in.real("height"),
            .angle = in.integer("angle"),
            .type = in.integer("type"),
            .flags = in.flags<ThingFlag>(udmf::thingFlags),
            .tag = in.integer("id"),
            .special = in.integer("special"),
            .args = in.args(),
            .fields = in.remainingFields()};
}

template <class Element>
void resolve(Ref<Element>& ref, const Elements<Element>& elements) {
    if (!ref.isNone())
        ref = Ref<Element>::fromFile(ref.number(), elements.size());
}

void resolveReferences(Map& map) {
    for (const LinedefId id : map.linedefs.ids()) {
        Linedef& line = map.linedefs[id];
        resolve(line.start, map.vertices);
        resolve(line.end, map.vertices);
        resolve(line.front, map.sidedefs);
        resolve(line.back, map.sidedefs);
    }
    for (const SidedefId id : map.sidedefs.ids())
        resolve(map.sidedefs[id].sector, map.sectors);
}

/// Checks the map's size limits without storing anything, so that refusing a huge map costs no memory. A short text
/// cannot reach a limit and is not scanned.
Result<> checkCounts(std::string_view text) {
    if (text.size() <= map_limits::elements * std::string_view("a{}").size())
        return {};
    constexpr std::array<std::string_view, 5> kinds{"sidedef", "vertex", "linedef", "sector", "thing"};
    constexpr std::array plurals{"sidedefs", "vertices", "linedefs", "sectors", "things", "unknown blocks"};
    std::array<std::size_t, plurals.size()> blocks{};
    std::size_t allFields = 0;
    const auto count = [&](const std::string& kind, const Fields& fields, std::string_view /*text*/) {
        const auto kindIndex = static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin());
        allFields += fields.size();
        return map_limits::checkCount(++blocks[kindIndex], kindIndex == 0 ? map_limits::sidedefs : map_limits::elements,
                                      plurals[kindIndex])
            .and_then([&] { return map_limits::checkCount(allFields, map_limits::fields, "fields"); });
    };
    return parseUdmf(text, count).transform([](const Fields& /*globals*/) {});
}

} // namespace

Result<Map> readUdmfMap(std::string_view text, std::vector<UdmfBlockText>* blocks) {
    if (const Result<> fits = checkCounts(text); !fits)
        return failIn("TEXTMAP", fits.error());
    Map map{.format = MapFormat::Udmf};
    auto globals = parseUdmf(text, [&](std::string kind, Fields fields, std::string_view source) {
        if (blocks)
            blocks->push_back({kind, source});
        FieldReader in(std::move(fields), map.names);
        if (kind == "vertex")
            map.vertices.add({.position = {in.real("x"), in.real("y")}, .fields = in.remainingFields()});
        else if (kind == "linedef")
            map.linedefs.add(readLinedef(in));
        else if (kind == "sidedef")
            map.sidedefs.add(readSidedef(in));
        else if (kind == "sector")
            map.sectors.add(readSector(in));
        else if (kind == "thing")
            map.things.add(readThing(in));
        else
            map.foreignBlocks.push_back({std::move(kind), in.remainingFields()});
        return in.status();
    });
    if (!globals)
        return failIn("TEXTMAP", globals.error());
    map.fields = *std::move(globals);
    resolveReferences(map);
    return map;
}

} // namespace wadwright
