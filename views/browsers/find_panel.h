#pragma once

#include "core/edit/search/find_replace.h"
#include "views/map2d/map2d_editor.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace wadwright {

/// The Find and Replace panel. Its list updates as the user types or edits the map. Clicking a row goes to that
/// element.
class FindPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(Map2dEditor& editor);

    void startSearch();
    void search(FindWhat what, const QString& pattern);
    /// Updates the stored element ids after the document has been renumbered.
    void applyRenumbering(const Renumbering& numbers);

private:
    class Model;

    void refresh();
    [[nodiscard]] Result<std::vector<Match>> findMatches() const;
    /// Returns the new value. The name of a thing or special is converted to its number.
    [[nodiscard]] Result<std::string> replacementValue() const;
    [[nodiscard]] std::vector<Match> selectedMatches() const;
    void goTo(const std::vector<Match>& matches);
    void replace(const std::vector<Match>& matches);

    Map2dEditor& m_editor;
    QComboBox* m_findWhatBox;
    QLineEdit* m_pattern;
    QLineEdit* m_replacement;
    QCheckBox* m_inSelectionBox;
    QLabel* m_summary;
    QTableView* m_table;
    Model* m_model;
    QList<QWidget*> m_buttonsNeedingMatches;
    /// This is the selection from when "In selection" was ticked, because going to a match changes the selection.
    Selection m_searchedSelection;
    QTimer m_refreshTimer;
};

} // namespace wadwright
