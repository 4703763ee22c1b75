#pragma once

#include "core/inspect/selection_marks.h"

#include <QWidget>

namespace wadwright {

/// The base class of the inspector's panels. Each displays a Frame and the shared selection.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setFrame(const Frame& frame, const SharedSelection& selection);

Q_SIGNALS:
    void selected(const SharedSelection& selection);
    /// Asks the views to go to the selection, for example after a double click.
    void activated();
    /// Gives a status message that says what a command did, or why it did nothing.
    void reported(const QString& message);

protected:
    [[nodiscard]] const Frame& frame() const { return m_frame; }
    [[nodiscard]] const SharedSelection& selection() const { return m_selection; }
    [[nodiscard]] const SelectionMarks& marks() const { return m_marks; }
    /// Emits `selected` for a user action. It does nothing during `setFrame`, so that signals caused by updating the
    /// widgets do not change the selection.
    void select(const SharedSelection& selection);

    /// Hides a widget while a trace is displayed, because it acts on Wadwright's own scene.
    void showOnlyForScene(QWidget* widget) { m_sceneWidgets.push_back(widget); }

    virtual void showChanges(const Frame& before) = 0;
    /// This is called after `showChanges`. `isNew` is false if the selection is the same as in the previous frame.
    virtual void showSelection(bool isNew) = 0;

private:
    Frame m_frame;
    SharedSelection m_selection;
    SelectionMarks m_marks;
    std::vector<QWidget*> m_sceneWidgets;
    bool m_isUpdating = false;
};

} // namespace wadwright
