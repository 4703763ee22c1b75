#include "core/nodes/nodes.h"

#include "core/map/binary/binary_layout.h"
#include "core/nodes/gl_nodes.h"

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

constexpr std::size_t segBytes = 12;
constexpr std::size_t subsectorBytes = 4;
constexpr std::size_t nodeBytes = 28;
constexpr std::size_t extendedNodeBytes = 32;

ByteVector copyOf(Bytes bytes) {
    return {bytes.begin(), bytes.end()};
}

/// Renumbers the vertices and lines in a binary map's nodes. The builder reorders vertices and merges those at the same
/// position, so they are matched by position.
class Translator {
public:
    Translator(const MapEntry& built, const NodeInput& input) : m_input(input), m_built(Nodes::of(built, 0)) {
        for (const std::size_t line : input.mapLineNumbers)
            for (const Ref<Vertex> end : {input.lineEnds[2 * line], input.lineEnds[2 * line + 1]})
                m_vertexNumberByPosition.try_emplace({input.vertices[end.number()].x, input.vertices[end.number()].y},
                                                     end.number());
        for (ByteReader in(m_built.vertices); in.remaining() >= binary::vertexBytes;) {
            const double x = in.i16();
            m_positions.emplace_back(x, in.i16());
        }
    }

    Result<Nodes> translate() {
        if (!(m_built.isExtended() ? translateExtended() : translateClassic()))
            return fail("its nodes are missing or cut off");
        if (!m_status)
            return std::unexpected(m_status.error());
        if (!translateBlockmap())
            return fail("its BLOCKMAP is missing or lists a line that does not exist");
        const std::size_t sectors = m_input.copy.sectors.size() / binary::sectorBytes;
        m_out.reject = std::move(m_built.reject);
        m_out.reject.resize((sectors * sectors + 7) / 8);
        return std::move(m_out);
    }

private:
    /// Returns the map's number for one of the builder's lines. It records an error unless both ends of the seg lie on
    /// the line.
    std::uint16_t lineOfSeg(std::size_t line, std::size_t start, std::size_t end) {
        if (line >= m_input.mapLineNumbers.size() || std::max(start, end) >= m_positions.size()) {
            m_status = fail("one of its segs refers to a line or a vertex that does not exist");
            return 0;
        }
        const std::uint32_t mapLine = m_input.mapLineNumbers[line];
        if (!m_input.isPointOnLine(mapLine, m_positions[start]) || !m_input.isPointOnLine(mapLine, m_positions[end]))
            m_status = fail("one of its segs does not lie on linedef {}", mapLine);
        return static_cast<std::uint16_t>(mapLine);
    }

    /// Returns the number of the vertex at a position, and appends a new vertex if there is none.
    std::uint32_t findOrAddVertex(glm::dvec2 position) {
        const std::size_t next = m_input.vertices.size() + m_out.vertices.size() / binary::vertexBytes;
        const auto [entry, isNew] =
            m_vertexNumberByPosition.try_emplace({position.x, position.y}, static_cast<std::uint32_t>(next));
        if (isNew) {
            ByteWriter(m_out.vertices).u16(static_cast<int>(position.x));
            ByteWriter(m_out.vertices).u16(static_cast<int>(position.y));
        }
        return entry->second;
    }

    bool translateClassic() {
        ByteWriter out(m_out.segs);
        for (ByteReader in(m_built.segs); in.remaining() >= segBytes;) {
            const std::size_t start = in.u16();
            const std::size_t end = in.u16();
            const std::uint16_t angle = in.u16();
            const std::uint16_t line = lineOfSeg(in.u16(), start, end);
            if (!m_status)
                return true;
            out.u16(findOrAddVertex(m_positions[start]));
            out.u16(findOrAddVertex(m_positions[end]));
            out.u16(angle);
            out.u16(line);
            out.bytes(in.take(4));
        }
        m_out.subsectors = std::move(m_built.subsectors);
        m_out.nodes = std::move(m_built.nodes);
        return !m_out.segs.empty() && m_out.segs.size() == m_built.segs.size() && !m_out.subsectors.empty() &&
               m_out.subsectors.size() % subsectorBytes == 0 && m_out.nodes.size() % nodeBytes == 0;
    }

