#pragma once

#include "views/map2d/layers/map2d_layers.h"
#include "views/map2d/map2d_editor.h"
#include "views/viewport/rhi_view.h"

namespace wadwright {

class Map2dLabels;

/// The top-down map view. It handles panning and zooming itself, and passes the left and right buttons to its editor.
class View2d final : public RhiView {
    Q_OBJECT

public:
    View2d(MapSession& session, GraphicsApi api, QWidget* parent = nullptr);
    ~View2d() override;

    /// Fits the whole map in the view, and keeps it fitted on resizing until the user pans, zooms or edits.
    void fit();
    /// Zooms about the centre of the view.
    void zoomBy(double factor);
    void panBy(QPointF pixels);

    [[nodiscard]] Map2dEditor& editor() { return m_editor; }
    [[nodiscard]] const Map2dCamera& camera() const { return m_camera; }
    [[nodiscard]] glm::dvec2 toMap(QPointF position) const;
    [[nodiscard]] QPointF fromMap(glm::dvec2 point) const;

protected:
    void createRenderer() override;
    void releaseResources() override;
    void draw(QRhiCommandBuffer& commands, const Scene& scene) override;
    void resizeEvent(QResizeEvent* event) override;

    // The input handlers are in view_2d_input.cpp.
    [[nodiscard]] bool overridesShortcut(const QKeyEvent& key) const override;
    void dragged(QPointF by) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Centres the view on `box`. It zooms only as much as is needed to make the box legible or to fit it in the view.
    void bringIntoView(const Box2& box);
    void setCamera(const Map2dCamera& camera);
    void zoomAt(QPointF position, double factor);
    /// Sends the pointer's current map position to the editor.
    void sendPointer();
    [[nodiscard]] Map2dPointer pointerAt(QPointF position) const;
    /// Pans the view while something is dragged beyond its edge.
    void panTowardsPointer();
    [[nodiscard]] bool passToGesture(int key);
    /// Updates the editor's overlay, labels, hints and cursor. It requests a redraw only if the overlay has changed.
    void updateEditorOverlay();

    Map2dEditor m_editor;
    Map2dLayers m_layers{m_editor};
    Map2dLabels* m_labels;
    std::unique_ptr<Map2dCache> m_renderer;
    Map2dShapes m_overlay;
    std::shared_ptr<const FramePlayback> m_playback; ///< The recorded frame that is displayed, if any.
    Map2dCamera m_camera;
    bool m_fitted = true;

    Qt::KeyboardModifiers m_modifiers;
    bool m_spaceHeld = false;
    bool m_dragPans = false;
    bool m_pressWasGesture = false;
    int m_wheelRemainder = 0; ///< Wheel rotation, in eighths of a degree, that has not yet added up to a notch.
    QTimer m_edgeTimer;
};

} // namespace wadwright
