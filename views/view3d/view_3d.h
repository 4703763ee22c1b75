#pragma once

#include "core/scene/picking/pick_result.h"
#include "views/render/scene_renderer.h"
#include "views/view3d/fly_controls.h"
#include "views/view3d/tools/surface_editor.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

/// Shows the level as the player would see it. The user can fly or walk through it, edit it, and spawn and kill
/// enemies.
class View3d final : public RhiView {
    Q_OBJECT

public:
    /// `map2dEditor` must outlive the view.
    View3d(Map2dEditor& map2dEditor, GraphicsApi api, QWidget* parent = nullptr);
    ~View3d() override;

    [[nodiscard]] SurfaceEditor& editor() { return m_editor; }
    /// Makes the camera move while one of the action's shortcut keys is held.
    void bindMotion(QAction* action, Motion motion);
    /// Moves the camera as if the motion's key had been held briefly.
    void step(Motion motion);
    void setWalking(bool walks);
    /// Both speeds are multiples of the defaults.
    void setSpeeds(float move, float look);

    [[nodiscard]] const FrameStats& stats() const { return m_stats; }
    /// Returns the GPU's time for the last frame that it has completed, or 0 if the driver does not tell.
    [[nodiscard]] double gpuMilliseconds() const { return m_gpuMilliseconds; }
    /// Triggers the door, lift or switch under the pointer, or else the one straight ahead.
    void use();

    /// Returns the draw list of the last frame, or null before the first frame.
    [[nodiscard]] std::shared_ptr<const DrawList> drawn() const { return m_renderer ? m_renderer->drawn() : nullptr; }

    /// Reads this view's GPU buffers back after the next frame and compares them with the CPU's.
    void compareBuffersWithGpu();
    /// Corrupts one element of this view's GPU copy of a buffer, to demonstrate the comparison.
    void corruptGpuElement(BufferId buffer, std::uint32_t element);
    /// Recreates and uploads every GPU copy.
    void reuploadBuffers();

Q_SIGNALS:
    // `frameDrawn`, `buffersCompared` and `statsChanged` are emitted while the view is drawing, so their slots must not
    // touch other widgets.
    void frameDrawn();
    void buffersCompared(const std::vector<BufferComparison>& comparisons);
    void statsChanged();

    /// Emitted after a right click. `position` is in screen coordinates.
    void contextMenuRequested(QPoint position);

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;

    // The input handlers are in view_3d_input.cpp.
    [[nodiscard]] bool overridesShortcut(const QKeyEvent& key) const override;
    void clicked(QPointF position) override;
    void dragged(QPointF by) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Press {
        QPointF position;
        bool hasMoved = false;
        std::optional<QPointF> offsetToFeet; ///< The offset from the pointer to the feet of the thing that it grabbed.
    };

    [[nodiscard]] PickResult pickAt(QPointF position) const;
    [[nodiscard]] QPointF pixelOf(glm::vec3 point) const;
    [[nodiscard]] bool spawnsOnClick() const;
    [[nodiscard]] std::optional<Motion> motionFor(const QKeyEvent& key) const;
    void refreshHover();
    [[nodiscard]] QStringList hintsFor(const PickResult& pick) const;
    void fly();

    SurfaceEditor m_editor;
    std::unique_ptr<SceneRenderer> m_renderer;
    FrameStats m_stats;
    double m_gpuMilliseconds = 0;
    std::string m_limitError; ///< What the renderer skipped in the last frame, and why.
    bool m_wantsComparison = false;
    std::vector<BufferRange> m_elementsToCorrupt;

    Press m_press;
    /// A floor that is being raised can move out from under the pointer. This keeps it as the target until the pointer
    /// or the camera moves.
    std::optional<PickResult> m_lockedPick;
    int m_wheelRemainder = 0; ///< Wheel rotation, in eighths of a degree, that has not yet added up to a notch.
    FlyControls m_controls;
    std::map<const QAction*, Motion> m_motions;
    bool m_fast = false;
    QTimer m_flyTimer;
    QElapsedTimer m_flyClock;
};

} // namespace wadwright