    /// Extended nodes store their own split vertices, in 16.16 fixed point, numbered after the map's vertices.
    bool translateExtended() {
        ByteReader in(m_built.nodes);
        ByteWriter out(m_out.nodes);
        const auto copyList = [&](std::size_t recordBytes) {
            const std::uint32_t count = in.u32();
            const Bytes records = in.take(count * recordBytes);
            out.u32(count);
            out.bytes(records);
            return records;
        };
        out.bytes(in.take(4));
        const std::size_t builtVertexCount = in.u32();
        if (builtVertexCount > m_positions.size())
            return false;
        m_positions.resize(builtVertexCount);
        out.u32(std::ssize(m_input.vertices));
        for (ByteReader added(copyList(8)); added.remaining() > 0;) {
            const double x = added.i32() / 65536.0;
            m_positions.emplace_back(x, added.i32() / 65536.0);
        }
        copyList(4);
        const std::uint32_t segs = in.u32();
        out.u32(segs);
        for (std::uint32_t i = 0; i < segs; ++i) {
            const std::array<std::size_t, 2> ends{in.u32(), in.u32()};
            const std::uint16_t line = lineOfSeg(in.u16(), ends[0], ends[1]);
            if (in.overran() || !m_status)
                return !in.overran();
            for (const std::size_t end : ends)
                out.u32(end < builtVertexCount
                            ? findOrAddVertex(m_positions[end])
                            : static_cast<std::uint32_t>(end - builtVertexCount + m_input.vertices.size()));
            out.u16(line);
            out.u8(in.u8());
        }
        copyList(extendedNodeBytes);
        return segs > 0 && !in.overran() && m_out.vertices.empty();
    }

    /// After the header and the blocks' offsets come lists of lines, each between a 0 and a -1.
    bool translateBlockmap() {
        ByteReader in(m_built.blockmap, 4);
        const std::size_t columns = in.u16();
        const std::size_t blocks = columns * in.u16();
        in = ByteReader(m_built.blockmap);
        ByteWriter out(m_out.blockmap);
        out.bytes(in.take(8 + 2 * blocks));
        for (bool atStart = true; in.remaining() > 0;) {
            const std::uint16_t word = in.u16();
            const bool isLine = word != 0xFFFF && (!atStart || word != 0);
            if (isLine && word >= m_input.mapLineNumbers.size())
                return false;
            out.u16(isLine ? m_input.mapLineNumbers[word] : word);
            atStart = word == 0xFFFF;
        }
        return !in.overran();
    }

    const NodeInput& m_input;
    Nodes m_built;                       ///< The builder's output, with the builder's vertex and line numbers.
    std::vector<glm::dvec2> m_positions; ///< The positions of the builder's vertices.
    std::map<std::pair<double, double>, std::uint32_t> m_vertexNumberByPosition;
    Nodes m_out;
    Result<> m_status;
};

} // namespace

Nodes Nodes::of(const MapEntry& entry, std::size_t mapVertexCount) {
    if (entry.format == MapFormat::Udmf)
        return {.nodes = copyOf(entry.bytesOf("ZNODES"))};
    ByteReader vertexes(entry.bytesOf("VERTEXES"), mapVertexCount * binary::vertexBytes);
    return {copyOf(vertexes.take(vertexes.remaining())),
            copyOf(entry.bytesOf("SEGS")),
            copyOf(entry.bytesOf("SSECTORS")),
            copyOf(entry.bytesOf("NODES")),
            copyOf(entry.bytesOf("REJECT")),
            copyOf(entry.bytesOf("BLOCKMAP"))};
}

bool Nodes::isExtended() const {
    return ByteReader(nodes).name(4) == "XNOD";
}

Result<Nodes> translateNodes(const MapEntry& built, const NodeInput& input) {
    if (input.copy.format == MapFormat::Udmf)
        return translateGlNodes(built, input).transform([](ByteVector nodes) {
            return Nodes{.nodes = std::move(nodes)};
        });
    return Translator(built, input).translate();
}

} // namespace wadwright
