#pragma once

#include "core/scene/aim.h"
#include "views/render/scene_renderer.h"
#include "views/viewport/fly_controls.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

/// The level as the player would see it. One flies through it; a click selects, or spawns and kills; E uses.
class View3d final : public RhiView {
    Q_OBJECT

public:
    View3d(LiveScene& live, GraphicsApi api, QWidget* parent = nullptr);

    [[nodiscard]] const FrameStats& stats() const { return m_stats; }
    /// Triggers the door, lift or switch under the pointer, or else the one straight ahead.
    void use();

    /// The draw list of the last frame; null before the first.
    [[nodiscard]] std::shared_ptr<const DrawList> drawn() const { return m_renderer ? m_renderer->drawn() : nullptr; }

    /// Reads this view's buffers back after its next frame.
    void audit();
    /// Changes an element of this view's copy of a buffer.
    void plant(BufferKind buffer, std::uint32_t element);
    /// Makes every GPU copy anew.
    void uploadAgain();

Q_SIGNALS:
    /// These come while the view is drawing, when no other widget may be touched.
    void frameDrawn();
    void audited(const std::vector<BufferAudit>& audits);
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
    [[nodiscard]] bool spawnsOnClick() const;
    void refreshHover();
    void fly();

    std::unique_ptr<SceneRenderer> m_renderer;
    FrameStats m_stats;
    bool m_wantsAudit = false;
    std::vector<BufferRange> m_toPlant;
    FlyControls m_controls;
    bool m_fast = false;
    QTimer m_flyTimer;
    QElapsedTimer m_flyClock;
};

} // namespace wadwright
