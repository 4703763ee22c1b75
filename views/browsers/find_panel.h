#pragma once

#include "core/edit/finding.h"
#include "views/viewport/plan_editor.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace wadwright {

/// Find and replace. The list follows the typing and the map; a click on a row goes there.
class FindPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(PlanEditor& editor);

    void startSearch();
    void search(FindWhat what, const QString& pattern);
    /// The document has been given these ids.
    void takeRenumbering(const Renumbering& numbers);

private:
    class Model;

    void refresh();
    /// Numbers as they are, and the names of things and specials as their numbers.
    [[nodiscard]] Result<std::string> resolved(const QString& text) const;
    [[nodiscard]] std::vector<Match> markedMatches() const;
    void goTo(const std::vector<Match>& matches);
    void replace(const std::vector<Match>& matches);

    PlanEditor& m_editor;
    QComboBox* m_what;
    QLineEdit* m_pattern;
    QLineEdit* m_replacement;
    QCheckBox* m_within;
    QLabel* m_summary;
    QTableView* m_table;
    Model* m_model;
    QList<QWidget*> m_needMatches;
    Selection m_scope; ///< As it was when the box was ticked, since going to a match selects that.
    QTimer m_refreshTimer;
};

} // namespace wadwright
