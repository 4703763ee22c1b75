#pragma once

#include "views/inspector/buffers_panel.h"
#include "views/viewport/view_3d.h"

namespace wadwright {

/// Compares the 3D view's buffers on the GPU with the CPU's, and shows in the Buffers panel where they differ.
class GpuCheck final : public QObject {
    Q_OBJECT

public:
    GpuCheck(LiveScene& live, View3d& view, BuffersPanel& panel);

    void compare();
    /// In the first element of the selection.
    void plant();
    void mend();

private:
    void show(const std::vector<BufferAudit>& audits);
    void clear();
    [[nodiscard]] Frame frame() const;

    LiveScene& m_live;
    View3d& m_view;
    BuffersPanel& m_panel;
};

} // namespace wadwright
