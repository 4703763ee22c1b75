#pragma once

#include "core/trace/frame.h"

#include <QWidget>

#include <utility>

namespace wadwright {

/// A panel of the inspector.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setFrame(const Frame& frame) { showChanges(std::exchange(m_frame, frame)); }

protected:
    [[nodiscard]] const Frame& frame() const { return m_frame; }
    virtual void showChanges(const Frame& before) = 0;

private:
    Frame m_frame;
};

} // namespace wadwright
