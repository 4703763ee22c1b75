#pragma once

#include "views/inspector/panels/buffers_panel.h"
#include "views/view3d/view_3d.h"

namespace wadwright {

/// Reads the 3D view's buffers back from the GPU, compares them with the CPU's copies, and shows the differences in the
/// Buffers panel.
class GpuCheck final : public QObject {
    Q_OBJECT

public:
    GpuCheck(MapSession& session, View3d& view, BuffersPanel& panel);

    void compare();
    /// Changes the first selected buffer element on the GPU only, so that the comparison has something to find.
    void corruptSelection();
    void reupload();

private:
    void show(const std::vector<BufferComparison>& comparisons);
    void clear();
    /// Returns false, and says so, if the views draw a recorded frame in place of the scene's buffers.
    bool showsPresent();
    [[nodiscard]] Frame frame() const;

    MapSession& m_session;
    View3d& m_view;
    BuffersPanel& m_panel;
};

} // namespace wadwright
