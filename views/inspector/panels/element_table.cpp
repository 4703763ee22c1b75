#include "views/inspector/panels/element_table.h"

#include "core/inspect/element_fields.h"
#include "views/inspector/inspector_text.h"

#include <algorithm>
#include <cstring>

namespace wadwright {

ElementTable::ElementTable(const Frame& frame, const QString& id, QObject* parent)
    : QObject(parent), m_frame(frame), m_view(new DataTableView(id, columns())) {
    connect(m_view, &DataTableView::rowChosen, this,
            [this](std::size_t row) { Q_EMIT chosen(m_buffer, elementIn(row)); });
}

std::vector<DataTableModel::Column> ElementTable::columns() const {
    std::vector<DataTableModel::Column> list{
        {titleOf(m_buffer), tr("The element's index in the buffer"), true,
         [this](std::size_t row) { return elementIn(row); }, "000,000"},
        {tr("Byte"), tr("The element's offset in bytes"), true,
         [this](std::size_t row) { return qulonglong{elementIn(row)} * m_frame[m_buffer].description->elementBytes; },
         "00,000,000"}};
    for (const ElementField& field : fieldsOf(m_buffer))
        list.push_back(
            {QString::fromUtf8(field.name), tr("At byte %1 of the element").arg(field.offset), field.count == 1,
             [this, field](std::size_t row) {
                 const std::string text = field.textIn(m_frame[m_buffer].bytesOf(elementIn(row)));
                 return text.empty() ? QVariant() : QString::fromStdString(text);
             },
             field.type == ElementField::Type::Hex ? "0x000000"
             : field.count == 4 ? QString("-0.00000000, ").repeated(m_buffer == BufferKind::Joints ? 4 : 2) + "0, 0"
                                : QString("-0000, ").repeated(field.count)});
    if (m_buffer == BufferKind::Indices)
        list.push_back({tr("vertex"), tr("The index plus its batch's base vertex"), true, [this](std::size_t row) {
                            const Span* span = m_frame.indices.description->spanAt(elementIn(row));
                            const BatchRow* batch =
                                span && span->state == SpanState::Live ? m_frame.batches->find(span->owner) : nullptr;
                            const auto bytes = m_frame.indices.bytesOf(elementIn(row));
                            std::uint32_t index = 0;
                            if (!batch || bytes.empty())
                                return QVariant();
                            std::memcpy(&index, bytes.data(), sizeof index);
                            return QVariant(batch->batch.baseVertex + index);
                        }});
    list.push_back(
        {tr("Owner"), tr("What the element belongs to"), false,
         [this](std::size_t row) { return QString::fromStdString(ownerText(m_frame, m_buffer, elementIn(row))); },
         "linedef 000, front"});
    return list;
}

std::uint32_t ElementTable::elementIn(std::size_t row) const {
    const auto range = static_cast<std::size_t>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
    return m_ranges[range].first + static_cast<std::uint32_t>(row - m_firstRows[range]);
}

void ElementTable::show(BufferKind buffer, const std::vector<Range>& ranges) {
    if (std::exchange(m_buffer, buffer) != buffer)
        m_view->setColumns(columns());
    m_ranges.clear();
    m_firstRows.clear();
    std::size_t rows = 0;
    for (const Range range : ranges) {
        if (const Range within = clipped(range, m_frame[buffer].description->capacity()); !within.empty()) {
            m_ranges.push_back(within);
            m_firstRows.push_back(std::exchange(rows, rows + within.count));
        }
    }
    m_view->table().refresh(rows);
}

void ElementTable::mark(std::optional<std::uint32_t> element, bool scrolls) {
    const auto range = std::ranges::find_if(m_ranges, [&](Range each) { return element && each.contains(*element); });
    m_view->highlightRow(
        range == m_ranges.end()
            ? std::nullopt
            : std::optional(m_firstRows[static_cast<std::size_t>(range - m_ranges.begin())] + *element - range->first),
        scrolls);
}

} // namespace wadwright
