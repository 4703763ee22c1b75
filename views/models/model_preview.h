#pragma once

#include "core/scene/model_preview_scene.h"
#include "views/render/scene_renderer.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

/// Previews one model with the 3D view's renderer. The model rotates automatically until it is dragged, and a click
/// starts or stops the rotation. Its animation and rotation pause while it is hidden.
class ModelPreview final : public RhiView {
    Q_OBJECT

public:
    /// `stage` is the session that holds the preview's scene. It must be used only by this view, and must outlive it.
    ModelPreview(MapSession& stage, GraphicsApi api, QWidget* parent = nullptr);

    void setStage(std::unique_ptr<Scene> scene, const Box3& framed);
    [[nodiscard]] QSize sizeHint() const override { return {240, 200}; }

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;
    void clicked(QPointF position) override;
    void dragged(QPointF by) override;

    void wheelEvent(QWheelEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setAutoRotating(bool rotating);

    std::unique_ptr<SceneRenderer> m_renderer;
    Box3 m_framed;
    float m_yaw = -25;  ///< In degrees.
    float m_pitch = 18; ///< In degrees.
    float m_zoom = 1;
    bool m_autoRotates = true;
    QTimer m_rotationTimer{this};
};

} // namespace wadwright
