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

/// Lists the problems that LiveCheck finds, and lets the user go to them and fix them.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(MapSession& session, LiveCheck& check);

    [[nodiscard]] QSize sizeHint() const override { return {640, 220}; }

Q_SIGNALS:
    void targetClicked();

private:
    void arrange();
    void showResult();
    void showState();
    [[nodiscard]] QString emptyText() const;
    void goTo(const QModelIndex& row);
    /// Fixes the selected problem, or all of its kind. It asks first if that would delete things or several elements.
    void fix(bool wholeKind);
    void applyFixes(std::span<const Problem* const> problems);

    MapSession& m_session;
    LiveCheck& m_liveCheck;
    ProblemList* m_list;
    QTreeView* m_tree;
    QLabel* m_countsLabel;
    QLabel* m_emptyLabel;
    QStackedLayout* m_pages;
    QCheckBox* m_onlyNewBox;
    QPushButton* m_fixButton;
    QPushButton* m_fixKindButton;
    QToolButton* m_targetButton;
    std::map<Check, bool> m_isExpanded; ///< This records which kinds the user has expanded or collapsed.
    bool m_isRefilling = false;
};

} // namespace wadwright
