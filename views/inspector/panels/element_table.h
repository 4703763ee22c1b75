#pragma once

#include "core/inspect/frame.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright {

/// A table with one row for each element in some ranges of a buffer. The fields are decoded from the buffer's bytes
/// when they are displayed.
class ElementTable final : public QObject {
    Q_OBJECT

public:
    /// `frame` must outlive this object. The caller must give `view()` a parent.
    ElementTable(const Frame& frame, const QString& id, QObject* parent);

    [[nodiscard]] DataTableView* view() const { return m_view; }
    /// Displays the elements of `ranges`, which must be sorted.
    void show(BufferId buffer, const std::vector<Range>& ranges);
    void mark(std::optional<std::uint32_t> element, bool scrolls);

Q_SIGNALS:
    void chosen(BufferId buffer, std::uint32_t element);

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    [[nodiscard]] std::uint32_t elementIn(std::size_t row) const;

    const Frame& m_frame;
    BufferId m_buffer = 0;
    // These are what the columns were made for.
    BufferSettings m_settings;
    std::vector<ElementField> m_fields;
    std::vector<Range> m_ranges;
    std::vector<std::size_t> m_firstRows; ///< The first table row of each range.
    DataTableView* m_view;
};

} // namespace wadwright
