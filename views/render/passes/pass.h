#pragma once

#include "core/scene/drawing/draw_list.h"
#include "views/render/frame_stats.h"

#include <rhi/qrhi.h>

namespace wadwright {

/// The constructor arguments that all passes of the 3D view share.
struct PassSetup {
    QRhi& rhi;
    QRhiRenderPassDescriptor* target = nullptr;
    QRhiBuffer* view = nullptr;         ///< Holds ViewUniforms.
    QRhiShaderResourceBinding colormap; ///< Binds the COLORMAP look-up texture.
};

/// The per-frame state that each pass receives, first in `upload` and then in `record`.
struct PassFrame {
    QRhiCommandBuffer& commands;
    const Scene& scene;
    const DrawList& list;
    const ViewOptions& options;
    QSize size;
    /// The suffix of the level.frag variant: ".PALETTE" if palette lighting is on and available, and otherwise empty.
    QString lighting;
    FrameStats stats;
};

} // namespace wadwright
