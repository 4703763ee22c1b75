#include "views/inspector/panels/element_table.h"

#include "core/base/text.h"
#include "views/inspector/inspector_text.h"

#include <algorithm>
#include <cmath>

namespace wadwright {

namespace {

/// Returns the vertex that the index in this element counts from.
std::optional<qlonglong> baseVertexOf(const Frame& frame, BufferId buffer, std::uint32_t element) {
    if (frame.isOfScene) {
        const Span* span = frame[buffer].description->spanAt(element);
        const BatchRow* row =
            span && span->state == SpanState::Live && !frame.isRecorded ? frame.batches->find(span->owner) : nullptr;
        return row ? std::optional<qlonglong>(row->batch.baseVertex) : std::nullopt;
    }
    for (const DrawCall& draw : *frame.snapshot->renderer.draws)
        if (draw.vertices && draw.indices && draw.indices->buffer == buffer &&
            draw.indices->within(~0U).contains(element))
            return draw.vertices->first;
    return std::nullopt;
}

} // namespace

ElementTable::ElementTable(const Frame& frame, const QString& id, QObject* parent)
    : QObject(parent), m_frame(frame), m_view(new DataTableView(id, columns())) {
    connect(m_view, &DataTableView::rowChosen, this,
            [this](std::size_t row) { Q_EMIT chosen(m_buffer, elementIn(row)); });
}

std::vector<DataTableModel::Column> ElementTable::columns() const {
    const BufferState& buffer = m_frame[m_buffer];
    const std::string_view elementName = buffer.settings.elementName();
    std::vector<DataTableModel::Column> list{
        {m_frame.isOfScene ? titleOf(m_frame, m_buffer)
                           : toQString(upperCased(elementName.substr(0, 1))) + toQString(elementName.substr(1)),
         tr("The element's index in the buffer"), true, [this](std::size_t row) { return elementIn(row); }, "000,000"}};
    if (buffer.settings.stride > 0)
        list.push_back(
            {tr("Byte"), tr("The element's offset in bytes"), true,
             [this](std::size_t row) { return qulonglong{elementIn(row)} * m_frame[m_buffer].settings.stride; },
             "00,000,000"});
    const bool isConverted = buffer.instances && buffer.settings.layout != MatrixLayout::Mat4;
    for (const ElementField& field : buffer.fields) {
        const VertexAttribute& attribute = field.attribute;
        list.push_back(
            {toQString(attribute.name),
             isConverted ? tr("Converted from the buffer's layout")
                         : tr("At byte %1 of the element").arg(attribute.offset),
             attribute.count == 1,
             [this, field](std::size_t row) {
                 const std::string text = field.textIn(m_frame[m_buffer].bytesOf(elementIn(row)));
                 return text.empty() ? QVariant() : toQString(text);
             },
             field.format == ElementField::Format::Hex ? "0x00000000"
             : attribute.count == 4 && buffer.settings.kind != BufferKind::Vertex
                 ? QString("-0.00000000, ").repeated(buffer.settings.kind == BufferKind::Joint ? 4 : 2) + "0, 0"
                 : QString("-0000, ").repeated(attribute.count)});
    }
    if (buffer.settings.kind == BufferKind::Index)
        list.push_back(
            {tr("vertex"), tr("The index plus the first vertex of its batch or draw"), true, [this](std::size_t row) {
                 const auto base = baseVertexOf(m_frame, m_buffer, elementIn(row));
                 const std::vector<std::byte> bytes = m_frame[m_buffer].bytesOf(elementIn(row));
                 return base && !bytes.empty()
                            ? QVariant(*base + std::llround(readComponent(bytes.data(), ComponentType::U32)))
                            : QVariant();
             }});
    list.push_back({tr("Owner"), tr("What the element belongs to or, in a hole, who freed it"), false,
                    [this](std::size_t row) {
                        const std::uint32_t element = elementIn(row);
                        const std::string owner = ownerText(m_frame, m_buffer, element);
                        const DrawnBuffer* recorded = m_frame.recorded(m_buffer);
                        return (recorded && recorded->notUploaded.contains(element) ? tr("Not uploaded: ")
                                                                                    : QString()) +
                               toQString(owner.empty() ? freedText(m_frame, m_buffer, element) : owner);
                    },
                    "linedef 000, front"});
    return list;
}

std::uint32_t ElementTable::elementIn(std::size_t row) const {
    const auto range = static_cast<std::size_t>(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
    return m_ranges[range].first + static_cast<std::uint32_t>(row - m_firstRows[range]);
}

void ElementTable::show(BufferId buffer, const std::vector<Range>& ranges) {
    if (m_buffer != buffer || m_settings != m_frame[buffer].settings || m_fields != m_frame[buffer].fields) {
        m_view->table().refresh(0);
        m_buffer = buffer;
        m_settings = m_frame[buffer].settings;
        m_fields = m_frame[buffer].fields;
        m_view->setColumns(columns());
    }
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
