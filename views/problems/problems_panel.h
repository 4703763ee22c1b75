#pragma once

#include "views/problems/problem_list.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QStackedLayout;
class QToolButton;
class QTreeView;

namespace wadwright {

/// Lists what the live check finds, goes to it and fixes it.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(LiveScene& live, LiveCheck& check);

    [[nodiscard]] QSize sizeHint() const override { return {640, 220}; }

Q_SIGNALS:
    void targetClicked();

private:
    void arrange();
    void showVerdict();
    void showState();
    [[nodiscard]] QString emptyText() const;
    void goTo(const QModelIndex& row);
    /// It asks first if that would delete things.
    void fix(bool wholeKind);
    void applyFixes(std::span<const Problem* const> problems);

    LiveScene& m_live;
    LiveCheck& m_check;
    ProblemList* m_list;
    QTreeView* m_tree;
    QLabel* m_counts;
    QLabel* m_empty;
    QStackedLayout* m_pages;
    QCheckBox* m_onlyNew;
    QPushButton* m_fix;
    QPushButton* m_fixKind;
    QToolButton* m_target;
    std::map<Check, bool> m_isUnfolded; ///< As the user has left them.
    bool m_isRefilling = false;
};

} // namespace wadwright
