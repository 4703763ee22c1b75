#include "views/problems/problems_panel.h"

#include "core/project/default_textures.h"
#include "views/panels/text_formatting.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>
#include <QToolButton>
#include <QTreeView>

namespace wadwright {
namespace {

/// A kind with more problems than this starts collapsed, so that the other kinds stay visible.
constexpr std::size_t maxAutoExpanded = 20;

QString countWithNoun(std::size_t count, const char* one, const char* many) {
    return ProblemsPanel::tr(count == 1 ? one : many).arg(count);
}

std::size_t countFixable(std::span<const Problem* const> problems) {
    return static_cast<std::size_t>(
        std::ranges::count_if(problems, [](const Problem* problem) { return problem->fix.has_value(); }));
}

/// Describes what the fixes would delete, such as "219 things". Returns an empty string if they delete nothing, or only
/// the one linedef or special that the fix's title names.
QString deletionsToConfirm(std::span<const Problem* const> problems) {
    std::map<std::string_view, std::set<ElementRef>> deleted;
    for (const Problem* problem : problems)
        if (problem->fix && !problem->fix->deletes.empty())
            deleted[problem->fix->deletes].insert(problem->element);
    QStringList parts;
    for (const auto& [noun, elements] : deleted)
        if (noun == "thing" || problems.size() > 1)
            parts << QString::fromStdString(
                formatted("{} {}{}", elements.size(), noun, elements.size() == 1 ? "" : "s"));
    return parts.join(ProblemsPanel::tr(" and "));
}

} // namespace

ProblemsPanel::ProblemsPanel(MapSession& session, LiveCheck& check)
    : m_session(session), m_liveCheck(check), m_list(new ProblemList(this)), m_tree(new QTreeView),
      m_countsLabel(new QLabel), m_emptyLabel(new QLabel), m_pages(new QStackedLayout),
      m_onlyNewBox(new QCheckBox(tr("Only new"))), m_fixButton(new QPushButton(tr("Fix"))),
      m_fixKindButton(new QPushButton(tr("Fix all of this kind"))), m_targetButton(new QToolButton) {
    arrange();
    connect(&check, &LiveCheck::resultChanged, this, &ProblemsPanel::showResult);
    connect(&check, &LiveCheck::outdated, this, &ProblemsPanel::showState);
    connect(&session, &MapSession::documentReplaced, this, [this] { m_isExpanded.clear(); });
    connect(m_onlyNewBox, &QCheckBox::toggled, this, &ProblemsPanel::showResult);
    connect(m_fixButton, &QPushButton::clicked, this, [this] { fix(false); });
    connect(m_fixKindButton, &QPushButton::clicked, this, [this] { fix(true); });
    connect(m_targetButton, &QToolButton::clicked, this, &ProblemsPanel::targetClicked);
    connect(m_tree, &QTreeView::clicked, this, &ProblemsPanel::goTo);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ProblemsPanel::goTo);
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(m_tree, signal, this, [this](const QModelIndex& row) {
            if (!m_isRefilling)
                m_isExpanded[m_list->problemsOfKindAt(row).front()->check] = m_tree->isExpanded(row);
        });
    showResult();
}

void ProblemsPanel::arrange() {
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{m_tree, "list"},
                                                                 {m_countsLabel, "counts"},
                                                                 {m_emptyLabel, "empty"},
                                                                 {m_onlyNewBox, "onlyNew"},
                                                                 {m_fixButton, "fix"},
                                                                 {m_fixKindButton, "fixKind"},
                                                                 {m_targetButton, "target"}})
        widget->setObjectName(QString("problems.") + name);
    m_tree->setAccessibleName(tr("Problems"));
    m_tree->setModel(m_list);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ProblemList::MessageColumn, QHeaderView::Stretch);
    m_tree->setColumnWidth(ProblemList::SeverityColumn, fontMetrics().horizontalAdvance(tr("Warning, new")) + 14);
    m_tree->setColumnWidth(ProblemList::FixColumn,
                           fontMetrics().horizontalAdvance(tr("Make thing 1000 the real start")) + 14);
    setFocusProxy(m_tree);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_emptyLabel->setWordWrap(true);
    m_emptyLabel->setMargin(12);
    m_emptyLabel->setForegroundRole(QPalette::PlaceholderText);
    m_countsLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_onlyNewBox->setToolTip(tr("Hide the problems that the map had when it was opened"));
    m_targetButton->setToolTip(tr("The game and the port that the map is checked for. Click to change them"));
    for (QWidget* button : std::initializer_list<QWidget*>{m_onlyNewBox, m_fixButton, m_fixKindButton, m_targetButton})
        button->setFocusPolicy(Qt::TabFocus);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 6, 4);
    bar->setSpacing(6);
    bar->addWidget(m_countsLabel, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_onlyNewBox, m_fixButton, m_fixKindButton, m_targetButton})
        bar->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addLayout(m_pages, 1);
    m_pages->addWidget(m_emptyLabel);
    m_pages->addWidget(m_tree);
}

