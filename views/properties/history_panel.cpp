#include "views/properties/history_panel.h"

#include <QAbstractTableModel>
#include <QHeaderView>

namespace wadwright {

/// Row 0 is the map as it was opened, and row N the map after N steps.
class HistoryPanel::Steps final : public QAbstractTableModel {
public:
    Steps(const MapSession& session, QObject* parent) : QAbstractTableModel(parent), m_session(session) {}

    /// Updates the rows from the document. There are no rows if it is null.
    void follow(const Document* document) {
        const int rows = document ? static_cast<int>(document->stepCount()) + 1 : 0;
        m_names.clear();
        m_position = document ? document->position() : 0;
        m_saved = document ? document->savedPosition() : std::nullopt;
        if (rows > m_rows) {
            beginInsertRows({}, m_rows, rows - 1);
            m_rows = rows;
            endInsertRows();
        } else if (rows < m_rows) {
            beginRemoveRows({}, rows, m_rows - 1);
            m_rows = rows;
            endRemoveRows();
        }
        if (rows > 0)
            Q_EMIT dataChanged(index(0, 0), index(rows - 1, 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto position = static_cast<std::size_t>(index.row());
        if (role == Qt::ForegroundRole && position > m_position)
            return QPalette().placeholderText();
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 1)
            return m_saved == position ? HistoryPanel::tr("saved") : QString();
        if (position == 0)
            return HistoryPanel::tr("Start");
        // During a drag the document reports only the steps inside that drag, so the cached names are used.
        if (const Document& document = *m_session.document(); !document.isEditing() && position <= document.stepCount())
            m_names[position] = QString::fromStdString(document.stepName(position - 1));
        return m_names[position];
    }

private:
    const MapSession& m_session;
    int m_rows = 0;
    std::size_t m_position = 0;
    std::optional<std::size_t> m_saved;
    mutable std::map<std::size_t, QString> m_names; ///< This caches the names of the rows that have been drawn.
};

HistoryPanel::HistoryPanel(MapSession& session) : m_session(session), m_steps(new Steps(session, this)) {
    setObjectName("history");
    setAccessibleName(tr("History"));
    setModel(m_steps);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->resizeSection(1, fontMetrics().horizontalAdvance(tr("saved")) + 16);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HistoryPanel::jumpTo);
    connect(&session, &MapSession::documentReplaced, this, &HistoryPanel::refresh);
    connect(&session, &MapSession::mapEdited, this, &HistoryPanel::refresh);
}

void HistoryPanel::setActive(bool active) {
    m_isActive = active;
    refresh();
}

void HistoryPanel::refresh() {
    const Document* document = m_session.document();
    if (!m_isActive || (document && document->isEditing()))
        return;
    m_isRefreshing = true;
    m_steps->follow(document);
    if (document)
        setCurrentIndex(m_steps->index(static_cast<int>(document->position()), 0));
    m_isRefreshing = false;
}

void HistoryPanel::jumpTo(const QModelIndex& row) {
    if (m_isRefreshing || !m_isActive || !row.isValid())
        return;
    if (m_session.document()->isEditing())
        m_session.report(tr("Finish the current edit first"));
    else
        m_session.document()->jumpTo(static_cast<std::size_t>(row.row()));
}

} // namespace wadwright
