#include "views/inspector/panels/buffer_rows.h"

#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QGridLayout>
#include <QLabel>

namespace wadwright {

std::vector<BufferId> displayedBuffersOf(const Frame& frame) {
    std::vector<BufferId> ids;
    // Buffer 0 exists in every trace, also in one that uses only buffers of its own.
    const bool isFirstUnused = !frame.isOfScene && frame.buffers.size() > 1 && frame[0].description->capacity() == 0 &&
                               frame[0].instances->ranges.empty();
    for (BufferId id = isFirstUnused ? 1 : 0; id < frame.buffers.size(); ++id)
        ids.push_back(id);
    // The draw list keeps its row in a past frame, although it is not recorded, so that the other rows stay in place.
    if (frame.isOfScene && frame.buffers.size() == sceneBuffer::drawList)
        ids.push_back(sceneBuffer::drawList);
    std::ranges::stable_sort(ids, {}, [&](BufferId id) {
        constexpr std::array order{BufferKind::Vertex, BufferKind::Index, BufferKind::Instance, BufferKind::Joint};
        return (frame.isOfScene && id == sceneBuffer::drawList ? order.end()
                                                               : std::ranges::find(order, frame[id].settings.kind)) -
               order.begin();
    });
    return ids;
}

BufferRows::BufferRows(const Frame& frame) : m_frame(frame) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize BufferRows::sizeHint() const {
    constexpr int maxRows = 5;
    const int rows = std::max(static_cast<int>(m_rows.size()), 1);
    const QSize all = widget() ? widget()->minimumSizeHint() : QSize(0, 0);
    return {all.width(), all.height() * std::min(rows, maxRows) / rows};
}

QSize BufferRows::minimumSizeHint() const {
    return m_frame.isOfScene ? sizeHint()
                             : QSize(sizeHint().width(), std::min(sizeHint().height(), 4 * fontMetrics().height()));
}

void BufferRows::setBuffers(const std::vector<BufferId>& buffers) {
    if (std::ranges::equal(m_rows, buffers, [this](const Row& row, BufferId id) {
            return row.buffer == id && row.title == titleOf(m_frame, id);
        }))
        return;
    m_rows.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    for (const BufferId buffer : buffers)
        addRow(*page, buffer);
    // A strip may be sending the click that led here, so the old rows cannot be deleted yet.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
    page->setAutoFillBackground(false);
    for (Row& row : m_rows)
        showStatistics(row);
    showFaults();
    updateGeometry();
}

void BufferRows::addRow(QWidget& page, BufferId buffer) {
    const std::array<QString, sceneBuffer::count> sceneIds{"matrices", "vertices", "indices", "joints", "drawList"};
    const QString title = titleOf(m_frame, buffer);
    const QString id = m_frame.isOfScene ? sceneIds[buffer] : "buffers." + title;
    const SpanStyle spanStyle{[this, buffer](const Span& span) { return nameOf(buffer, span); },
                              [this, buffer](const Span& span) { return colourOf(buffer, span); },
                              [this, buffer](std::uint32_t element) { return explain(buffer, element); }};
    const Row& row = m_rows.emplace_back(buffer, title, new BufferStrip(spanStyle), new QLabel, new QLabel);
    row.strip->setObjectName(id + ".strip");
    row.strip->setShowsHeatmap(m_colouring == Colouring::Heat);
    row.usage->setObjectName(id + ".use");
    row.details->setObjectName(id + ".written");
    connect(row.strip, &BufferStrip::clicked, this,
            [this, buffer](std::uint32_t element) { Q_EMIT clicked(buffer, element); });
    connect(row.strip, &BufferStrip::doubleClicked, this, &BufferRows::doubleClicked);

    auto* name = new QLabel;
    QFont bold = name->font();
    bold.setBold(true);
    name->setFont(bold);
    name->setTextFormat(Qt::PlainText);
    name->setText(name->fontMetrics().elidedText(title, Qt::ElideMiddle,
                                                 name->fontMetrics().horizontalAdvance(QString(18, '0'))));
    name->setToolTip(plainTooltip(title));
    name->setAlignment(Qt::AlignBottom);
    row.usage->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    row.details->setAlignment(Qt::AlignTop);
    row.details->setForegroundRole(QPalette::PlaceholderText);
    row.details->setFont(smallFont(font()));
    // Fixed widths stop the strips from shifting when the numbers change.
    row.usage->setMinimumWidth(fontMetrics().horizontalAdvance("000,000 of 000,000"));
    row.details->setFixedWidth(
        row.details->fontMetrics().horizontalAdvance("000.0 KiB · 00 holes · uploaded 000.0 KiB"));

    auto& grid = *static_cast<QGridLayout*>(page.layout());
    const int top = 2 * static_cast<int>(m_rows.size() - 1);
    grid.addWidget(name, top, 0);
    grid.addWidget(row.usage, top, 1);
    grid.addWidget(row.details, top + 1, 0, 1, 2);
    grid.addWidget(row.strip, top, 2, 2, 1);
    grid.setRowStretch(top, 1);
    grid.setRowStretch(top + 1, 1);
}

QString BufferRows::nameOf(BufferId buffer, const Span& span) const {
    if (m_frame[buffer].owners == BufferState::Owners::Allocations)
        return span.state == SpanState::Live ? toQString(ownerText(m_frame, buffer, span.range.first)) : QString();
    if (m_frame[buffer].owners == BufferState::Owners::Models)
        return span.owner == noModel ? QString() : toQString(m_frame.nameOf(span.owner));
    const BatchRow* row = m_frame.isRecorded ? nullptr : m_frame.batches->find(span.owner);
    const QString batch =
        row ? tr("batch %1 (%2)").arg(span.owner).arg(toQString(row->material)) : tr("batch %1").arg(span.owner);
    return span.state == SpanState::Live ? toQString(SurfaceRef::of(span.item).text()) + '\n' + batch : batch;
}

QString BufferRows::explain(BufferId buffer, std::uint32_t element) const {
    if (const Allocation* allocation = m_frame.isOfScene ? nullptr : m_frame.allocationAt(buffer, element))
        return tr("Allocation %1, made in frame %2%3")
            .arg(toQString(allocation->id.text()), QString::number(allocation->frame),
                 toQString(inParentheses(allocation->source)));
    return toQString(freedText(m_frame, buffer, element));
}

QColor BufferRows::colourOf(BufferId buffer, const Span& span) const {
    const BufferState& state = m_frame[buffer];
    if (state.owners == BufferState::Owners::Models && m_colouring == Colouring::Kind) {
        const InstanceTable* table = state.instances ? state.instances.get() : m_frame[0].instances.get();
        const auto range = std::ranges::find(table->ranges, span.owner, &ModelRange::model);
        const bool isStatic = state.instances && !table->layout.empty()
                                  ? table->staticSegment.contains(span.range.first)
                                  : range != table->ranges.end() && range->kind == InstanceKind::Static;
        return ownerColour(isStatic ? 0 : 1);
    }
    const Placement* placed =
        state.owners == BufferState::Owners::Batches && span.state == SpanState::Live && m_frame.batcher
            ? m_frame.batcher->find(span.item)
            : nullptr;
    if (!placed)
        return ownerColour(span.owner);
    const SurfaceRef name = SurfaceRef::of(placed->id);
    const bool isFloor = name.part == SurfacePart::Floor || name.part == SurfacePart::SelfRefFloor;
    switch (m_colouring) {
    case Colouring::Material: return ownerColour(placed->material.id);
    case Colouring::Sector: return ownerColour(placed->sector);
    case Colouring::Kind: return ownerColour(name.isWall() ? 0 : isFloor ? 1 : 2);
    default: return ownerColour(span.owner);
    }
}

void BufferRows::setColouring(Colouring colouring) {
    m_colouring = colouring;
    for (const Row& row : m_rows)
        row.strip->setShowsHeatmap(colouring == Colouring::Heat);
}

void BufferRows::showStatistics(Row& row) {
    const BufferState& buffer = m_frame[row.buffer];
    row.strip->setBuffer(buffer);
    if (row.buffer >= m_frame.buffers.size()) {
        row.usage->clear();
        row.details->setText(tr("Not recorded"));
        return;
    }
    if (std::exchange(row.description, buffer.description) != buffer.description) {
        row.occupancy = row.description->occupancy();
        row.holes = Holes::of(*row.description);
    }
    const auto sizeOf = [&](std::uint64_t count) { return sizeText(buffer.settings, count); };
    row.usage->setText(tr("%1 of %2").arg(countText(row.occupancy.live), countText(row.description->capacity())));
    row.usage->setToolTip(tr("Live: %1\nReserved: %2\nFree: %3\nLargest hole: %4\nFragmentation: %5%\nEach element: %6")
                              .arg(sizeOf(row.occupancy.live), sizeOf(row.occupancy.reserved),
                                   sizeOf(row.occupancy.free), sizeOf(row.holes.largest),
                                   QString::number(100 * row.holes.fragmentation(), 'f', 0),
                                   buffer.settings.stride > 0 ? sizeOf(1) : tr("not recorded")));
    // Without allocations, the gaps between the drawn ranges of a vertex, index or joint buffer are not known to be
    // free.
    const bool knowsHoles = m_frame.isOfScene || buffer.instances || buffer.owners == BufferState::Owners::Allocations;
    const QString holes =
        !knowsHoles ? QString() : (row.holes.count == 1 ? tr("1 hole") : tr("%1 holes").arg(row.holes.count)) + " · ";
    const QString change = buffer.uploads ? tr("uploaded %1").arg(sizeOf(buffer.uploads->elements))
                                          : tr("changed %1").arg(sizeOf(buffer.changedElements));
    row.details->setText((buffer.settings.stride > 0 ? sizeOf(row.description->capacity()) + " · " : "") + holes +
                         change);
    row.details->setToolTip(
        buffer.uploads ? tr("The capacity, the number of holes, and what the latest change uploaded. Upload calls: %1")
                             .arg(countText(buffer.uploads->calls))
                       : tr("The capacity, the number of holes, and what got a new value in this frame. The trace does "
                            "not record this buffer's uploads"));
}

void BufferRows::showChanges(const Frame& before) {
    const auto hasChanged = [&](const Row& row) {
        return !m_frame[row.buffer].writes.empty() || m_frame[row.buffer].description != before[row.buffer].description;
    };
    // The draw list changes in every frame, so it is updated separately. The other rows are updated together, so that a
    // buffer which the latest change did not touch shows an upload of 0.
    const auto isDrawList = [this](const Row& row) { return m_frame.isOfScene && row.buffer == sceneBuffer::drawList; };
    const bool changed =
        std::ranges::any_of(m_rows, [&](const Row& row) { return !isDrawList(row) && hasChanged(row); });
    for (Row& row : m_rows)
        if (isDrawList(row) ? hasChanged(row) : changed)
            showStatistics(row);
    if (m_frame.snapshot != before.snapshot)
        showFaults();
}

void BufferRows::showFaults() {
    for (const Row& row : m_rows) {
        std::vector<Range> faults =
            m_frame.recorded(row.buffer) ? m_frame.snapshot->faultyElements(row.buffer) : std::vector<Range>();
        faults.append_range(row.differences);
        row.strip->setFaults(mergeRanges(std::move(faults), 0));
    }
}

void BufferRows::setDifferences(BufferId buffer, std::vector<Range> elements) {
    if (const auto row = std::ranges::find(m_rows, buffer, &Row::buffer); row != m_rows.end())
        row->differences = std::move(elements);
    showFaults();
}

void BufferRows::showMarks(const SelectionMarks& marks, bool reveals) {
    for (const Row& row : m_rows) {
        row.strip->setMarked(marks[row.buffer]);
        if (reveals && !marks[row.buffer].empty())
            row.strip->reveal(marks[row.buffer].front());
    }
}

void BufferRows::reveal(BufferId buffer, Range range, double minPixels) {
    if (const auto row = std::ranges::find(m_rows, buffer, &Row::buffer); row != m_rows.end()) {
        ensureWidgetVisible(row->strip, 0, 0);
        row->strip->reveal(range, minPixels);
    }
}

} // namespace wadwright
