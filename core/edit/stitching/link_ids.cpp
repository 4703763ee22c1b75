#include "core/edit/stitching/link_ids.h"

#include "core/map/dialect.h"
#include "core/map/tags.h"

#include <ranges>

namespace wadwright {
namespace {

/// Returns true if the line's special acts on the lines with this id, and would miss a piece that gets another id.
bool dependsOnLineId(const Map& map, const Linedef& line, int id) {
    const int special = line.special;
    if (!hasHexenSpecials(map)) {
        // These are the wall scrollers and the translucency special.
        constexpr std::array specials{218, 249, 254, 260, 1024, 1025, 1026, 2084, 2085, 2086};
        return map.format != MapFormat::Udmf && line.tag == id && std::ranges::contains(specials, special);
    }
    if (special == 107) // Line_SetPortalTarget
        return line.args[0] == id || line.args[1] == id;
    // These are TranslucentLine, Scroll_Wall, the two that scroll by id, and Scroll_Texture_Offsets.
    return map.format != MapFormat::Udmf &&
           (special == 225 ? line.args[1] == id
                           : line.args[0] == id && std::ranges::contains(std::array{208, 52, 221, 222}, special));
}

/// Returns false if the line's special leaves no room for the id. In UDMF, the line also keeps its old id, so that
/// scripts and other specials still find every piece.
bool setLineId(const Map& map, Linedef& line, int id, bool isLinkSource) {
    if (map.format == MapFormat::Hexen) {
        const bool isPortal = line.special == 156;
        if (!isPortal && line.special != 215 && line.special != 121)
            return false;
        line.args[isPortal ? 1 : 0] = id;
        if (line.special == 121)
            line.args[4] = 0; // This is the id's high byte.
        return true;
    }
    if (map.format == MapFormat::Doom && line.special != 0 && !isLinkSource)
        return false;
    if (map.format == MapFormat::Udmf) {
        std::string oldIds;
        for (const int old : tagsOf(map, line))
            oldIds += formatted("{}{}", oldIds.empty() ? "" : " ", old);
        std::erase_if(line.fields, [](const Field& field) { return field.key == "moreids"; });
        if (!oldIds.empty())
            line.fields.push_back({"moreids", oldIds});
        if (isLinkSource && !hasHexenSpecials(map))
            line.args[0] = id;
    }
    line.tag = id;
    return true;
}

class PieceLinker {
public:
    PieceLinker(Transaction& edit, LinkedLines& group)
        : m_edit(edit), m_map(edit.map()), m_group(group), m_linesById(m_map),
          m_pieceCount(group.members.begin()->second.pieces.size()) {
        // A Doom-format tag also names sectors. The ids that action specials use belong to lines alone.
        if (!hasHexenSpecials(m_map))
            m_usedIds = usedTags(m_map);
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            m_usedIds.insert_range(tagsOf(m_map, line));
            if (line.special == 156 || line.special == 215)
                m_usedIds.insert({line.args[0], line.args[1]});
        }
    }

    /// Of several lines that share an id, the first in the file is the destination. So each set of corresponding
    /// pieces must be in the same order as the original lines.
    void restoreOrder(const LinkedSplits::Swapper& swap) {
        const auto exchange = [&](LinedefId a, LinedefId b) {
            if (a == b)
                return;
            swap(a, b);
            for (auto& [line, member] : m_group.members)
                for (LinedefId& piece : member.pieces)
                    piece = piece == a ? b : piece == b ? a : piece;
        };
        // The original ids all go to the first set, so that each stays on a piece of its own line.
        for (const auto& [line, member] : m_group.members)
            exchange(line, member.piece(0));
        for (std::size_t index = 1; index < m_pieceCount; ++index) {
            const auto pieceOf = [&](const auto& entry) { return entry.second.piece(index); };
            for (auto next = m_group.members.begin(); next != m_group.members.end(); ++next)
                exchange(pieceOf(*next), pieceOf(*std::ranges::min_element(next, m_group.members.end(), {}, pieceOf)));
        }
    }

