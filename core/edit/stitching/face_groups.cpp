#include "core/edit/stitching/face_groups.h"

namespace wadwright {

void FaceGroups::add(LineSide side, SectorOrVoid sector) {
    const auto [known, isNew] = m_numbers.try_emplace(m_faces.outlineOf(side), m_all.size());
    if (isNew) {
        m_all.push_back({.outline = known->first, .sector = sector});
        m_parents.push_back(known->second);
    }
    m_all[known->second].sides.push_back(side);
}

std::size_t FaceGroups::rootOf(std::size_t face) {
    while (m_parents[face] != face)
        face = m_parents[face] = m_parents[m_parents[face]];
    return face;
}

void FaceGroups::joinAcross(LinedefId line) {
    const std::size_t front = rootOf(m_numbers.at(m_faces.outlineOf({line, false})));
    const std::size_t back = rootOf(m_numbers.at(m_faces.outlineOf({line, true})));
    m_parents[std::max(front, back)] = std::min(front, back);
}

std::vector<std::vector<FaceGroups::Face>> FaceGroups::groups() {
    std::vector<std::vector<Face>> groups(m_all.size());
    for (std::size_t face = 0; face < m_all.size(); ++face)
        groups[rootOf(face)].push_back(m_all[face]);
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

} // namespace wadwright
