#pragma once

#include "views/render/graphics_api.h"
#include "views/viewport/live_scene.h"

#include <QRhiWidget>

namespace wadwright {

/// What the 2D and the 3D view share: a renderer that lives no longer than the widget's QRhi, which changes when the
/// widget moves to another window, and the difference between a click and a drag.
///
/// A frame that fails is reported, and tried again with a new renderer.
///
/// While it has the keyboard, the keys of its own `actions()` go before the window's.
class RhiView : public QRhiWidget {
    Q_OBJECT

public:
    ~RhiView() override;

    /// Whether a frame of the present scene has been drawn.
    [[nodiscard]] bool hasDrawnScene() const { return m_hasDrawnScene; }
    /// Nothing while the pointer is elsewhere.
    [[nodiscard]] std::optional<QPointF> pointer() const { return m_pointer; }

Q_SIGNALS:
    void failed(const QString& cause);
    /// What the mouse and keys do now; empty when the pointer has left.
    void hintChanged(const QString& hint);

protected:
    RhiView(LiveScene& live, GraphicsApi api, QWidget* parent);

    virtual void createRenderer() = 0;
    virtual void draw(QRhiCommandBuffer& commands, const Scene& scene) = 0;
    virtual void clicked(QPointF /*position*/) {}
    virtual void dragged(QPointF by) = 0;

    [[nodiscard]] LiveScene& live() const { return m_live; }
    [[nodiscard]] bool isDragging() const { return m_dragging; }
    void setHint(const QString& hint);

    /// Null if none of its own has that key.
    [[nodiscard]] QAction* actionFor(QKeyCombination key) const;
    /// Whether the key is kept from the window's commands.
    [[nodiscard]] virtual bool takesKey(const QKeyEvent& key) const;
    /// False if it has none for the key.
    bool runActionFor(const QKeyEvent& key);

    void initialize(QRhiCommandBuffer* commands) final;
    void render(QRhiCommandBuffer* commands) final;
    void releaseResources() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void moveTo(QRhi* next);
    void recoverFrom(const QString& cause);

    LiveScene& m_live;
    /// The QRhi that last drew the widget, for as long as it lives.
    QRhi* m_host = nullptr;
    QRhi* m_rendererRhi = nullptr;
    bool m_hasDrawnScene = false;
    QString m_frameFailure; ///< Why the frame in progress has failed so far. Empty if it has not.
    int m_failuresInARow = 0;
    QTimer m_retry;
    bool m_dragging = false;
    QPointF m_held;
    std::optional<QPointF> m_pointer;
    QString m_hint;
};

} // namespace wadwright
