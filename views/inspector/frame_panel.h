#pragma once

#include "core/inspect/shared_selection.h"

#include <QWidget>

namespace wadwright {

/// A panel of the inspector.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setFrame(const Frame& frame, const SharedSelection& selection);

Q_SIGNALS:
    void selected(const SharedSelection& selection);
    /// The user wants to be taken to the selection.
    void activated();
    /// What a command did, or why it did nothing.
    void reported(const QString& message);

protected:
    [[nodiscard]] const Frame& frame() const { return m_frame; }
    [[nodiscard]] const SharedSelection& selection() const { return m_selection; }
    [[nodiscard]] const Marks& marks() const { return m_marks; }
    /// For what the user did. While the panel is catching up with a frame, its widgets' signals select nothing.
    void select(const SharedSelection& selection);

    virtual void showChanges(const Frame& before) = 0;
    /// After the changes. `isNew` unless it is the same selection in another frame.
    virtual void showSelection(bool isNew) = 0;

private:
    Frame m_frame;
    SharedSelection m_selection;
    Marks m_marks;
    bool m_isShowing = false;
};

} // namespace wadwright
