#pragma once

#include "views/inspector/timeline/playhead.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace wadwright {

/// Sets the playhead's filter by kind of fault, model, entity and event, and goes to the next match.
class FilterBar final : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Playhead& playhead);

    /// Lists the models of the playhead's history. Call it after the playhead has changed.
    void refresh();
    void clear();

private:
    void apply();

    Playhead& m_playhead;
    QComboBox* m_kind;
    QComboBox* m_model;
    QLineEdit* m_entity;
    QComboBox* m_event;
    std::vector<std::string> m_modelNames;
};

} // namespace wadwright
