#include "core/map/udmf/udmf_printer.h"

#include "core/map/limits.h"
#include "core/map/udmf/udmf_keys.h"
#include "core/map/udmf/udmf_parser.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace wadwright {
namespace {

void append(std::string& text, bool value) {
    text += value ? "true" : "false";
}

void append(std::string& text, std::int64_t value) {
    text += std::to_string(value);
}

/// Appends the shortest text that reads back as the same number. It has a decimal point and no exponent, whatever the
/// locale.
void append(std::string& text, double value) {
    std::array<char, 400> digits; // NOLINT(cppcoreguidelines-pro-type-member-init): only what is written is read.
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr;
    const std::string_view number(digits.data(), end);
    text += number;
    if (!number.contains('.'))
        text += ".0";
}

void append(std::string& text, const std::string& value) {
    text += '"';
    for (const char letter : value) {
        if (const std::size_t index = std::string_view("\"\\\n\r").find(letter); index != std::string_view::npos)
            text += {'\\', "\"\\nr"[index]};
        else
            text += letter;
    }
    text += '"';
}

} // namespace

UdmfPrinter::UdmfPrinter(const Map& map, std::string_view lineEnd)
    : m_map(map), m_lineEnd(lineEnd), m_vertices(numbered(map.vertices)), m_sidedefs(numbered(map.sidedefs)),
      m_sectors(numbered(map.sectors)) {}

template <class Element>
UdmfPrinter::Numbering UdmfPrinter::numbered(const Elements<Element>& elements) {
    Numbering numbering{std::vector<std::int32_t>(elements.idLimit(), -1)};
    for (const Id<Element> id : elements.ids())
        numbering.numbers[id.index] = static_cast<std::int32_t>(numbering.count++);
    return numbering;
}

template <class Element>
void UdmfPrinter::putReference(std::string_view key, Ref<Element> ref, const Numbering& numbering) {
    std::int32_t number = std::numeric_limits<std::int32_t>::max();
    if (ref.isNone())
        number = -1;
    else if (ref.id() && ref.number() < numbering.numbers.size() && numbering.numbers[ref.number()] >= 0)
        number = numbering.numbers[ref.number()];
    else if (ref.isDangling() && ref.number() >= numbering.count)
        number = static_cast<std::int32_t>(ref.number());
    put(key, std::int64_t{number});
}

template <class Flag>
void UdmfPrinter::flags(FlagSet<Flag> set, std::span<const std::string_view> keys) {
    for (std::size_t flag = 0; flag < keys.size(); ++flag)
        if (set.has(static_cast<Flag>(flag)))
            put(keys[flag], true);
}

void UdmfPrinter::openBlock(std::string_view kind) {
    m_text.assign(kind).append(m_lineEnd).append("{").append(m_lineEnd);
}

std::string_view UdmfPrinter::closeBlock(const Fields& extraFields) {
    for (const Field& field : extraFields)
        put(field.key, field.value);
    return m_text += '}';
}

void UdmfPrinter::put(std::string_view key, const Field::Value& value) {
    if (m_status && !isUdmfIdentifier(key))
        m_status = fail("\"{}\" cannot name a field: use letters, digits and _", key);
    if (const auto* real = std::get_if<double>(&value); m_status && real && !std::isfinite(*real))
        m_status = fail("{} is not a number", key);
    m_text.append(key).append(" = ");
    std::visit([&](const auto& held) { append(m_text, held); }, value);
    m_text.append(";").append(m_lineEnd);
}

void UdmfPrinter::putInteger(std::string_view key, int value, int defaultValue) {
    if (m_status && value == std::numeric_limits<int>::min())
        m_status = fail("{} is {}, which is too low", key, value);
    if (value != defaultValue)
        put(key, std::int64_t{value});
}

void UdmfPrinter::coordinate(std::string_view key, double value) {
    if (m_status && std::abs(value) > map_limits::coordinate)
        m_status = fail("{0} is {1}, but must be between -{2:.0f} and {2:.0f}", key, value, map_limits::coordinate);
    put(key, value + 0.0); // Adding 0.0 turns -0 into 0.
}

/// Prints a whole value without a decimal point. Engines read heights and offsets as integers, and some reject a point.
void UdmfPrinter::putIntegerOrReal(std::string_view key, double value) {
    if (value == std::floor(value) && std::abs(value) <= map_limits::coordinate)
        putInteger(key, static_cast<int>(value));
    else
        coordinate(key, value);
}

void UdmfPrinter::putTexture(std::string_view key, NameId name) {
    if (name != NameId{})
        put(key, m_map.names.spelling(name));
}

void UdmfPrinter::putAction(int special, const std::array<int, 5>& args) {
    putInteger("special", special);
    for (std::size_t i = 0; i < args.size(); ++i)
        putInteger(udmf::arguments[i], args[i]);
}

std::string_view UdmfPrinter::print(const Vertex& vertex) {
    openBlock("vertex");
    coordinate("x", vertex.position.x);
    coordinate("y", vertex.position.y);
    return closeBlock(vertex.fields);
}

std::string_view UdmfPrinter::print(const Linedef& line) {
    openBlock("linedef");
    putInteger("id", line.tag);
    putReference("v1", line.start, m_vertices);
    putReference("v2", line.end, m_vertices);
    putReference("sidefront", line.front, m_sidedefs);
    if (!line.back.isNone())
        putReference("sideback", line.back, m_sidedefs);
    flags(line.flags, udmf::lineFlags);
    putAction(line.special, line.args);
    return closeBlock(line.fields);
}

std::string_view UdmfPrinter::print(const Sidedef& side) {
    openBlock("sidedef");
    putReference("sector", side.sector, m_sectors);
    putIntegerOrReal("offsetx", side.offset.x);
    putIntegerOrReal("offsety", side.offset.y);
    putTexture("texturetop", side.upperTexture);
    putTexture("texturemiddle", side.middleTexture);
    putTexture("texturebottom", side.lowerTexture);
    return closeBlock(side.fields);
}

std::string_view UdmfPrinter::print(const Sector& sector) {
    openBlock("sector");
    putIntegerOrReal("heightfloor", sector.floorHeight);
    putIntegerOrReal("heightceiling", sector.ceilingHeight);
    put("texturefloor", m_map.names.spelling(sector.floorTexture));
    put("textureceiling", m_map.names.spelling(sector.ceilingTexture));
    putInteger("lightlevel", sector.light, Sector{}.light);
    putInteger("special", sector.special);
    putInteger("id", sector.tag);
    return closeBlock(sector.fields);
}

std::string_view UdmfPrinter::print(const Thing& thing) {
    openBlock("thing");
    putInteger("id", thing.tag);
    coordinate("x", thing.position.x);
    coordinate("y", thing.position.y);
    if (thing.height != 0)
        coordinate("height", thing.height);
    putInteger("angle", thing.angle);
    put("type", std::int64_t{thing.type});
    flags(thing.flags, udmf::thingFlags);
    putAction(thing.special, thing.args);
    return closeBlock(thing.fields);
}

std::string_view UdmfPrinter::print(const ForeignBlock& block) {
    openBlock(block.kind);
    return closeBlock(block.fields);
}

std::string_view UdmfPrinter::printGlobals() {
    m_text.clear();
    for (const Field& field : m_map.fields)
        put(field.key, field.value);
    return m_text;
}

} // namespace wadwright
