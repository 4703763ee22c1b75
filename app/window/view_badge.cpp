#include "app/window/view_badge.h"

#include "views/panels/text_formatting.h"

namespace wadwright {

ViewBadge::ViewBadge(const MapSession& session, InspectorHistory& history, QWidget& view)
    : QLabel(&view), m_session(session), m_history(history) {
    setObjectName("view.badge");
    setTextFormat(Qt::PlainText);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setContentsMargins(7, 3, 7, 3);
    move(6, 6);
    hide();
    connect(&session.view(), &ViewState::optionsChanged, this, &ViewBadge::refresh);
    connect(&history, &InspectorHistory::changed, this, &ViewBadge::refresh);
}

void ViewBadge::refresh() {
    QStringList parts;
    const auto& snapshot = m_history.playhead().snapshot();
    if (snapshot && m_history.hasTrace())
        parts << tr("Trace, frame %1").arg(snapshot->summary.number);
    else if (snapshot && !m_history.playhead().isFollowing())
        parts << tr("Past frame %1. Press %2 for the latest")
                     .arg(snapshot->summary.number)
                     .arg(shortcutText("timeline.latest"));
    if (m_session.view().options().cullFrom)
        parts << tr("Culling is frozen");
    if (m_session.view().options().isolatedBatch)
        parts << tr("One batch isolated");
    if (m_session.view().options().drawLimit)
        parts << tr("Up to draw %1").arg(*m_session.view().options().drawLimit);
    if (const QString line = parts.join(" · "); line != text()) {
        setText(line);
        adjustSize();
        setVisible(!line.isEmpty());
    }
}

} // namespace wadwright
