#pragma once

#include "core/scene/aim.h"
#include "views/render/scene_renderer.h"
#include "views/viewport/fly_controls.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

/// The level as the player would see it. One flies through it; a click spawns or kills, and E uses.
class View3d final : public RhiView {
    Q_OBJECT

public:
    View3d(LiveScene& live, GraphicsApi api, QWidget* parent = nullptr);

    [[nodiscard]] const FrameStats& stats() const { return m_stats; }
    /// Triggers the door, lift or switch under the pointer, or else the one straight ahead.
    void use();

Q_SIGNALS:
    void statsChanged();

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;
    void clicked(QPointF position) override;
    void dragged(QPointF by) override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Aim aimAt(QPointF position) const;
    void refreshHover();
    void fly();

    std::unique_ptr<SceneRenderer> m_renderer;
    FrameStats m_stats;
    FlyControls m_controls;
    bool m_fast = false;
    QTimer m_flyTimer;
    QElapsedTimer m_flyClock;
};

} // namespace wadwright
