#include "views/problems/problem_list.h"

#include <QCoreApplication>
#include <QFont>

namespace wadwright {
namespace {

/// This is the internal id of a top-level row. The internal id of a problem's row is its parent's row plus one.
constexpr quintptr topLevel = 0;

QString text(const char* words) {
    return QCoreApplication::translate("Problems", words);
}

} // namespace

void ProblemList::show(std::shared_ptr<const LiveCheck::CheckResult> result, bool onlyNew) {
    beginResetModel();
    m_result = std::move(result);
    m_problemsByKind.clear();
    std::map<Check, std::size_t> rows;
    for (std::size_t problemIndex = 0; m_result && problemIndex < m_result->problems.size(); ++problemIndex) {
        if (onlyNew && !m_result->isNew[problemIndex])
            continue;
        const Problem& problem = m_result->problems[problemIndex];
        const auto [row, isFirst] = rows.emplace(problem.check, m_problemsByKind.size());
        if (isFirst)
            m_problemsByKind.emplace_back();
        m_problemsByKind[row->second].push_back(&problem);
    }
    endResetModel();
}

const Problem* ProblemList::problemAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() != topLevel
               ? problemsOfKindAt(index)[static_cast<std::size_t>(index.row())]
               : nullptr;
}

std::span<const Problem* const> ProblemList::problemsOfKindAt(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    return m_problemsByKind[index.internalId() == topLevel ? static_cast<std::size_t>(index.row())
                                                           : index.internalId() - 1];
}

QModelIndex ProblemList::nearest(const Problem::Identity& identity) const {
    const auto kind = std::ranges::find(m_problemsByKind, std::get<Check>(identity),
                                        [](const auto& problems) { return problems.front()->check; });
    if (kind == m_problemsByKind.end())
        return {};
    auto found = std::ranges::find(*kind, identity, &Problem::identity);
    if (found == kind->end())
        found = std::ranges::find_if(*kind, [&](const Problem* problem) { return problem->identity() > identity; });
    const auto row = std::min(found - kind->begin(), std::ssize(*kind) - 1);
    return index(static_cast<int>(row), 0, index(static_cast<int>(kind - m_problemsByKind.begin()), 0));
}

QModelIndex ProblemList::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevel);
}

QModelIndex ProblemList::parent(const QModelIndex& child) const {
    return problemAt(child) ? createIndex(static_cast<int>(child.internalId() - 1), 0, topLevel) : QModelIndex();
}

int ProblemList::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(m_problemsByKind.size());
    return problemAt(parent) || parent.column() != 0 ? 0 : static_cast<int>(problemsOfKindAt(parent).size());
}

QString ProblemList::textAt(const QModelIndex& index) const {
    const auto kind = problemsOfKindAt(index);
    const Problem* problem = problemAt(index);
    if (!problem)
        return index.column() == MessageColumn
                   ? QString("%1 (%2)").arg(QString::fromUtf8(titleOf(kind.front()->check))).arg(kind.size())
                   : QString();
    switch (index.column()) {
    case MessageColumn: return QString::fromStdString(problem->message);
    case FixColumn: return problem->fix ? QString::fromStdString(problem->fix->title) : QString();
    default: break;
    }
    const QString severityText = text(problem->severity == Severity::Error ? "Error" : "Warning");
    return m_result->isNew[static_cast<std::size_t>(problem - m_result->problems.data())]
               ? text("%1, new").arg(severityText)
               : severityText;
}

QVariant ProblemList::data(const QModelIndex& index, int role) const {
    const Problem* problem = problemAt(index);
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole && problem)
        return "<p>" + textAt(index).toHtmlEscaped() + "</p>";
    if (role == Qt::DecorationRole && index.column() == MessageColumn)
        return (problem ? problem : problemsOfKindAt(index).front())->severity == Severity::Error ? m_errorIcon
                                                                                                  : m_warningIcon;
    if (role != Qt::FontRole || problem)
        return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

QVariant ProblemList::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? text(std::array{"Problem", "Severity", "Fix"}[static_cast<std::size_t>(section)])
                                   : QVariant();
}

} // namespace wadwright
