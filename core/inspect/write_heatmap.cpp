#include "core/inspect/write_heatmap.h"

#include <algorithm>
#include <cmath>

namespace wadwright {

void WriteHeatmap::add(std::span<const Range> writes) {
    for (const Range range : writes) {
        if (range.empty())
            continue;
        m_levels.resize(32);
        for (std::uint32_t level = 0; level < m_levels.size(); ++level)
            m_levels[level].resize(std::max<std::size_t>(m_levels[level].size(), ((range.end() - 1) >> level) + 1));
        for (std::uint32_t element = range.first; element < range.end(); ++element) {
            const std::uint32_t count = m_levels[0][element] + 1;
            for (std::uint32_t level = 0; level < m_levels.size() && m_levels[level][element >> level] < count; ++level)
                m_levels[level][element >> level] = count;
        }
    }
}

double WriteHeatmap::intensityOf(Range range) const {
    if (m_levels.empty())
        return 0;
    std::uint32_t maxCount = 0;
    std::size_t first = range.first;
    std::size_t end = std::min<std::size_t>(range.end(), m_levels.front().size());
    for (auto level = m_levels.begin(); first < end; ++level, first = (first + 1) / 2, end /= 2)
        maxCount = std::max({maxCount, (*level)[first], (*level)[end - 1]});
    return std::log1p(maxCount) / std::log1p(m_levels.back().front());
}

} // namespace wadwright
