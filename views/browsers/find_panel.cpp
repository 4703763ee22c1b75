#include "views/browsers/find_panel.h"

#include "core/edit/selection/selection_renumbering.h"
#include "views/browsers/find_by_name.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QToolButton>

namespace wadwright {

class FindPanel::Model final : public QAbstractTableModel {
public:
    Model(const MapSession& session, QObject* parent) : QAbstractTableModel(parent), m_session(session) {}

    [[nodiscard]] const std::vector<Match>& matches() const { return m_matches; }
    void setMatches(std::vector<Match> matches) {
        if (matches == m_matches)
            return;
        beginResetModel();
        m_matches = std::move(matches);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_matches.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const Match& match = m_matches[static_cast<std::size_t>(index.row())];
        if (index.column() == 0)
            return QString::fromStdString(describeMatch(match));
        return describeValue(m_session.document()->map(), *m_session.document()->target(), match);
    }

private:
    const MapSession& m_session;
    std::vector<Match> m_matches;
};

FindPanel::FindPanel(Map2dEditor& editor)
    : m_editor(editor), m_findWhatBox(new QComboBox), m_pattern(new QLineEdit), m_replacement(new QLineEdit),
      m_inSelectionBox(new QCheckBox(tr("In selection"))), m_summary(plainLabel("find.summary")),
      m_table(new QTableView), m_model(new Model(editor.session(), this)) {
    m_findWhatBox->setObjectName("find.what");
    m_findWhatBox->setAccessibleName(tr("What to find"));
    m_findWhatBox->addItems({tr("Any texture"), tr("Wall texture"), tr("Flat"), tr("Thing type"), tr("Line special"),
                             tr("Sector special"), tr("Tag"), tr("Light"), tr("Floor height"), tr("Ceiling height"),
                             tr("Element number")});
    m_pattern->setObjectName("find.pattern");
    m_replacement->setObjectName("find.replacement");
    m_replacement->setPlaceholderText(tr("New value"));
    for (QLineEdit* field : {m_pattern, m_replacement})
        field->setClearButtonEnabled(true);
    m_inSelectionBox->setObjectName("find.within");
    m_inSelectionBox->setToolTip(tr("Search only what is selected when this is ticked"));
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_table->setObjectName("find.matches");
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

    QToolButton* select = toolButton("find.select", tr("Select All"), tr("Select every match in the map"));
    QToolButton* replaceButton = toolButton("find.replace", tr("Replace"), tr("Replace in the selected rows"));
    QToolButton* replaceAllButton =
        toolButton("find.replaceAll", tr("Replace All"), tr("Replace every match, as one undo step"));
    m_buttonsNeedingMatches = {select, replaceButton, replaceAllButton};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 4, 2);
    grid->setSpacing(4);
    grid->addWidget(m_findWhatBox, 0, 0);
    grid->addWidget(m_pattern, 0, 1);
    grid->addWidget(m_inSelectionBox, 0, 2, 1, 2);
    grid->addWidget(new QLabel(tr("Replace with")), 1, 0, Qt::AlignRight);
    grid->addWidget(m_replacement, 1, 1);
    grid->addWidget(replaceButton, 1, 2);
    grid->addWidget(replaceAllButton, 1, 3);
    grid->addWidget(m_summary, 2, 0, 1, 3);
    grid->addWidget(select, 2, 3);
    grid->addWidget(m_table, 0, 4, 4, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(4, 3);

    connect(m_findWhatBox, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
    connect(m_pattern, &QLineEdit::textChanged, this, &FindPanel::refresh);
    connect(m_inSelectionBox, &QCheckBox::toggled, this, [this] {
        m_searchedSelection = m_editor.selection();
        refresh();
    });
    connect(m_pattern, &QLineEdit::returnPressed, this, [this] {
        if (const int rows = m_model->rowCount({}); rows > 0)
            m_table->selectRow((m_table->currentIndex().row() + 1) % rows);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { goTo(selectedMatches()); });
    connect(select, &QToolButton::clicked, this, [this] { goTo(m_model->matches()); });
    connect(replaceButton, &QToolButton::clicked, this, [this] { replace(selectedMatches()); });
    connect(replaceAllButton, &QToolButton::clicked, this, [this] { replace(m_model->matches()); });
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(200);
    m_refreshTimer.callOnTimeout(this, &FindPanel::refresh);
    connect(&editor.session(), &MapSession::mapEdited, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(&editor.session(), &MapSession::documentReplaced, this, [this] {
        m_inSelectionBox->setChecked(false);
        refresh();
    });
    refresh();
}

void FindPanel::applyRenumbering(const Renumbering& numbers) {
    m_searchedSelection = renumberedSelection(m_searchedSelection, numbers);
    refresh();
}

void FindPanel::startSearch() {
    m_pattern->window()->activateWindow();
    m_pattern->setFocus();
    m_pattern->selectAll();
}

void FindPanel::search(FindWhat what, const QString& pattern) {
    m_inSelectionBox->setChecked(false);
    m_findWhatBox->setCurrentIndex(std::to_underlying(what));
    m_pattern->setText(pattern);
}

Result<std::vector<Match>> FindPanel::findMatches() const {
    const auto what = static_cast<FindWhat>(m_findWhatBox->currentIndex());
    const QString typed = m_pattern->text().trimmed();
    const Selection* within = m_inSelectionBox->isChecked() ? &m_searchedSelection : nullptr;
    if (!isSearchByName(what, typed))
        return findInMap(m_editor.index(), what, typed.toStdString(), within);
    return findByName(m_editor.index(), *m_editor.document().target(), what, typed, within);
}

Result<std::string> FindPanel::replacementValue() const {
    const auto what = static_cast<FindWhat>(m_findWhatBox->currentIndex());
    const QString typed = m_replacement->text().trimmed();
    if (!isSearchByName(what, typed))
        return typed.toStdString();
    return onlyMatch(choicesFor(*m_editor.document().target(), what), typed).transform([](const Choice& choice) {
        return std::to_string(choice.number);
    });
}

void FindPanel::refresh() {
    m_refreshTimer.stop();
    const auto what = static_cast<FindWhat>(m_findWhatBox->currentIndex());
    m_pattern->setPlaceholderText(what <= FindWhat::Flat            ? tr("A name, or STAR*")
                                  : what <= FindWhat::SectorSpecial ? tr("A name or a number")
                                                                    : tr("A number, or 96..160"));
    const bool hasQuery = m_editor.session().scene() && !m_pattern->text().trimmed().isEmpty();
    Result<std::vector<Match>> found = hasQuery ? findMatches() : std::vector<Match>();
    m_summary->setText(!hasQuery ? tr("Type what to find. Enter goes to the next match")
                       : !found  ? sentence(found.error().message)
                                 : tr("Found: %1").arg(countText(found->size())));
    m_summary->setToolTip(plainTooltip(m_summary->text()));
    m_model->setMatches(found ? std::move(*found) : std::vector<Match>());
    m_table->viewport()->update();
    for (QWidget* button : m_buttonsNeedingMatches)
        button->setEnabled(!m_model->matches().empty());
}

std::vector<Match> FindPanel::selectedMatches() const {
    std::vector<Match> selected;
    for (const QModelIndex& row : m_table->selectionModel()->selectedRows())
        selected.push_back(m_model->matches()[static_cast<std::size_t>(row.row())]);
    return selected;
}

void FindPanel::goTo(const std::vector<Match>& matches) {
    const Selection elements = selectionOf(m_editor.document().map(), matches);
    if (elements.empty())
        return;
    m_editor.select({});
    m_editor.setMode(!elements.linedefs.empty()  ? EditMode::Lines
                     : !elements.sectors.empty() ? EditMode::Sectors
                     : !elements.things.empty()  ? EditMode::Things
                                                 : EditMode::Vertices);
    m_editor.select(elements);
    m_editor.session().view().goToSelection();
}

void FindPanel::replace(const std::vector<Match>& matches) {
    if (!checkCanEdit(m_editor))
        return;
    if (matches.empty() || m_replacement->text().trimmed().isEmpty()) {
        m_editor.report(matches.empty() ? tr("Select the rows to replace first") : tr("Type the new value first"));
        return;
    }
    // The focus leaves the text field, so that Undo applies to the map and not to the field.
    m_table->setFocus();
    const Result<> replaced = replacementValue().and_then(
        [&](const std::string& value) { return replaceMatches(m_editor.document(), matches, value); });
    if (m_editor.succeeded(replaced, tr("Cannot replace")))
        m_editor.report(tr("Replaced: %1").arg(countText(matches.size())));
    refresh();
}

} // namespace wadwright
