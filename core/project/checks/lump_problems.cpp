#include "core/project/checks/lump_problems.h"

#include "core/edit/document/target_limits.h"
#include "core/game/features.h"
#include "core/map/element_kinds.h"
#include "core/map/udmf/udmf_parser.h"

#include <QStringConverter>

#include <cmath>

namespace wadwright {
namespace {

constexpr std::size_t segBytes = 12;
constexpr std::size_t subsectorBytes = 4;
constexpr std::size_t nodeBytes = 28;

/// The engines find a binary map's lumps by their position after the map marker, so the order matters.
constexpr std::array<std::string_view, 11> lumpOrder{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                                     "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                                     "REJECT", "BLOCKMAP", "BEHAVIOR"};

bool startsWithAny(Bytes bytes, std::initializer_list<QByteArrayView> signatures) {
    return std::ranges::any_of(signatures,
                               [&](QByteArrayView start) { return QByteArrayView(bytes).startsWith(start); });
}

/// Returns whether a comment directly follows a word, as in "thing//#0". DSDA-Doom reads the slashes as part of the
/// word.
bool hasCommentTouchingWord(std::string_view text) {
    bool isInWord = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '/' && isInWord)
            return true;
        if (character == '/') {
            const bool isBlock = text.substr(offset).starts_with("/*");
            offset = std::min(isBlock ? text.find("*/", offset + 2) : text.find('\n', offset), text.size()) +
                     (isBlock ? 1 : 0);
        } else if (character == '"') {
            for (++offset; offset < text.size() && text[offset] != '"'; ++offset)
                offset += text[offset] == '\\' ? 1U : 0U;
        }
        const bool isDigit = character >= '0' && character <= '9';
        isInWord = isDigit ? isInWord
                           : character == '_' || (character >= 'a' && character <= 'z') ||
                                 (character >= 'A' && character <= 'Z');
    }
    return false;
}

bool areGlNodes(Bytes bytes) {
    return startsWithAny(bytes, {"XGLN", "ZGLN", "XGL2", "ZGL2", "XGL3", "ZGL3"});
}

/// Describes the first out-of-range index in vanilla-format nodes, if there is one.
std::optional<std::string> danglingIndexInNodes(const MapEntry& entry) {
    const std::size_t lineBytes = entry.format == MapFormat::Hexen ? 16 : 14;
    const Bytes lines = entry.bytesOf("LINEDEFS");
    const std::size_t vertexCount = entry.bytesOf("VERTEXES").size() / 4;
    const std::size_t segCount = entry.bytesOf("SEGS").size() / segBytes;
    const std::size_t subsectorCount = entry.bytesOf("SSECTORS").size() / subsectorBytes;
    const std::size_t nodeCount = entry.bytesOf("NODES").size() / nodeBytes;
    for (std::size_t seg = 0; seg < segCount; ++seg) {
        ByteReader in(entry.bytesOf("SEGS"), seg * segBytes);
        const std::size_t start = in.u16();
        const std::size_t end = in.u16();
        in.u16();
        const std::size_t line = in.u16();
        const bool isBack = in.u16() != 0;
        if (std::max(start, end) >= vertexCount)
            return formatted("seg {} uses vertex {}", seg, std::max(start, end));
        if (line >= lines.size() / lineBytes)
            return formatted("seg {} lies on linedef {}", seg, line);
        if (isBack && ByteReader(lines, (line + 1) * lineBytes - 2).u16() == 0xFFFF)
            return formatted("seg {} lies on the back of linedef {}", seg, line);
    }
    for (ByteReader in(entry.bytesOf("SSECTORS")); in.remaining() >= subsectorBytes;) {
        const std::size_t count = in.u16();
        if (const std::size_t first = in.u16(); first + count > segCount)
            return formatted("a subsector has seg {}", first + count - 1);
    }
    for (std::size_t node = 0; node < nodeCount; ++node) {
        ByteReader in(entry.bytesOf("NODES"), (node + 1) * nodeBytes - 4);
        for (const unsigned child : {in.u16(), in.u16()})
            if ((child & 0x8000U) != 0 ? child != 0xFFFF && (child & 0x7FFFU) >= subsectorCount : child >= nodeCount)
                return formatted("node {} has child {}", node, child & 0x7FFFU);
    }
    return std::nullopt;
}

/// Returns whether ZDoom extended nodes contain as many vertices, subsectors, segs and nodes as they declare.
bool areExtendedNodesComplete(Bytes lump) {
    const QByteArrayView signature = QByteArrayView(lump).first(4);
    if (signature == "xNd4")
        return true;
    QByteArray unpacked;
    Bytes bytes = lump.subspan(4);
    if (signature.startsWith('Z')) {
        // qUncompress expects a four-byte size hint in front of the data.
        unpacked = qUncompress(QByteArray(4, '\0').append(QByteArrayView(bytes)));
        bytes = {reinterpret_cast<const std::uint8_t*>(unpacked.constData()),
                 static_cast<std::size_t>(unpacked.size())};
    }
    const bool hasLongIndices = signature.endsWith('2') || signature.endsWith('3');
    ByteReader in(bytes);
    in.u32();
    for (const std::size_t size : {8U, 4U, hasLongIndices ? 13U : 11U, signature.endsWith('3') ? 40U : 32U})
        in.take(size * in.u32());
    return !in.overran();
}

bool isBlockmapComplete(Bytes lump) {
    ByteReader in(lump, 4);
    const std::size_t columns = in.u16();
    const std::size_t rows = in.u16();
    return !in.overran() && in.remaining() >= 2 * columns * rows;
}

class LumpCheck {
public:
    LumpCheck(const MapEntry& entry, const TargetEngine& target) : m_entry(entry), m_target(target) {}

