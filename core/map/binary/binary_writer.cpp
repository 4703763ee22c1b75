#include "core/map/binary/binary_writer.h"

#include "core/map/binary/binary_layout.h"
#include "core/map/binary/binary_records.h"

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

/// Maps the id of each written element to its index in the file.
template <class Element>
struct Numbering {
    static constexpr std::uint32_t unwritten = UINT32_MAX;
    std::vector<std::uint32_t> numbers;
    std::uint32_t count = 0;

    explicit Numbering(const Elements<Element>& elements) : numbers(elements.idLimit(), unwritten) {}

    /// Returns the index to write. `missing` replaces a broken reference whose own number now belongs to an element.
    [[nodiscard]] std::uint16_t of(Ref<Element> ref, std::uint16_t missing = 0xFFFF) const {
        if (ref.isNone())
            return 0xFFFF;
        if (ref.id() && ref.number() < numbers.size() && numbers[ref.number()] != unwritten)
            return static_cast<std::uint16_t>(numbers[ref.number()]);
        if (ref.isDangling() && ref.number() >= count && ref.number() <= 0xFFFF)
            return static_cast<std::uint16_t>(ref.number());
        return missing >= count ? missing : 0xFFFF;
    }
};

Result<> checkCount(std::uint32_t count, std::string_view what) {
    if (count > binary::maxElements)
        return fail("it has {} {}, but its format holds at most {}; convert it to UDMF, which holds more", count, what,
                    binary::maxElements);
    return {};
}

Bytes recordOf(Bytes lump, std::uint32_t index, std::size_t recordBytes) {
    return ByteReader(lump, index * recordBytes).take(recordBytes);
}

class MapWriter {
public:
    MapWriter(const Map& map, const BinaryLumps& original)
        : m_map(map), m_original(original), m_vertices(map.vertices), m_sectors(map.sectors), m_sidedefs(map.sidedefs),
          m_out{.format = map.format} {}

    Result<WrittenMap> write() {
        for (const auto part : {&MapWriter::writeVertices, &MapWriter::writeSectors, &MapWriter::writeSidedefs,
                                &MapWriter::writeLinedefs, &MapWriter::writeThings})
            if (const Result<> written = (this->*part)(); !written)
                return std::unexpected(written.error());
        return std::move(m_out);
    }

private:
    Result<> writeVertices() {
        std::uint32_t usedLimit = 0;
        for (const LinedefId id : m_map.linedefs.ids())
            for (const Ref<Vertex> end : {m_map.linedefs[id].start, m_map.linedefs[id].end})
                if (m_map.vertices.resolve(end))
                    usedLimit = std::max(usedLimit, end.number() + 1);
        for (const VertexId id : m_map.vertices.ids()) {
            if (id.index >= usedLimit)
                break;
            if (const auto written = writeRecord(m_out.vertexes, m_map, m_map.vertices[id]); !written)
                return failIn(formatted("vertex {}", id.index), written.error());
            m_vertices.numbers[id.index] = m_vertices.count++;
        }
        return checkCount(m_vertices.count, "vertices");
    }

    Result<> writeSectors() {
        for (const SectorId id : m_map.sectors.ids()) {
            const Bytes old = recordOf(m_original.sectors, id.index, binary::sectorBytes);
            if (const auto written = writeRecord(m_out.sectors, m_map, m_map.sectors[id], old); !written)
                return failIn(formatted("sector {}", id.index), written.error());
            m_sectors.numbers[id.index] = m_sectors.count++;
        }
        return checkCount(m_sectors.count, "sectors");
    }

    enum class Packing : std::uint8_t { Dropped, Shared, Unshared };

    /// Decides how each sidedef is packed. Lines with a special or a tag keep their own sidedefs, because the game
    /// changes the sidedefs of switches and scrollers, and that would show on every line that shared them.
    [[nodiscard]] std::vector<Packing> packings() const {
        const bool needsPacking = m_map.sidedefs.size() > binary::maxElements;
        std::vector<Packing> packings(m_map.sidedefs.idLimit(), needsPacking ? Packing::Dropped : Packing::Unshared);
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            const Packing linePacking = line.special != 0 || line.tag != 0 ? Packing::Unshared : Packing::Shared;
            for (const Ref<Sidedef> side : {line.front, line.back})
                if (m_map.sidedefs.resolve(side))
                    packings[side.number()] = std::max(packings[side.number()], linePacking);
        }
        return packings;
    }

    Result<> writeSidedefs() {
        const std::vector<Packing> packing = packings();
        std::map<ByteVector, std::uint32_t> shared;
        ByteVector record;
        for (const SidedefId id : m_map.sidedefs.ids()) {
            if (packing[id.index] == Packing::Dropped)
                continue;
            const Sidedef& side = m_map.sidedefs[id];
            const Bytes old = recordOf(m_original.sidedefs, id.index, binary::sidedefBytes);
            record.clear();
            if (const auto written = writeRecord(record, m_map, side, old, m_sectors.of(side.sector)); !written)
                return failIn(formatted("sidedef {}", id.index), written.error());
            std::uint32_t number = m_sidedefs.count;
            if (packing[id.index] == Packing::Shared)
                number = shared.try_emplace(record, number).first->second;
            m_sidedefs.numbers[id.index] = number;
            if (number == m_sidedefs.count) {
                ByteWriter(m_out.sidedefs).bytes(record);
                ++m_sidedefs.count;
            }
        }
        return checkCount(m_sidedefs.count, "sidedefs even when equal ones are packed");
    }

    Result<> writeLinedefs() {
        constexpr std::uint16_t missingSidedef = binary::noSidedef - 1;
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            const LinedefIndices numbers{m_vertices.of(line.start), m_vertices.of(line.end),
                                         m_sidedefs.of(line.front, missingSidedef),
                                         m_sidedefs.of(line.back, missingSidedef)};
            if (const auto written = writeRecord(m_out.linedefs, m_map, line, numbers); !written)
                return failIn(formatted("linedef {}", id.index), written.error());
        }
        return checkCount(m_map.linedefs.size(), "linedefs");
    }

    Result<> writeThings() {
        for (const ThingId id : m_map.things.ids())
            if (const auto written = writeRecord(m_out.things, m_map, m_map.things[id]); !written)
                return failIn(formatted("thing {}", id.index), written.error());
        return {};
    }

    const Map& m_map;
    BinaryLumps m_original;
    Numbering<Vertex> m_vertices;
    Numbering<Sector> m_sectors;
    Numbering<Sidedef> m_sidedefs;
    WrittenMap m_out;
};

} // namespace

void WrittenMap::addNodeVertices(Bytes records) {
    const std::size_t first = vertexes.size() / binary::vertexBytes;
    ByteWriter(vertexes).bytes(records);
    const std::size_t limit = vertexes.size() / binary::vertexBytes;
    for (std::size_t line = 0; line < linedefs.size(); line += binary::linedefBytes(format))
        for (const std::size_t offset : {line, line + 2})
            if (const std::size_t number = ByteReader(linedefs, offset).u16(); number >= first && number < limit)
                linedefs[offset] = linedefs[offset + 1] = 0xFF;
}

Result<WrittenMap> writeBinaryMap(const Map& map, const BinaryLumps& original) {
    return MapWriter(map, original).write();
}

} // namespace wadwright