    /// Gives each set of corresponding pieces of `lines` an id of its own, and points their sources at it.
    [[nodiscard]] Result<> assignIds(const std::vector<LinedefId>& lines) {
        const LineLink& firstLink = *std::ranges::find_if(
            m_group.links, [&](const LineLink& link) { return std::ranges::contains(lines, link.destination); });
        // The piece that the first line's number stays with keeps the old id, unless another line answers to it too.
        bool keepsOldId = m_map.format != MapFormat::Udmf || lines.size() == 1;
        for (const LinedefId line : lines) {
            for (const int id : tagsOf(m_map, m_map.linedefs[line])) {
                for (const LinedefId other : m_map.linedefs.ids())
                    if (dependsOnLineId(m_map, m_map.linedefs[other], id))
                        return cannotSplit(firstLink, formatted("linedef {} also uses its id {}", other.index, id));
                keepsOldId = keepsOldId && m_linesById.find(id).size() == lines.size() * m_pieceCount;
            }
        }
        for (std::size_t index = 0; index < m_pieceCount; ++index) {
            if (keepsOldId && m_group.members[lines.front()].piece(index) == lines.front())
                continue;
            const int id = takeFreeId();
            if (m_map.format == MapFormat::Hexen && id > 0xFF)
                return cannotSplit(firstLink, "all line ids up to 255 are in use");
            for (const LinedefId line : lines) {
                bool hasRoom = true;
                m_edit.change(m_group.members[line].piece(index), [&](Linedef& piece) {
                    hasRoom =
                        setLineId(m_map, piece, id, std::ranges::contains(m_group.links, line, &LineLink::source));
                });
                if (!hasRoom)
                    return cannotSplit(firstLink, formatted("the special of linedef {} needs its id", line.index));
            }
            for (const LineLink& link : m_group.links)
                if (link.argument && std::ranges::contains(lines, link.destination))
                    m_edit.change(m_group.members[link.source].piece(index),
                                  [&](Linedef& piece) { piece.args[*link.argument] = id; });
        }
        return {};
    }

    /// Resolves the links again, as an engine would, and fails unless every piece leads to its counterpart.
    [[nodiscard]] Result<> verify() const {
        const std::vector<LineLink> actual = findLineLinks(m_map);
        for (const LineLink& link : m_group.links) {
            for (std::size_t index = 0; index < m_pieceCount; ++index) {
                LineLink expected = link;
                expected.source = m_group.members[link.source].piece(index);
                expected.destination = m_group.members[link.destination].piece(index);
                if (!std::ranges::contains(actual, expected))
                    return cannotSplit(link, "the engine would find another line first");
            }
        }
        return {};
    }

private:
    int takeFreeId() {
        int id = 1;
        while (!m_usedIds.insert(id).second)
            ++id;
        return id;
    }

    Transaction& m_edit;
    const Map& m_map;
    LinkedLines& m_group;
    TagIndex<Linedef> m_linesById;
    std::size_t m_pieceCount;
    std::set<int> m_usedIds;
};

} // namespace

Result<> linkPieces(Transaction& edit, LinkedLines& group, const LinkedSplits::Swapper& swap) {
    PieceLinker linker(edit, group);
    if (std::ranges::any_of(group.links, [](const LineLink& link) { return !link.argument; })) {
        if (group.members.size() > 2)
            linker.restoreOrder(swap);
        return linker.assignIds(group.members | std::views::keys | std::ranges::to<std::vector>()).and_then([&] {
            return linker.verify();
        });
    }
    for (const auto& [line, member] : group.members)
        if (std::ranges::contains(group.links, line, &LineLink::destination))
            if (Result<> assigned = linker.assignIds({line}); !assigned)
                return assigned;
    return linker.verify();
}

} // namespace wadwright
