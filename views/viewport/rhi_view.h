#pragma once

#include "core/session/map_session.h"
#include "views/qt_workarounds/safe_rhi_widget.h"
#include "views/render/graphics_api.h"

namespace wadwright {

/// The base class of the 2D and 3D views. It distinguishes clicks from drags, and makes sure that the renderer does not
/// outlive the widget's QRhi, which changes when the widget moves to another window.
///
/// A failed frame is reported and then retried with a new renderer.
///
/// While the view has keyboard focus, the shortcuts of its own `actions()` take priority over the window's.
class RhiView : public SafeRhiWidget {
    Q_OBJECT

public:
    /// Returns whether a frame of the current scene has been drawn.
    [[nodiscard]] bool hasDrawnScene() const { return m_hasDrawnScene; }
    /// Returns nothing while the pointer is outside the view.
    [[nodiscard]] std::optional<QPointF> pointer() const { return m_pointer; }

Q_SIGNALS:
    void failed(const QString& cause);
    /// `hint` says what the mouse and keys currently do. It is empty when the pointer has left the view.
    void hintChanged(const QString& hint);

protected:
    RhiView(MapSession& session, GraphicsApi api, QWidget* parent);

    virtual void createRenderer() = 0;
    virtual void draw(QRhiCommandBuffer& commands, const Scene& scene) = 0;
    virtual void clicked(QPointF /*position*/) {}
    virtual void dragged(QPointF by) = 0;

    [[nodiscard]] MapSession& session() const { return m_session; }
    [[nodiscard]] bool isDragging() const { return m_dragging; }
    void setHint(const QString& hint);

    /// Returns the view's own action that has this shortcut, or null.
    [[nodiscard]] QAction* actionFor(QKeyCombination key) const;
    /// Returns whether the view handles the key itself, overriding the window's shortcuts.
    [[nodiscard]] virtual bool overridesShortcut(const QKeyEvent& key) const;
    /// Triggers the view's action for the key. Returns false if there is none.
    bool runActionFor(const QKeyEvent& key);

    void initialize(QRhiCommandBuffer* commands) final;
    Result<> renderFrame(QRhiCommandBuffer& commands) final;
    void frameEnded(const Result<>& status) final;
    void releaseResources() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    MapSession& m_session;
    QRhi* m_rendererRhi = nullptr;
    bool m_hasDrawnScene = false;
    int m_failuresInARow = 0;
    QTimer m_retry;
    bool m_dragging = false;
    QPointF m_dragPosition;
    std::optional<QPointF> m_pointer;
    QString m_hint;
};

} // namespace wadwright