void ProblemsPanel::showResult() {
    const Problem* chosen = m_list->problemAt(m_tree->currentIndex());
    const auto identity = chosen ? std::optional(chosen->identity()) : std::nullopt;
    const int scrollPosition = m_tree->verticalScrollBar()->value();
    m_isRefilling = true;
    m_list->show(m_liveCheck.result(), m_onlyNewBox->isChecked());
    for (int row = 0; row < m_list->rowCount(); ++row) {
        const auto kind = m_list->problemsOfKindAt(m_list->index(row, 0));
        const auto remembered = m_isExpanded.find(kind.front()->check);
        m_tree->setExpanded(m_list->index(row, 0),
                            remembered == m_isExpanded.end() ? kind.size() <= maxAutoExpanded : remembered->second);
    }
    if (identity)
        m_tree->setCurrentIndex(m_list->nearest(*identity));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrollPosition);
    m_isRefilling = false;
    m_emptyLabel->setText(emptyText());
    m_pages->setCurrentWidget(m_list->rowCount() == 0 ? static_cast<QWidget*>(m_emptyLabel) : m_tree);
    showState();
}

QString ProblemsPanel::emptyText() const {
    const auto& result = m_liveCheck.result();
    if (!result)
        return m_session.document() ? tr("Checking the map…") : tr("Open a map to check it.");
    if (!result->problems.empty())
        return tr("No new problems since the map was opened.\nClear “Only new” to see the older ones.");
    return tr("No problems found.\nThe map is checked again after each edit. Press %1 to play it.")
        .arg(shortcutText("test.map"));
}

void ProblemsPanel::showState() {
    const Problem* problem = m_list->problemAt(m_tree->currentIndex());
    const std::size_t fixable = countFixable(m_list->problemsOfKindAt(m_tree->currentIndex()));
    m_fixButton->setEnabled(m_liveCheck.isCurrent() && problem && problem->fix);
    m_fixButton->setToolTip(problem && problem->fix ? QString::fromStdString(problem->fix->title)
                                                    : tr("Choose a problem that has a fix"));
    m_fixKindButton->setEnabled(m_liveCheck.isCurrent() && fixable > 0);
    m_fixKindButton->setToolTip(
        countWithNoun(fixable, "Fix %1 listed problem", "Fix %1 listed problems, as one undo step"));
    const auto& result = m_liveCheck.result();
    m_targetButton->setVisible(result != nullptr);
    if (!result) {
        m_countsLabel->clear();
        return;
    }
    const auto errors =
        static_cast<std::size_t>(std::ranges::count(result->problems, Severity::Error, &Problem::severity));
    QStringList parts{countWithNoun(errors, "%1 error", "%1 errors") + ", " +
                      countWithNoun(result->problems.size() - errors, "%1 warning", "%1 warnings")};
    if (const auto newCount = std::ranges::count(result->isNew, true); newCount > 0)
        parts << tr("%1 new").arg(newCount);
    if (!result->checksNames)
        parts << tr("no IWAD to check texture names with");
    if (!m_liveCheck.isCurrent())
        parts << tr("checking…");
    m_countsLabel->setText(parts.join(" · "));
    m_countsLabel->setToolTip(m_countsLabel->text());
    m_targetButton->setText(
        (result->isPortChosen ? tr("%1, %2") : tr("%1, %2 (guessed)"))
            .arg(QString::fromUtf8(titleOf(result->game)), QString::fromUtf8(titleOf(result->port))));
}

void ProblemsPanel::goTo(const QModelIndex& row) {
    if (m_isRefilling)
        return;
    showState();
    const Problem* problem = m_list->problemAt(row);
    if (!problem)
        return;
    if (const Selection elements = selectionFor(*problem, m_session.document()->index()); !elements.empty()) {
        m_session.select({.elements = elements});
        m_session.view().goToSelection();
    }
    m_session.report(QString::fromStdString(problem->message));
}

void ProblemsPanel::fix(bool wholeKind) {
    const Problem* chosen = m_list->problemAt(m_tree->currentIndex());
    const auto problems = wholeKind ? m_list->problemsOfKindAt(m_tree->currentIndex()) | std::ranges::to<std::vector>()
                                    : std::vector{chosen};
    const QString deleted = deletionsToConfirm(problems);
    if (deleted.isEmpty()) {
        applyFixes(problems);
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Fix Problems"), tr("This fix deletes %1.").arg(deleted),
                                QMessageBox::Cancel, this);
    box->setInformativeText(problems.front()->check == Check::UnknownThing ||
                                    problems.front()->check == Check::UnknownSpecial
                                ? tr("If the map is made for another port, or for a mod that is not open, choose that "
                                     "port or open the mod instead.")
                                : tr("You can undo this in one step."));
    QPushButton* accept = box->addButton(QMessageBox::Discard);
    accept->setText(tr("&Delete %1").arg(deleted));
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    // The lambda keeps the result alive, because it owns the problems.
    connect(accept, &QPushButton::clicked, this, [this, problems, result = m_liveCheck.result()] {
        if (m_liveCheck.isCurrent() && m_liveCheck.result() == result)
            applyFixes(problems);
        else
            m_session.report(tr("The map has changed meanwhile, so nothing was deleted"));
    });
    box->open();
}

void ProblemsPanel::applyFixes(std::span<const Problem* const> problems) {
    Document& document = *m_session.document();
    if (document.isEditing()) {
        m_session.report(tr("Finish the current edit first"));
        return;
    }
    const FixOutcome outcome =
        fixProblems(document, problems, editDefaultsFor(*m_session.scene()->project(), document.map().name));
    QStringList report;
    if (outcome.fixedCount > 0)
        report << countWithNoun(outcome.fixedCount, "Fixed %1 problem", "Fixed %1 problems");
    if (!outcome.errors.empty())
        report << tr("Cannot fix %1: %2")
                      .arg(outcome.errors.size())
                      .arg(QString::fromStdString(outcome.errors.front().message));
    m_session.report(report.join(". "));
    m_liveCheck.checkNow();
}

} // namespace wadwright
