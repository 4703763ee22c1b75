#include "core/edit/stitching/face_groups.h"

namespace wadwright {

void FaceGroups::add(LineSide side, SectorOrVoid sector) {
    const auto [entry, isNew] = m_indexByOutline.try_emplace(m_faceFinder.outlineOf(side), m_addedFaces.size());
    const std::size_t index = entry->second;
    if (isNew) {
        m_addedFaces.push_back({.outline = entry->first, .sector = sector});
        m_parents.push_back(index);
    }
    m_addedFaces[index].sides.push_back(side);
}

std::size_t FaceGroups::rootOf(std::size_t face) {
    while (m_parents[face] != face) {
        // Path halving: point at the grandparent, so that later searches are shorter.
        m_parents[face] = m_parents[m_parents[face]];
        face = m_parents[face];
    }
    return face;
}

void FaceGroups::joinAcross(LinedefId line) {
    const std::size_t front = rootOf(m_indexByOutline.at(m_faceFinder.outlineOf({line, false})));
    const std::size_t back = rootOf(m_indexByOutline.at(m_faceFinder.outlineOf({line, true})));
    m_parents[std::max(front, back)] = std::min(front, back);
}

std::vector<std::vector<FaceGroups::Face>> FaceGroups::groups() {
    std::vector<std::vector<Face>> groups(m_addedFaces.size());
    for (std::size_t face = 0; face < m_addedFaces.size(); ++face)
        groups[rootOf(face)].push_back(m_addedFaces[face]);
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

} // namespace wadwright