    std::vector<Problem> problems;

    void checkBinary() {
        const bool hasNodes = hasExtendedNodes(m_entry) || hasOriginalNodes();
        if (!hasNodes && !m_target.has(feature::buildsNodes))
            addMissingNodes("NODES", "has no nodes");
        else
            checkOrder();
        if (!hasNodes)
            return;
        if (hasExtendedNodes(m_entry)) {
            checkExtendedNodes(areGlNodes(m_entry.bytesOf("SSECTORS")) ? "SSECTORS" : "NODES");
            if (!m_target.has(feature::readsExtendedNodes))
                add(Check::EngineLimit, "NODES",
                    formatted("has extended nodes. That {}",
                              m_target.describeRequiredPort(feature::readsExtendedNodes)));
        } else if (const auto fault = danglingIndexInNodes(m_entry); fault && !m_target.has(feature::repairsNodes)) {
            add(Check::MissingNodes, "NODES", formatted("has outdated nodes: {}, which does not exist", *fault));
        }
        const std::size_t blockmapBytes = m_entry.bytesOf("BLOCKMAP").size();
        if (!isBlockmapComplete(m_entry.bytesOf("BLOCKMAP")) && !m_target.has(feature::buildsBlockmap))
            blockmapBytes == 0 ? addMissingNodes("BLOCKMAP", "has no blockmap")
                               : add(Check::MissingNodes, "BLOCKMAP", "has a truncated blockmap");
        if (!m_target.has(feature::removesLimits)) {
            checkSize("SEGS", m_entry.bytesOf("SEGS").size() / segBytes, 32767, "segs");
            checkSize("BLOCKMAP", blockmapBytes, 65536, "bytes of blockmap");
        }
    }

    void checkUdmf() {
        if (m_entry.lumps.back().name != "ENDMAP")
            add(Check::BadLumps, "TEXTMAP", "has no ENDMAP lump");
        if (!areGlNodes(m_entry.bytesOf("ZNODES")) && !m_target.has(feature::repairsNodes))
            addMissingNodes("TEXTMAP", "has no GL nodes in a ZNODES lump");
        if (areGlNodes(m_entry.bytesOf("ZNODES")))
            checkExtendedNodes("ZNODES");
        const auto encoding = QStringConverter::encodingForData(QByteArrayView(m_entry.bytesOf("TEXTMAP")));
        if (encoding && (encoding != QStringConverter::Utf8 || !m_target.has(feature::readsByteOrderMark)))
            add(Check::BadLumps, "TEXTMAP",
                formatted("is encoded in {} with a byte order mark, which {} cannot read",
                          QStringConverter::nameForEncoding(*encoding), titleOf(m_target.port())));
        if (m_target.port() == Port::Dsda && hasCommentTouchingWord(m_entry.text()))
            add(Check::BadLumps, "TEXTMAP",
                "has a comment with no space between it and the word before, which DSDA-Doom cannot read");
        std::map<std::string, std::uint32_t> counts;
        // The map has already been loaded, so parsing cannot fail.
        std::ignore = parseUdmf(m_entry.text(), [&](const std::string& kind, const Fields& fields, std::string_view) {
            const std::uint32_t index = counts[kind]++;
            for (const Field& field : fields)
                checkLiteral(kind, index, field);
            return Result<>();
        });
    }

private:
    /// A map of one convex sector has one subsector and no node.
    [[nodiscard]] bool hasOriginalNodes() const {
        const std::size_t subsectors = m_entry.bytesOf("SSECTORS").size() / subsectorBytes;
        return !m_entry.bytesOf("SEGS").empty() && subsectors > 0 &&
               (subsectors == 1 || !m_entry.bytesOf("NODES").empty());
    }

