#pragma once

#include "core/scene/aim.h"
#include "views/render/scene_renderer.h"
#include "views/viewport/fly_controls.h"
#include "views/viewport/rhi_view.h"
#include "views/viewport/surface_editor.h"

namespace wadwright {

/// The level as the player would see it. One flies or walks through it, edits it, and spawns and kills in it.
class View3d final : public RhiView {
    Q_OBJECT

public:
    /// `plan` must outlive it.
    View3d(PlanEditor& plan, GraphicsApi api, QWidget* parent = nullptr);
    ~View3d() override;

    [[nodiscard]] SurfaceEditor& editor() { return m_editor; }
    /// The camera moves while a key of the action is held.
    void bindMotion(QAction* action, Motion motion);
    /// As if its key were held for a moment.
    void step(Motion motion);
    void setWalking(bool walks);
    /// As multiples of the usual.
    void setSpeeds(float move, float look);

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

    /// After a right click, at a point of the screen.
    void menuWanted(QPoint at);

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;

    // In view_3d_input.cpp.
    [[nodiscard]] bool takesKey(const QKeyEvent& key) const override;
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
        QPointF at;
        bool hasMoved = false;
        std::optional<QPointF> toFeet; ///< From the pointer to the feet of the thing that it grabbed.
    };

    [[nodiscard]] Aim aimAt(QPointF position) const;
    [[nodiscard]] QPointF pixelOf(glm::vec3 point) const;
    [[nodiscard]] bool spawnsOnClick() const;
    [[nodiscard]] std::optional<Motion> motionFor(const QKeyEvent& key) const;
    void refreshHover();
    [[nodiscard]] QStringList hintsFor(const Aim& aim) const;
    void fly();

    SurfaceEditor m_editor;
    std::unique_ptr<SceneRenderer> m_renderer;
    FrameStats m_stats;
    std::string m_omission; ///< Of the last frame.
    bool m_wantsAudit = false;
    std::vector<BufferRange> m_toPlant;

    Press m_press;
    /// A floor that is raised may leave the pointer, and must stay its target until that or the camera moves.
    std::optional<Aim> m_heldAim;
    int m_wheelRest = 0; ///< Eighths of a degree that have not made a notch yet.
    FlyControls m_controls;
    std::map<const QAction*, Motion> m_motions;
    bool m_fast = false;
    QTimer m_flyTimer;
    QElapsedTimer m_flyClock;
};

} // namespace wadwright
