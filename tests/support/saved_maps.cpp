#include "tests/support/saved_maps.h"

#include "tests/support/scenes.h"

#include <QFile>

#include <set>

namespace wadwright::test {
namespace {

struct Seg {
    std::array<std::size_t, 2> ends{};
    std::uint32_t line = 0;
    int side = 0;
};

struct Segs {
    std::vector<glm::dvec2> vertices;
    std::vector<Seg> segs;
};

/// Reads the segs of GL nodes, leaving out the minisegs.
Segs glSegsOf(const Map& map, ByteReader in) {
    Segs found;
    for (const VertexId id : map.vertices.ids())
        found.vertices.push_back(map.vertices[id].position);
    const bool has16BitLines = in.name(4) == "XGLN";
    if (in.u32() != found.vertices.size())
        return found;
    for (std::uint32_t count = in.u32(); count > 0; --count)
        found.vertices.push_back({in.i32() / 65536.0, in.i32() / 65536.0});
    ByteReader subsectors(in.take(std::size_t{4} * in.u32()));
    in.u32();
    while (subsectors.remaining() > 0) {
        std::vector<Seg> ring(subsectors.u32());
        for (Seg& seg : ring)
            seg = {{in.u32(), in.u32()}, has16BitLines ? in.u16() : in.u32(), in.u8()};
        for (std::size_t i = 0; i < ring.size(); ++i)
            if (ring[i].line != (has16BitLines ? 0xFFFF : 0xFFFFFFFF))
                found.segs.push_back(
                    {{ring[i].ends[0], ring[(i + 1) % ring.size()].ends[0]}, ring[i].line, ring[i].side});
    }
    return found;
}

Segs segsOf(const MapEntry& entry) {
    Segs found;
    for (ByteReader in(entry.bytesOf("VERTEXES")); in.remaining() > 0;)
        found.vertices.push_back({in.i16(), in.i16()});
    for (ByteReader in(entry.bytesOf("SEGS")); in.remaining() > 0; in.u16())
        found.segs.push_back({{in.u16(), in.u16()}, in.u32() >> 16, in.u16()});
    if (ByteReader in(entry.bytesOf("NODES")); in.name(4) == "XNOD") {
        found.vertices.resize(in.u32());
        for (std::uint32_t count = in.u32(); count > 0; --count)
            found.vertices.push_back({in.i32() / 65536.0, in.i32() / 65536.0});
        in.take(std::size_t{4} * in.u32());
        for (std::uint32_t count = in.u32(); count > 0; --count)
            found.segs.push_back({{in.u32(), in.u32()}, in.u16(), in.u8()});
    }
    return found;
}

/// Returns whether the block at the point lists the line. It also returns true for a BLOCKMAP that is too large for its
/// 16-bit offsets, because engines rebuild those.
bool isInBlock(Bytes blockmap, std::uint32_t line, glm::dvec2 point) {
    if (blockmap.size() >= 0x20000)
        return true;
    ByteReader header(blockmap);
    const glm::dvec2 block = (point - glm::dvec2{header.i16(), header.i16()}) / 128.0;
    // On the border between two blocks, either block is acceptable.
    if (glm::any(glm::lessThan(glm::abs(block - glm::round(block)), glm::dvec2(0.02))))
        return true;
    const std::size_t blockIndex = static_cast<std::size_t>(block.y) * header.u16() + static_cast<std::size_t>(block.x);
    ByteReader list(blockmap, std::size_t{2} * ByteReader(blockmap, 8 + 2 * blockIndex).u16() + 2);
    for (std::uint16_t word = list.u16(); word != 0xFFFF && !list.overran(); word = list.u16())
        if (word == line)
            return true;
    return false;
}

} // namespace

QByteArray fileBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

MapEntry mapEntryIn(const QString& path, const std::string& name) {
    return mapIn(unwrap(Wad::open(path)), name).value();
}

QByteArray lumpBytes(const MapEntry& entry, std::string_view name) {
    return QByteArrayView(entry.bytesOf(name)).toByteArray();
}

QByteArray lumpNames(const QString& path) {
    const auto wad = unwrap(Wad::open(path));
    QByteArrayList names;
    for (const Lump& lump : wad->lumps())
        names << QByteArray::fromStdString(lump.name);
    return names.join(' ');
}

OpenMap::OpenMap(const QString& path, const std::string& name) : location(mapEntryIn(path, name)) {
    map = unwrap(readMap(*location.stored()));
}

std::vector<std::string> OpenMap::applySaveResult(const SaveResult& saved) {
    if (!saved)
        throw std::runtime_error(saved.error().message);
    location = saved->location;
    return saved->warnings;
}

MapBuilder playableMap() {
    const Room room{.floorTexture = "FLOOR4_8", .ceilingTexture = "CEIL3_5", .wallTexture = "STARTAN3"};
    MapBuilder builder;
    builder.polygon({{0, 0}, {0, 256}, {128, 256}, {128, 128}, {256, 128}, {256, 0}}, room);
    builder.box({256, 0}, {512, 128}, room);
    builder.front({256, 0}, {256, 128}).middleTexture = {};
    builder.line({512, 0}, {512, 128}).special = 11;
    builder.thing(1, {64, 64});
    return builder;
}

QString firstNodeError(const MapEntry& entry) {
    const Map map = unwrap(readMap(entry));
    const bool isUdmf = entry.format == MapFormat::Udmf;
    const auto [vertices, segs] = isUdmf ? glSegsOf(map, ByteReader(entry.bytesOf("ZNODES"))) : segsOf(entry);
    std::set<std::pair<std::uint32_t, int>> covered;
    for (const Seg& seg : segs) {
        if (!map.linedefs.contains({seg.line}))
            return QString("a seg has the missing linedef %1").arg(seg.line);
        const Linedef& line = map.linedefs[{seg.line}];
        const glm::dvec2 from = vertices.at(line.start.number());
        const glm::dvec2 to = vertices.at(line.end.number());
        const glm::dvec2 along = glm::normalize(to - from);
        for (const std::size_t end : seg.ends) {
            const glm::dvec2 point = vertices.at(end) - from;
            const double run = glm::dot(point, along);
            const bool isOnLine =
                glm::distance(point, along * run) < 1.5 && run > -1.5 && run < glm::distance(from, to) + 1.5;
            if (!isOnLine)
                return QString("a seg is not on linedef %1").arg(seg.line);
        }
        if (glm::dot(vertices[seg.ends[1]] - vertices[seg.ends[0]], along) * (seg.side == 0 ? 1 : -1) < -1.5)
            return QString("a seg is on the wrong side of linedef %1").arg(seg.line);
        covered.emplace(seg.line, seg.side);
    }
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        if (!line.start.id() || !line.end.id() || !line.front.id() ||
            vertices[line.start.number()] == vertices[line.end.number()])
            continue;
        if (!covered.contains({id.index, 0}) || (line.back.id() && !covered.contains({id.index, 1})))
            return QString("a side of linedef %1 has no seg").arg(id.index);
        if (!isUdmf && !isInBlock(entry.bytesOf("BLOCKMAP"), id.index,
                                  (vertices[line.start.number()] + vertices[line.end.number()]) / 2.0))
            return QString("BLOCKMAP lacks linedef %1").arg(id.index);
    }
    const std::size_t sectors = map.sectors.size();
    return isUdmf || entry.bytesOf("REJECT").size() == (sectors * sectors + 7) / 8 ? "" : "REJECT has the wrong size";
}

} // namespace wadwright::test
