#pragma once

#include "core/map/tags.h"

namespace wadwright {

/// Finds sectors and linedefs by tag. It builds each index on first use, and records which tags were looked up.
class TagSearch {
public:
    explicit TagSearch(const Map& map) : m_map(map) {}

    [[nodiscard]] std::span<const SectorId> sectors(int tag) { return find(m_sectors, sectorTags, tag); }
    [[nodiscard]] std::span<const LinedefId> lines(int tag) { return find(m_lines, lineTags, tag); }

    std::vector<int> sectorTags;
    std::vector<int> lineTags;

private:
    template <class Element>
    std::span<const Id<Element>> find(std::optional<TagIndex<Element>>& index, std::vector<int>& searchedTags,
                                      int tag) {
        searchedTags.push_back(tag);
        return (index ? *index : index.emplace(m_map)).find(tag);
    }

    const Map& m_map;
    std::optional<TagIndex<Sector>> m_sectors;
    std::optional<TagIndex<Linedef>> m_lines;
};

} // namespace wadwright
