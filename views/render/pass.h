#pragma once

#include "core/scene/draw_list.h"
#include "views/render/frame_stats.h"

#include <rhi/qrhi.h>

namespace wadwright {

/// What the passes of the 3D view are made with.
struct PassSetup {
    QRhi& rhi;
    QRhiRenderPassDescriptor* target = nullptr;
    QRhiBuffer* view = nullptr; ///< Holds ViewUniforms.
    QRhiShaderResourceBinding shades;
};

/// The frame that they upload for and then record.
struct PassFrame {
    QRhiCommandBuffer& commands;
    const Scene& scene;
    const DrawList& list;
    const ViewOptions& options;
    QSize size;
    QString lighting; ///< The variant of level.frag that the options and the files come to.
    FrameStats stats;
};

} // namespace wadwright
