#pragma once

#include "core/inspect/shared_selection.h"
#include "views/inspector/timeline/playhead.h"

#include <QWidget>

namespace wadwright {

/// The base class of the pages beside the Timeline's plots. Only the visible page is kept up to date.
class TimelinePage : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePage(Playhead& playhead) : m_playhead(playhead) {}

    /// Displays the playhead's frame. `frame` is the same frame, as the other panels have it.
    virtual void refresh(const Frame& frame) = 0;
    virtual void showSelection(const SharedSelection& /*selection*/, bool /*isNew*/) {}

Q_SIGNALS:
    void selected(const SharedSelection& selection);
    void activated();

protected:
    [[nodiscard]] Playhead& playhead() const { return m_playhead; }
    /// Makes a table fill the page, above an optional row with a button and a label.
    void arrange(QWidget* table, QWidget* button = nullptr, QWidget* label = nullptr);

private:
    Playhead& m_playhead;
};

} // namespace wadwright
