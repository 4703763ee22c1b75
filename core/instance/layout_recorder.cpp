#include "core/instance/layout_recorder.h"

namespace wadwright {

void LayoutRecorder::record(const Layout& layout, FrameRecord& frame) {
    const TrackedBuffer<glm::mat4>& matrices = layout.matrices();
    frame.count = matrices.size();
    m_matrices.resize(matrices.size(), glm::mat4(0));

    frame.writes.clear();
    for (const Range written : matrices.view().catchUp(m_cursor)) {
        for (std::uint32_t slot = written.first; slot < written.end(); ++slot) {
            if (m_matrices[slot] == matrices[slot])
                continue;
            m_matrices[slot] = matrices[slot];
            if (frame.writes.empty() || frame.writes.back().first + frame.writes.back().matrices.size() != slot)
                frame.writes.push_back({slot, {}});
            frame.writes.back().matrices.push_back(matrices[slot]);
        }
    }

    const auto same = [](const ModelRange& a, const ModelRange& b) { return a.model == b.model && a.run == b.run; };
    frame.ranges.reset();
    if (!m_ranges || !std::ranges::equal(*m_ranges, layout.ranges(), same))
        frame.ranges = m_ranges.emplace(layout.ranges().begin(), layout.ranges().end());
}

} // namespace wadwright
