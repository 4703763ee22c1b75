#include "core/save/map_writing.h"

#include "core/archive/map_splicing.h"
#include "core/map/binary/binary_layout.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/nodes/reject.h"
#include "core/save/unwritable_elements.h"

#include <algorithm>
#include <functional>

namespace wadwright {
namespace {

template <class Element>
bool hasSameElements(const Elements<Element>& a, const Elements<Element>& b) {
    return a.size() == b.size() &&
           std::ranges::all_of(a.ids(), [&](Id<Element> id) { return b.contains(id) && a[id] == b[id]; });
}

bool isUnedited(const Map& map, const Map& stored) {
    for (NameId id; id.index < stored.names.size(); ++id.index)
        if (id.index >= map.names.size() || map.names.spelling(id) != stored.names.spelling(id))
            return false;
    return map.format == stored.format && map.foreignBlocks == stored.foreignBlocks &&
           hasSameElements(map.vertices, stored.vertices) && hasSameElements(map.linedefs, stored.linedefs) &&
           hasSameElements(map.sidedefs, stored.sidedefs) && hasSameElements(map.sectors, stored.sectors) &&
           hasSameElements(map.things, stored.things) && map.fields == stored.fields;
}

/// Returns whether the entry has the same node builder input, so that its nodes can be reused.
bool hasSameNodeInput(const MapEntry& entry, const NodeInput& input) {
    if (entry.format != input.copy.format)
        return false;
    const auto entryInput =
        entry.format == MapFormat::Udmf ? nodeInputOf(entry.text()) : nodeInputOf(entry.binaryLumps(), entry.format);
    return entryInput && *entryInput == input;
}

std::optional<Nodes> reusableNodes(const MapEntry& entry, const NodeInput& input) {
    Nodes nodes = Nodes::of(entry, input.vertices.size());
    return !nodes.empty() && hasSameNodeInput(entry, input) ? std::optional(std::move(nodes)) : std::nullopt;
}

/// Replaces only the contents of the element lumps. The directory keeps its order and any GL nodes.
Result<MapEntry> withElements(const MapEntry& base, const auto& setElementLumps) {
    std::vector<Lump> lumps(base.wad->lumps().begin(), base.wad->lumps().end());
    const auto first = static_cast<std::size_t>(base.lumps.data() - base.wad->lumps().data());
    const std::span mapLumps = std::span(lumps).subspan(first, base.lumps.size());
    setElementLumps(mapLumps);
    if (std::ranges::equal(mapLumps, base.lumps, std::ranges::equal, &Lump::bytes, &Lump::bytes))
        return base;
    return mapFromLumps(lumps, base.name, base.wad.get());
}

Result<MapEntry> withElementsAndNodes(const MapEntry& base, const WrittenMap& written, const Nodes& nodes) {
    std::vector<Lump> lumps = standardLumps(base);
    setBinaryLumps(lumps, written.lumps());
    setLump(lumps, "SEGS", nodes.segs);
    setLump(lumps, "SSECTORS", nodes.subsectors);
    setLump(lumps, "NODES", nodes.nodes);
    setLump(lumps, "REJECT", nodes.reject);
    setLump(lumps, "BLOCKMAP", nodes.blockmap);
    return spliceMap(base.wad, lumps);
}

/// A function that supplies nodes when those in the file no longer match the map.
using NodeSource = std::function<Nodes(const NodeInput&)>;

Nodes nodesFor(const NodeInput& input, std::span<const MapEntry> earlierVersions, const WriteOptions& options,
               MapWriteResult& writeResult) {
    for (const MapEntry& entry : earlierVersions)
        if (auto nodes = reusableNodes(entry, input))
            return *std::move(nodes);
    auto built = buildNodes(input, options.builder, options.stop);
    writeResult.hasNodes = built.has_value();
    if (!built)
        writeResult.warnings.push_back(
            formatted("{} has no nodes, which most engines need: {}", writeResult.entry.name, built.error().message));
    else if (built->isExtended())
        writeResult.warnings.push_back(
            formatted("{} is too large for vanilla nodes, so it has ZDoom's extended nodes", writeResult.entry.name));
    return std::move(built).value_or(Nodes{});
}

Result<MapEntry> withTextAndNodes(const MapEntry& base, std::string_view text, const Nodes& nodes) {
    std::vector<Lump> lumps = standardLumps(base);
    setTextMap(lumps, text);
    std::erase_if(lumps, [&](const Lump& lump) {
        return lump.name == "BLOCKMAP" || lump.name == "REJECT" || (lump.name == "ZNODES" && nodes.empty());
    });
    if (!nodes.empty()) {
        if (!std::ranges::contains(lumps, "ZNODES", &Lump::name))
            lumps.insert(lumps.end() - 1, {"ZNODES"});
        setLump(lumps, "ZNODES", nodes.nodes);
    }
    if (!nodes.reject.empty())
        lumps.insert(lumps.end() - 1, {"REJECT", nodes.reject});
    return spliceMap(base.wad, lumps);
}

/// Writes a UDMF map into `entry`, which must be a UDMF map too.
Result<MapEntry> writeText(const Map& map, const MapEntry& entry, std::span<const MapEntry> earlierVersions,
                           const NodeSource& getNewNodes) {
    const auto text = writeUdmfMap(map, earlierVersions.empty() ? QByteArray() : earlierVersions.front().text());
    const auto input = text.and_then([](const std::string& written) { return nodeInputOf(written); });
    if (!input)
        return std::unexpected(input.error());
    if (reusableNodes(entry, *input))
        return withElements(entry, [&](std::span<Lump> lumps) { setTextMap(lumps, *text); });
    return withTextAndNodes(entry, *text, getNewNodes(*input));
}

/// Writes a Doom-format or Hexen-format map into `entry`, which must have the same format.
Result<MapEntry> writeBinary(const Map& map, const MapEntry& entry, std::span<const MapEntry> earlierVersions,
                             const NodeSource& getNewNodes) {
    auto written = writeBinaryMap(map, earlierVersions.empty() ? BinaryLumps{} : earlierVersions.front().binaryLumps());
    const auto input =
        written.and_then([](const WrittenMap& lumps) { return nodeInputOf(lumps.lumps(), lumps.format); });
    if (!input)
        return std::unexpected(input.error());
    const std::optional<Nodes> kept = reusableNodes(entry, *input);
    const Nodes nodes = kept ? *kept : getNewNodes(*input);
    written->addNodeVertices(nodes.vertices);
    return kept ? withElements(entry, [&](std::span<Lump> lumps) { setBinaryLumps(lumps, written->lumps()); })
                : withElementsAndNodes(entry, *written, nodes);
}

/// Finds the sidedefs that packing removed. `inFile` is `map` as it was read back. The writer keeps the first of
/// several identical sidedefs, and drops unused ones.
PackedSidedefs packedSidedefs(const Map& map, const Map& inFile) {
    std::map<SidedefId, SidedefId> numbers;
    LinedefId number;
    for (const LinedefId id : map.linedefs.ids()) {
        for (const auto side : {&Linedef::front, &Linedef::back})
            if (const auto sidedef = map.sidedefs.resolve(map.linedefs[id].*side))
                numbers.emplace(*sidedef, SidedefId{(inFile.linedefs[number].*side).number()});
        ++number.index;
    }
    std::map<SidedefId, SidedefId> firstIdByFileIndex;
    PackedSidedefs packed;
    for (const SidedefId id : map.sidedefs.ids()) {
        if (const auto found = numbers.find(id); found == numbers.end())
            packed.emplace(id, Ref<Sidedef>());
        else if (const auto [first, isNew] = firstIdByFileIndex.emplace(found->second, id); !isNew)
            packed.emplace(id, first->second);
    }
    return packed;
}

} // namespace

Result<MapWriteResult> writeMap(const Map& map, const MapEntry& base, std::span<const MapEntry> earlierVersions,
                                const WriteOptions& options, const Renumbering& baseIds) {
    MapWriteResult writeResult{base};
    const auto stored = readMap(base);
    if (!stored)
        return std::unexpected(stored.error());
    if (isUnedited(map, *stored) && !(options.buildsMissingNodes && Nodes::of(base, 0).empty()))
        return writeResult;
    if (map.format != base.format) {
        auto emptied = spliceMap(base.wad, emptyMapLumps(base, dialectOf(map)));
        if (!emptied)
            return std::unexpected(emptied.error());
        writeResult.entry = *std::move(emptied);
    }

    Map written = map;
    for (const std::string& omission : removeUnwritableElements(written, *stored))
        writeResult.leftOut.push_back(formatted("{}: {}", base.name, omission));
    writeResult.warnings = writeResult.leftOut;

    const auto getNewNodes = [&](const NodeInput& input) {
        Nodes nodes = nodesFor(input, earlierVersions, options, writeResult);
        const std::size_t sectors = stored->sectors.size();
        const bool isRejectStillValid =
            8 * base.bytesOf("REJECT").size() >= sectors * sectors && isOnlyMoved(*stored, baseIds, written);
        if (!isRejectStillValid && !isHandMadeReject(base.bytesOf("REJECT"), *stored))
            return nodes;
        RemappedReject reject = remapReject(base.bytesOf("REJECT"), *stored, baseIds, written);
        nodes.reject = std::move(reject.table);
        // This warning goes first, because callers treat the last warning as the reason why there are no nodes.
        if (const auto& pair = reject.blockedNeighbours)
            writeResult.warnings.insert(
                writeResult.warnings.begin(),
                formatted("{}: its hand-made REJECT was kept, and blocks sight between sectors {} and "
                          "{}, which are open to each other now",
                          base.name, pair->first, pair->second));
        return nodes;
    };
    auto entry = (map.format == MapFormat::Udmf ? writeText : writeBinary)(written, writeResult.entry, earlierVersions,
                                                                           getNewNodes);
    if (!entry)
        return std::unexpected(entry.error());
    writeResult.entry = *std::move(entry);

    if (map.format != MapFormat::Udmf && map.sidedefs.size() > binary::maxElements) {
        const auto inFile = readMap(writeResult.entry);
        if (!inFile)
            return std::unexpected(inFile.error());
        writeResult.packed = packedSidedefs(written, *inFile);
        for (const auto& [id, kept] : writeResult.packed)
            written.sidedefs.remove(id);
    }
    writeResult.numbers = Renumbering::compacting(map, written);
    return writeResult;
}

} // namespace wadwright
