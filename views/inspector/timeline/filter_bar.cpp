#include "views/inspector/timeline/filter_bar.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace wadwright {
namespace {

/// The first item accepts everything, and item n stands for the value n - 1.
QComboBox* choiceBox(const QString& id, const QString& anything, std::span<const std::string_view> names) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(anything);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMinimumContentsLength(6);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(anything);
    for (const std::string_view name : names)
        box->addItem(toQString(name));
    return box;
}

template <class Value>
std::optional<Value> choiceIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Value>(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace

FilterBar::FilterBar(Playhead& playhead)
    : m_playhead(playhead), m_kind(choiceBox("timeline.kind", tr("Any fault"), faultNames)),
      m_model(choiceBox("timeline.model", tr("Any model"), {})), m_entity(new QLineEdit),
      m_event(choiceBox("timeline.event", tr("Any event"), eventNames)) {
    m_event->setToolTip(tr("List only these events, and only the episodes that begin in a frame that has one"));
    m_entity->setObjectName("timeline.entity");
    m_entity->setPlaceholderText(tr("Entity id"));
    m_entity->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,20}"), m_entity));
    connect(m_entity, &QLineEdit::textChanged, this, &FilterBar::apply);
    QToolButton* nextEpisode =
        toolButton("timeline.nextEpisode", tr("Next episode"), tr("Go to the next episode that the filter accepts"));
    QToolButton* nextEvent = toolButton("timeline.nextEvent", tr("Next event"),
                                        tr("Go to the next frame with an event that the filter accepts"));
    connect(nextEpisode, &QToolButton::clicked, &playhead, &Playhead::seekToNextEpisode);
    connect(nextEvent, &QToolButton::clicked, &playhead, &Playhead::seekToNextEvent);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QComboBox* box : {m_kind, m_model, m_event})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::apply);
    for (const auto& [widget, stretch] : {std::pair<QWidget*, int>{m_kind, 4},
                                          {m_model, 3},
                                          {m_entity, 2},
                                          {m_event, 3},
                                          {nextEpisode, 0},
                                          {nextEvent, 0}})
        row->addWidget(widget, stretch);
}

void FilterBar::refresh() {
    const std::vector<std::string> names =
        m_playhead.history() ? m_playhead.history()->modelNames() : std::vector<std::string>();
    if (std::exchange(m_modelNames, names) == names)
        return;
    {
        const QSignalBlocker blocker(m_model);
        const QString chosen = m_model->currentText();
        while (m_model->count() > 1)
            m_model->removeItem(m_model->count() - 1);
        for (const std::string& name : names)
            m_model->addItem(toQString(name));
        m_model->setCurrentText(chosen);
    }
    QMetaObject::invokeMethod(this, &FilterBar::apply, Qt::QueuedConnection);
}

void FilterBar::clear() {
    for (QComboBox* box : {m_kind, m_model, m_event})
        box->setCurrentIndex(0);
    m_entity->clear();
}

void FilterBar::apply() {
    bool isNumber = false;
    const QString text = m_entity->text();
    const EntityId entity =
        text.startsWith('-') ? text.toLongLong(&isNumber) : static_cast<EntityId>(text.toULongLong(&isNumber));
    m_playhead.setFilter({choiceIn<FaultKind>(*m_kind), choiceIn<ModelId>(*m_model),
                          isNumber ? std::optional(entity) : std::nullopt, choiceIn<EventKind>(*m_event)});
}

} // namespace wadwright
