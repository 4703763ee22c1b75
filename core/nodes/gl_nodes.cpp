#include "core/nodes/gl_nodes.h"

namespace wadwright {
namespace {

constexpr std::uint32_t noLine = 0xFFFFFFFF;
constexpr std::uint32_t no16BitLine = 0xFFFF;

/// A GL seg stores only its start vertex. It ends where the next seg of its subsector begins.
struct Seg {
    std::uint32_t vertex = 0;
    std::uint32_t partner = 0;
    std::uint32_t line = noLine;
    std::uint8_t side = 0;
};

/// Renumbers the vertices and lines in GL nodes. XGLN has 16-bit line numbers and XGL2 has 32-bit ones. XGL3 also has
/// fractional coordinates in its nodes.
class GlTranslator {
public:
    GlTranslator(Bytes lump, const NodeInput& input) : m_in(lump), m_input(input) {}

    Result<ByteVector> translate(const Map& builtMap) {
        const std::string kind = m_in.name(4);
        if (kind != "XGLN" && kind != "XGL2" && kind != "XGL3")
            return fail("its ZNODES are missing, or not extended GL nodes");
        if (m_in.u32() != builtMap.vertices.size() || !matchVertices(builtMap))
            return fail("it changed the map's lines");
        const Bytes splits = readList(8);
        addSplits(splits);
        const Bytes subsectors = readList(4);
        const std::vector<Seg> segs = readSegs(kind == "XGLN");
        const std::size_t nodeBytes = kind == "XGL3" ? 40 : 32;
        const Bytes nodes = readList(nodeBytes);
        if (m_in.overran() || segs.empty())
            return fail("its nodes are missing or cut off");
        if (const Result<> valid = check(segs, subsectors); !valid)
            return std::unexpected(valid.error());

        const bool has16BitLines = kind == "XGLN" && m_input.mapLineNumbers.back() < no16BitLine;
        ByteVector lump;
        ByteWriter out(lump);
        for (const char letter : kind == "XGLN" && !has16BitLines ? "XGL2" : kind)
            out.u8(letter);
        const auto putList = [&](Bytes records, std::size_t recordBytes) {
            out.u32(static_cast<std::int64_t>(records.size() / recordBytes));
            out.bytes(records);
        };
        out.u32(std::ssize(m_input.vertices));
        putList(splits, 8);
        putList(subsectors, 4);
        out.u32(std::ssize(segs));
        for (const Seg& seg : segs) {
            const std::uint32_t line = seg.line == noLine ? noLine : m_input.mapLineNumbers[seg.line];
            out.u32(m_mapVertexNumbers[seg.vertex]);
            out.u32(seg.partner);
            has16BitLines ? out.u16(line) : out.u32(line);
            out.u8(seg.side);
        }
        putList(nodes, nodeBytes);
        return lump;
    }

private:
    Bytes readList(std::size_t recordBytes) { return m_in.take(m_in.u32() * recordBytes); }

    /// Matches the builder's vertices to the map's. The builder reorders vertices and drops unused ones, but it keeps
    /// the lines, so their ends identify each vertex.
    bool matchVertices(const Map& builtMap) {
        if (builtMap.linedefs.size() != m_input.mapLineNumbers.size())
            return false;
        m_mapVertexNumbers.resize(builtMap.vertices.size());
        m_positions.resize(builtMap.vertices.size());
        for (const LinedefId id : builtMap.linedefs.ids()) {
            std::size_t endIndex = std::size_t{2} * m_input.mapLineNumbers[id.index];
            for (const Ref<Vertex> end : {builtMap.linedefs[id].start, builtMap.linedefs[id].end}) {
                if (!builtMap.vertices.resolve(end))
                    return false;
                m_mapVertexNumbers[end.number()] = m_input.lineEnds[endIndex++].number();
                m_positions[end.number()] = m_input.vertices[m_mapVertexNumbers[end.number()]];
            }
        }
        return true;
    }

    void addSplits(Bytes splits) {
        auto number = static_cast<std::uint32_t>(m_input.vertices.size());
        for (ByteReader in(splits); in.remaining() > 0;) {
            const double x = in.i32() / 65536.0;
            m_positions.emplace_back(x, in.i32() / 65536.0);
            m_mapVertexNumbers.push_back(number++);
        }
    }

    std::vector<Seg> readSegs(bool has16BitLines) {
        std::vector<Seg> segs;
        for (ByteReader in(readList(has16BitLines ? 11 : 13)); in.remaining() > 0;) {
            // Braced initialisers are evaluated in order, so the fields are read in file order.
            Seg seg{in.u32(), in.u32(), has16BitLines ? in.u16() : in.u32(), in.u8()};
            if (has16BitLines && seg.line == no16BitLine)
                seg.line = noLine;
            segs.push_back(seg);
        }
        return segs;
    }

    [[nodiscard]] Result<> check(std::span<const Seg> segs, Bytes subsectors) const {
        for (const Seg& seg : segs)
            if (seg.vertex >= m_positions.size() || (seg.line != noLine && seg.line >= m_input.mapLineNumbers.size()))
                return fail("one of its segs refers to a line or a vertex that does not exist");
        for (ByteReader in(subsectors); in.remaining() > 0;) {
            const std::size_t count = in.u32();
            if (count > segs.size())
                return fail("its subsectors refer to more segs than exist");
            for (std::size_t i = 0; i < count; ++i) {
                const std::uint32_t mapLine = segs[i].line == noLine ? noLine : m_input.mapLineNumbers[segs[i].line];
                if (mapLine != noLine && !m_input.isPointOnLine(mapLine, m_positions[segs[i].vertex]))
                    return fail("one of its segs does not lie on linedef {}", mapLine);
            }
            segs = segs.subspan(count);
        }
        return segs.empty() ? Result<>() : fail("some of its segs are in no subsector");
    }

    ByteReader m_in;
    const NodeInput& m_input;
    std::vector<std::uint32_t> m_mapVertexNumbers; ///< The map's vertex number for each of the builder's vertices.
    std::vector<glm::dvec2> m_positions;
};

} // namespace

Result<ByteVector> translateGlNodes(const MapEntry& built, const NodeInput& input) {
    const auto builtMap = readMap(built);
    if (!builtMap)
        return fail("the map that it wrote cannot be read");
    return GlTranslator(built.bytesOf("ZNODES"), input).translate(*builtMap);
}

} // namespace wadwright
