#include "core/buffer/write_log.h"

#include <algorithm>
#include <atomic>

namespace wadwright {

void WriteLog::record(Range range, std::source_location source) {
    if (range.empty())
        return;
    m_minWritesKept = std::max(m_minWritesKept, 4 * std::size_t{range.end()});
    if (m_writes.size() == 2 * m_minWritesKept) {
        m_writes.erase(m_writes.begin(), m_writes.begin() + static_cast<std::ptrdiff_t>(m_minWritesKept));
        m_sources.erase(m_sources.begin(), m_sources.begin() + static_cast<std::ptrdiff_t>(m_minWritesKept));
        m_firstRevision += m_minWritesKept;
    }
    m_writes.push_back(range);
    m_sources.push_back(source);
}

void WriteLog::reset() {
    static std::atomic<std::uint64_t> histories;
    m_history = ++histories;
    m_firstRevision = 0;
    m_minWritesKept = rememberedWrites;
    m_writes.clear();
    m_sources.clear();
}

std::optional<std::vector<Range>> WriteLog::since(WriteCursor cursor, std::uint32_t gap) const {
    if (cursor.history != m_history || cursor.revision < m_firstRevision ||
        cursor.revision > m_firstRevision + m_writes.size())
        return std::nullopt;
    const auto seen = static_cast<std::ptrdiff_t>(cursor.revision - m_firstRevision);
    return mergeRanges({m_writes.begin() + seen, m_writes.end()}, gap);
}

} // namespace wadwright
