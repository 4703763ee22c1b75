#include "core/map/binary/binary_reader.h"

#include "core/map/binary/binary_layout.h"
#include "core/map/limits.h"

#include <algorithm>

namespace wadwright {
namespace {

/// One lump as a list of fixed-size records.
struct Records {
    std::string_view name;
    Bytes bytes;
    std::size_t recordBytes = 1;

    [[nodiscard]] std::size_t count() const { return bytes.size() / recordBytes; }
    [[nodiscard]] ByteReader operator[](std::size_t index) const {
        return ByteReader(bytes.subspan(index * recordBytes, recordBytes));
    }
};

glm::dvec2 readPoint(ByteReader& in) {
    const double x = in.i16();
    return {x, in.i16()};
}

void readAction(ByteReader& in, int& special, std::array<int, 5>& args) {
    special = in.u8();
    for (int& argument : args)
        argument = in.u8();
}

Sector readSector(ByteReader in, NameTable& names) {
    // Braced initialisers are evaluated in order, so the fields are read in file order.
    return {.floorHeight = static_cast<double>(in.i16()),
            .ceilingHeight = static_cast<double>(in.i16()),
            .floorTexture = names.intern(in.name()),
            .ceilingTexture = names.intern(in.name()),
            .light = in.i16(),
            .special = in.u16(),
            .tag = in.u16()};
}

Sidedef readSidedef(ByteReader in, NameTable& names, std::size_t sectors) {
    Sidedef side{.offset = readPoint(in)};
    side.upperTexture = names.intern(in.name());
    side.lowerTexture = names.intern(in.name());
    side.middleTexture = names.intern(in.name());
    side.sector = Ref<Sector>::fromFile(in.u16(), sectors);
    return side;
}

Linedef readLinedef(ByteReader in, MapFormat format, std::size_t vertices, std::size_t sidedefs) {
    Linedef line{.start = Ref<Vertex>::fromFile(in.u16(), vertices), .end = Ref<Vertex>::fromFile(in.u16(), vertices)};
    const std::uint32_t bits = in.u16();
    const int knownFlagCount = binary::knownLineFlags(format);
    for (int bit = 0; bit < knownFlagCount; ++bit)
        line.flags.set(static_cast<LineFlag>(bit), (bits >> bit & 1) != 0);
    line.otherFlagBits = bits >> knownFlagCount << knownFlagCount;
    if (format == MapFormat::Doom) {
        line.special = in.u16();
        line.tag = in.u16();
    } else {
        readAction(in, line.special, line.args);
    }
    for (Ref<Sidedef>* side : {&line.front, &line.back})
        if (const std::uint16_t number = in.u16(); number != binary::noSidedef)
            *side = Ref<Sidedef>::fromFile(number, sidedefs);
    return line;
}

void setThingFlags(Thing& thing, std::uint32_t bits, MapFormat format) {
    thing.otherFlagBits = bits;
    for (const binary::ThingBit& bit : binary::thingBits(format)) {
        thing.flags.set(bit.flag, ((bits & bit.mask) != 0) != bit.inverted);
        thing.otherFlagBits &= ~bit.mask;
    }
}

Thing readThing(ByteReader in, MapFormat format) {
    const bool hexen = format == MapFormat::Hexen;
    Thing thing;
    thing.tag = hexen ? in.u16() : 0;
    thing.position = readPoint(in);
    thing.height = hexen ? in.i16() : 0;
    thing.angle = in.i16();
    thing.type = in.i16();
    setThingFlags(thing, in.u16(), format);
    if (hexen)
        readAction(in, thing.special, thing.args);
    return thing;
}

} // namespace

Result<Map> readBinaryMap(const BinaryLumps& lumps, MapFormat format) {
    const Records things{"THINGS", lumps.things, binary::thingBytes(format)};
    const Records linedefs{"LINEDEFS", lumps.linedefs, binary::linedefBytes(format)};
    const Records sidedefs{"SIDEDEFS", lumps.sidedefs, binary::sidedefBytes};
    const Records vertexes{"VERTEXES", lumps.vertexes, binary::vertexBytes};
    const Records sectors{"SECTORS", lumps.sectors, binary::sectorBytes};
    for (const Records& lump : {things, linedefs, sidedefs, vertexes, sectors}) {
        if (lump.bytes.size() % lump.recordBytes != 0)
            return fail("{} has {} bytes, which is not a whole number of {}-byte records", lump.name, lump.bytes.size(),
                        lump.recordBytes);
        const std::size_t limit = lump.name == sidedefs.name ? map_limits::sidedefs : map_limits::elements;
        if (const Result<> fits = map_limits::checkCount(lump.count(), limit, "records"); !fits)
            return failIn(lump.name, fits.error());
    }

    Map map{.format = format};
    for (std::size_t i = 0; i < sectors.count(); ++i)
        map.sectors.add(readSector(sectors[i], map.names));
    for (std::size_t i = 0; i < sidedefs.count(); ++i)
        map.sidedefs.add(readSidedef(sidedefs[i], map.names, sectors.count()));
    std::uint32_t usedVertices = 0;
    for (std::size_t i = 0; i < linedefs.count(); ++i) {
        const LinedefId id = map.linedefs.add(readLinedef(linedefs[i], format, vertexes.count(), sidedefs.count()));
        for (const Ref<Vertex> end : {map.linedefs[id].start, map.linedefs[id].end})
            if (!end.isDangling())
                usedVertices = std::max(usedVertices, end.number() + 1);
    }
    for (std::size_t i = 0; i < usedVertices; ++i) {
        ByteReader in = vertexes[i];
        map.vertices.add({.position = readPoint(in)});
    }
    map.nodeVertexCount = static_cast<std::uint32_t>(vertexes.count()) - usedVertices;
    for (std::size_t i = 0; i < things.count(); ++i)
        map.things.add(readThing(things[i], format));
    return map;
}

} // namespace wadwright