    void checkExtendedNodes(const char* lump) {
        if (!m_target.has(feature::repairsNodes) && !areExtendedNodesComplete(m_entry.bytesOf(lump)))
            add(Check::MissingNodes, lump, formatted("has truncated or damaged nodes in {}", lump));
    }

    void checkOrder() {
        const auto* lump = m_entry.lumps.data();
        const auto* const end = lump + m_entry.lumps.size();
        for (const std::string_view name : lumpOrder) {
            const bool isPresent = std::ranges::contains(m_entry.lumps, name, &Lump::name);
            if (lump != end && lump->name == name) {
                ++lump;
            } else if (isPresent) {
                add(Check::BadLumps, "LINEDEFS", formatted("has {} out of the standard order of lumps", name));
                return;
            } else if (name != "BEHAVIOR" && !m_target.has(feature::buildsNodes)) {
                add(Check::BadLumps, "LINEDEFS", formatted("has no {} lump", name));
                return;
            }
        }
    }

    /// The map loader converts `angle = 90.0` to an integer, so the decimal point can be detected only in the text.
    void checkLiteral(const std::string& kind, std::uint32_t index, const Field& field) {
        constexpr std::array<std::string_view, 15> integers{"v1",   "v2",     "sidefront",  "sideback", "special",
                                                            "id",   "arg0",   "arg1",       "arg2",     "arg3",
                                                            "arg4", "sector", "lightlevel", "angle",    "type"};
        const auto* real = std::get_if<double>(&field.value);
        if (!real ||
            !(isIntegerInUdmf(field.key) ? *real == std::floor(*real) : std::ranges::contains(integers, field.key)))
            return;
        if (field.key.starts_with("height") && m_target.has(feature::readsFractionalHeights))
            return;
        forEachKind([&]<class Element> {
            if (kind == kindName<Element>)
                problems.push_back({.check = Check::BadValue,
                                    .severity = Severity::Error,
                                    .element = Id<Element>{index},
                                    .message = formatted(
                                        "As last saved, {} {} has a decimal point in {}, which must be a whole number",
                                        kind, index, field.key),
                                    .distinguisher = static_cast<std::uint32_t>(std::hash<std::string>()(field.key))});
        });
    }

    void checkSize(const char* lump, std::size_t size, std::size_t max, std::string_view what) {
        if (size > max)
            add(Check::EngineLimit, lump,
                formatted("has {} {}, but {} engines allow at most {}", size, what, titleOf(m_target.port()), max));
    }

    void addMissingNodes(const char* lump, std::string_view what) {
        add(Check::MissingNodes, lump,
            formatted("{}, which {} engines need. Save it in the editor to build them", what,
                      titleOf(m_target.port())));
    }

    void add(Check check, const char* lump, std::string_view what) {
        problems.push_back({.check = check,
                            .severity = Severity::Error,
                            .element = ElementRef(lump),
                            .message = formatted("As last saved, the map {}", what),
                            .distinguisher = static_cast<std::uint32_t>(100 + problems.size())});
    }

    const MapEntry& m_entry;
    const TargetEngine& m_target;
};

} // namespace

bool hasExtendedNodes(const MapEntry& entry) {
    return startsWithAny(entry.bytesOf("NODES"), {"XNOD", "ZNOD", "xNd4"}) || areGlNodes(entry.bytesOf("SSECTORS"));
}

std::vector<Problem> lumpProblems(const MapEntry& entry, const TargetEngine& target) {
    LumpCheck check(entry, target);
    entry.format == MapFormat::Udmf ? check.checkUdmf() : check.checkBinary();
    return std::move(check.problems);
}

} // namespace wadwright
