#include "core/map/udmf/udmf_writer.h"

#include "core/map/udmf/udmf_printer.h"
#include "core/map/udmf/udmf_reader.h"

#include <algorithm>
#include <map>
#include <span>

namespace wadwright {
namespace {

void forEachList(const Map& map, const Map& old, const auto& visit) {
    visit("thing", map.things, old.things);
    visit("vertex", map.vertices, old.vertices);
    visit("linedef", map.linedefs, old.linedefs);
    visit("sidedef", map.sidedefs, old.sidedefs);
    visit("sector", map.sectors, old.sectors);
}

/// Returns whether the global fields and unknown blocks are unchanged. Ordinary edits never change them, so their
/// original text can be kept.
bool haveSameGlobals(const Map& map, const Map& old) {
    return map.fields == old.fields && map.foreignBlocks == old.foreignBlocks;
}

std::string_view lineEndOf(std::string_view text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
}

/// Returns the comments between a block's braces. A comment before the opening brace is skipped, because editors
/// usually write the element's index there, and a save may change the index.
std::vector<std::string_view> commentsIn(std::string_view block) {
    std::vector<std::string_view> comments;
    bool isInside = false;
    while (!block.empty()) {
        std::size_t length = 1;
        if (block.starts_with('"')) {
            while (length < block.size() && block[length] != '"')
                length += block[length] == '\\' ? 2U : 1U;
            ++length;
        } else if (block.starts_with("//")) {
            length = block.substr(0, block.find('\n')).find_last_not_of('\r') + 1;
        } else if (block.starts_with("/*")) {
            length = block.find("*/", 2) + 2;
        }
        if (isInside && block.starts_with('/'))
            comments.push_back(block.substr(0, length));
        isInside = isInside || block.starts_with('{');
        block.remove_prefix(std::min(length, block.size()));
    }
    return comments;
}

class Writer {
public:
    /// `old` is the map that was read from `original`. Both are empty when the text is written from scratch.
    Writer(const Map& map, const Map& old, std::string_view original)
        : m_map(map), m_old(old), m_unprocessed(original), m_lineEnd(lineEndOf(original)), m_printer(map, m_lineEnd),
          m_oldPrinter(old, m_lineEnd) {}

    Result<std::string> write(std::span<const UdmfBlockText> oldBlocks) {
        const bool isFromScratch = m_unprocessed.empty();
        m_text.reserve(m_unprocessed.size());
        if (isFromScratch)
            m_text = m_printer.printGlobals();
        for (const UdmfBlockText& block : oldBlocks)
            rewrite(block);
        // A text without blocks holds only global fields, which must come before the new blocks.
        if (oldBlocks.empty())
            m_text += std::exchange(m_unprocessed, isFromScratch ? m_lineEnd : "");
        forEachList(m_map, m_old, [&](std::string_view kind, const auto& elements, const auto& old) {
            for (const auto id : elements.ids())
                if (id.index >= old.idLimit())
                    add(print(kind, id.index, elements[id]));
        });
        for (std::size_t i = 0; isFromScratch && i < m_map.foreignBlocks.size(); ++i)
            add(print(m_map.foreignBlocks[i].kind, i, m_map.foreignBlocks[i]));
        m_text += m_unprocessed;
        return m_status.and_then([&] { return m_printer.status(); }).transform([&] { return std::move(m_text); });
    }

private:
    std::string_view print(std::string_view kind, std::size_t index, const auto& element) {
        const std::string_view text = m_printer.print(element);
        if (m_status && !m_printer.status())
            m_status = failIn(formatted("{} {}", kind, index), m_printer.status().error());
        return text;
    }

    void add(std::string_view block) {
        if (!m_text.ends_with('\n'))
            m_text += m_lineEnd;
        m_text.append(m_lineEnd).append(block);
    }

    void rewrite(const UdmfBlockText& block) {
        const std::string_view before =
            m_unprocessed.substr(0, static_cast<std::size_t>(block.text.data() - m_unprocessed.data()));
        m_unprocessed.remove_prefix(before.size() + block.text.size());
        std::string_view text = block.text;
        forEachList(
            m_map, m_old,
            [&]<class Element>(std::string_view kind, const Elements<Element>& elements, const Elements<Element>& old) {
                if (kind != block.kind)
                    return;
                const Id<Element> id{m_blockCounts[kind]++};
                if (!elements.contains(id))
                    text = {};
                else if (const std::string_view newText = print(kind, id.index, elements[id]);
                         newText != m_oldPrinter.print(old[id]))
                    text = newText;
            });
        // Comments and global fields before a block are kept even if the block is deleted.
        if (!text.empty() || before.find_first_not_of(" \t\r\n") != std::string_view::npos)
            m_text.append(before).append(text);
        if (text.empty() || text.data() == block.text.data())
            return;
        // A rewritten block keeps its comments, which are placed before its closing brace.
        m_text.pop_back();
        for (const std::string_view comment : commentsIn(block.text))
            m_text.append(comment).append(m_lineEnd);
        m_text += '}';
    }

    const Map& m_map;
    const Map& m_old;
    std::string_view m_unprocessed; ///< The part of the original text that has not been processed yet.
    std::string_view m_lineEnd;
    UdmfPrinter m_printer;
    UdmfPrinter m_oldPrinter;
    /// How many of the original's blocks of each kind have been processed.
    std::map<std::string_view, std::uint32_t> m_blockCounts;
    std::string m_text;
    Result<> m_status;
};

} // namespace

Result<std::string> writeUdmfMap(const Map& map, std::string_view original) {
    std::vector<UdmfBlockText> blocks;
    if (const auto old = readUdmfMap(original, &blocks); old && haveSameGlobals(map, *old))
        return Writer(map, *old, original).write(blocks);
    return Writer(map, {}, {}).write({});
}

} // namespace wadwright
