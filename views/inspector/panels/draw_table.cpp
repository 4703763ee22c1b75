#include "views/inspector/panels/draw_table.h"

#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/inspector/widgets/range_bars.h"
#include "views/panels/text_formatting.h"

#include <QSortFilterProxyModel>

#include <cmath>

namespace wadwright {
namespace {

enum DrawColumn {
    TrianglesColumn = 4,
    TimeColumn,
    BarsColumn,
    SlotsColumn,
    IndicesColumn,
    VerticesColumn,
    SourceColumn,
    DrawColumnCount
};

} // namespace

DrawTable::DrawTable(const Frame& frame, QObject* parent)
    : QObject(parent), m_frame(frame),
      m_view(new DataTableView("batches.draws", columns(), [this](std::size_t row) { return colourOf(row); })),
      m_sortedRows(&m_view->makeSortable()) {
    m_view->setPlaceholder(tr("No draws in this frame"));
    m_view->setItemDelegateForColumn(
        BarsColumn, new RangeBars(m_view, [this](std::size_t row) {
            const auto barOf = [this](const std::optional<ElementRange>& range) {
                return range ? RangeBars::Bar{range->within(~0U), m_frame[range->buffer].description->capacity()}
                             : RangeBars::Bar();
            };
            return RangeBars::Bars{barOf(m_rows[row].vertices), barOf(m_rows[row].indices), colourOf(row)};
        }));
    connect(m_view, &DataTableView::rowChosen, this, [this](std::size_t row) {
        const DrawRow& draw = m_rows[row];
        Q_EMIT chosen({.batch = draw.batch,
                       .model = draw.model == noModel ? std::nullopt : std::optional(draw.model),
                       .draw = m_frame.isOfScene ? std::nullopt : std::optional(row)});
    });
}

QColor DrawTable::colourOf(std::size_t row) const {
    return ownerColour(m_rows[row].batch.value_or(m_rows[row].model));
}

QVariant DrawTable::rangeCell(const std::optional<ElementRange>& range) const {
    if (!range)
        return {};
    const auto sameKind = std::ranges::count(m_frame.buffers, m_frame[range->buffer].settings.kind,
                                             [](const BufferState& buffer) { return buffer.settings.kind; });
    return (m_frame.isOfScene ? range->buffer != sceneBuffer::drawList : sameKind == 1)
               ? rangeText(*range)
               : tr("%1 of %2").arg(rangeText(*range), titleOf(m_frame, range->buffer));
}

std::vector<DataTableModel::Column> DrawTable::columns() const {
    return {
        {tr("Draw"), tr("The model and its mesh, or the batch's material"), false,
         [this](std::size_t row) { return toQString(m_rows[row].name); }, "page 0, translucent"},
        {tr("#"), tr("The draw's position in the frame"), true, [](std::size_t row) { return qulonglong{row + 1}; },
         "000"},
        {tr("Pass"), {}, false, [this](std::size_t row) { return toQString(m_rows[row].pass); }, "shadow"},
        {tr("Instances"), {}, true, [this](std::size_t row) { return qulonglong{m_rows[row].instances}; }},
        {tr("Triangles"), tr("The triangles of all the draw's instances"), true,
         [this](std::size_t row) {
             return m_rows[row].triangles ? QVariant(qulonglong{*m_rows[row].triangles}) : QVariant();
         },
         "000,000"},
        {tr("GPU µs"), tr("The draw's time on the GPU, as the engine measured it"), true,
         [this](std::size_t row) {
             const auto& time = m_rows[row].gpuMilliseconds;
             return time ? QVariant(std::llround(std::clamp(1000.0 * *time, 0.0, 1e12))) : QVariant();
         }},
        {tr("Ranges"), tr("The draw's range in the vertex buffer (above) and in the index buffer (below)"), true,
         [this](std::size_t row) { return qlonglong{m_rows[row].vertices.value_or(ElementRange()).first}; },
         "00000000"},
        {tr("Slots"), tr("The range of instances. A draw with a list of slots has none"), false,
         [this](std::size_t row) { return rangeCell(m_rows[row].slots); }, "00–00 of Draw list"},
        {tr("Indices"),
         {},
         false,
         [this](std::size_t row) { return rangeCell(m_rows[row].indices); },
         "000,000–000,000"},
        {tr("Vertices"),
         {},
         false,
         [this](std::size_t row) { return rangeCell(m_rows[row].vertices); },
         "000,000–000,000"},
        {tr("Source"), tr("The line of code that issued the draw"), false,
         [this](std::size_t row) { return toQString(m_rows[row].source); }, "renderer.cpp:0000"},
    };
}

void DrawTable::refresh() {
    m_rows = m_frame.draws ? (*m_frame.draws)() : std::vector<DrawRow>();
    m_view->table().refresh(m_rows.size());
    // Only what the frame has recorded gets a column.
    const auto showIfAny = [this](int column, const auto& has) {
        m_view->setColumnHidden(column, std::ranges::none_of(m_rows, has));
    };
    showIfAny(TrianglesColumn, [](const DrawRow& row) { return row.triangles.has_value(); });
    showIfAny(TimeColumn, [](const DrawRow& row) { return row.gpuMilliseconds.has_value(); });
    showIfAny(BarsColumn, [](const DrawRow& row) { return row.vertices || row.indices; });
    showIfAny(SlotsColumn, [](const DrawRow& row) { return row.slots.has_value(); });
    showIfAny(IndicesColumn, [](const DrawRow& row) { return row.indices.has_value(); });
    showIfAny(VerticesColumn, [](const DrawRow& row) { return row.vertices.has_value(); });
    showIfAny(SourceColumn, [](const DrawRow& row) { return !row.source.empty(); });
}

void DrawTable::highlight(const SharedSelection& selection, const SelectionMarks& marks, bool scrolls) {
    const auto isSelected = [&](const DrawRow& row) {
        return row.batch ? std::ranges::binary_search(marks.batches, *row.batch) : row.model == marks.model;
    };
    // Several draws may have the selected batch or model. If so, the one that was clicked stays highlighted.
    if (const QModelIndex current = m_view->currentIndex();
        !selection.draw && m_view->selectionModel()->isSelected(current) && isSelected(m_rows[m_view->rowOf(current)]))
        return;
    const std::size_t row =
        selection.draw.value_or(static_cast<std::size_t>(std::ranges::find_if(m_rows, isSelected) - m_rows.begin()));
    m_view->highlightRow(row < m_rows.size() ? std::optional(row) : std::nullopt, scrolls);
}

QString DrawTable::totals() const {
    std::optional<std::uint64_t> triangles;
    std::optional<double> milliseconds;
    for (const DrawRow& row : m_rows) {
        triangles = row.triangles ? triangles.value_or(0) + *row.triangles : triangles;
        milliseconds = row.gpuMilliseconds ? milliseconds.value_or(0) + *row.gpuMilliseconds : milliseconds;
    }
    QStringList parts{m_rows.size() == 1 ? tr("1 draw") : tr("%1 draws").arg(countText(m_rows.size()))};
    if (triangles)
        parts << tr("%1 triangles").arg(countText(*triangles));
    if (milliseconds)
        parts << tr("%1 on the GPU").arg(millisecondsText(*milliseconds));
    return parts.join(" · ");
}

QByteArray DrawTable::csv() const {
    return m_view->csv(BarsColumn);
}

} // namespace wadwright
