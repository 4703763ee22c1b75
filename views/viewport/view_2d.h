#pragma once

#include "views/render/plan_renderer.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

/// The map from above. A drag pans, the wheel zooms, a click selects and a double click moves the 3D camera.
class View2d final : public RhiView {
    Q_OBJECT

public:
    View2d(LiveScene& live, GraphicsApi api, QWidget* parent = nullptr);

    /// Shows the whole map, and goes on doing so as the view is resized, until the user pans or zooms.
    void fit();
    /// About the middle of the view.
    void zoomBy(double factor);

    [[nodiscard]] const PlanCamera& camera() const { return m_camera; }
    [[nodiscard]] glm::dvec2 toMap(QPointF position) const;
    [[nodiscard]] QPointF fromMap(glm::dvec2 point) const;

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;
    void clicked(QPointF position) override;
    void dragged(QPointF by) override;

    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void zoomAt(QPointF position, double factor);
    void refreshHover();
    [[nodiscard]] std::optional<LinedefId> lineAt(QPointF position) const;

    std::unique_ptr<PlanRenderer> m_renderer;
    PlanCamera m_camera;
    bool m_fitted = true;
    std::optional<LinedefId> m_hovered;
    PlanRenderer::Layer m_floors; ///< These three are null when they are out of date.
    PlanRenderer::Layer m_lines;
    PlanRenderer::Layer m_things;
    std::uint64_t m_thingsRevision = 0;
    std::optional<RoomId> m_room;
    std::shared_ptr<const Reenactment> m_reenactment;
    PlanRenderer::Layer m_reenacted;
};

} // namespace wadwright
