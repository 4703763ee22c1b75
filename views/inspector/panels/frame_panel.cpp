#include "views/inspector/panels/frame_panel.h"

#include <QScopedValueRollback>

namespace wadwright {

void FramePanel::setFrame(const Frame& frame, const SharedSelection& selection) {
    const QScopedValueRollback updating(m_isUpdating, true);
    const Frame before = std::exchange(m_frame, frame);
    const bool isNew = std::exchange(m_selection, selection) != selection;
    m_marks = {m_selection, m_frame};
    for (QWidget* widget : m_sceneWidgets)
        widget->setVisible(!m_frame.isOfTrace());
    showChanges(before);
    showSelection(isNew);
}

void FramePanel::select(const SharedSelection& selection) {
    if (!m_isUpdating)
        Q_EMIT selected(selection);
}

} // namespace wadwright
