#pragma once

#include "views/problems/live_check.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace wadwright {

/// The tree model of the Problems panel. It has a top-level row for each kind of problem, with the problems under it.
class ProblemList final : public QAbstractItemModel {
public:
    enum Column { MessageColumn, SeverityColumn, FixColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// `result` may be null.
    void show(std::shared_ptr<const LiveCheck::CheckResult> result, bool onlyNew);

    /// Returns the problem in a row, or null for a top-level row.
    [[nodiscard]] const Problem* problemAt(const QModelIndex& index) const;
    /// Returns all listed problems of the same kind as the row.
    [[nodiscard]] std::span<const Problem* const> problemsOfKindAt(const QModelIndex& index) const;
    /// Returns the problem's row, or the row that has taken its place. The index is invalid if no problem of that kind
    /// is left.
    [[nodiscard]] QModelIndex nearest(const Problem::Identity& identity) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(const QModelIndex& index) const;

    std::shared_ptr<const LiveCheck::CheckResult> m_result;
    /// Kinds that have errors come first, and within each kind the errors come first.
    std::vector<std::vector<const Problem*>> m_problemsByKind;
    QIcon m_errorIcon{":/icons/error.svg"};
    QIcon m_warningIcon{":/icons/warning.svg"};
};

} // namespace wadwright
