#include "views/inspector/buffers_panel.h"

#include "core/geometry/surface_id.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/legend.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace wadwright {

BuffersPanel::BuffersPanel(QWidget* parent) : FramePanel(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    const auto ofBatch = [this](const Span& span) { return levelSpanName(span); };
    const auto ofModel = [this](const Span& span) {
        return QString::fromStdString(frame().instances->modelNames.at(span.owner));
    };
    addRow(*grid, "vertices", tr("Vertices"), &Frame::vertices, ofBatch);
    addRow(*grid, "indices", tr("Indices"), &Frame::indices, ofBatch);
    addRow(*grid, "matrices", tr("Matrices"), &Frame::matrices, ofModel);
    addRow(*grid, "joints", tr("Joints"), &Frame::joints, ofModel);

    auto* compact = new QToolButton;
    compact->setObjectName("compact");
    compact->setText(tr("Compact"));
    compact->setToolTip(tr("Build the vertex and index buffers again, without the holes that changes have left"));
    connect(compact, &QToolButton::clicked, this, &BuffersPanel::compactRequested);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new Legend);
    footer->addStretch();
    footer->addWidget(compact);
    grid->addLayout(footer, grid->rowCount(), 0, 1, 3);
}

void BuffersPanel::addRow(QGridLayout& grid, const QString& id, const QString& title, BufferFrame Frame::* buffer,
                          BufferStrip::SpanText nameOf) {
    const Row row{buffer, new BufferStrip(std::move(nameOf)), new QLabel, new QLabel};
    row.strip->setObjectName(id + ".strip");
    row.use->setObjectName(id + ".use");
    row.written->setObjectName(id + ".written");
    auto* name = new QLabel(title);
    QFont bold = name->font();
    bold.setBold(true);
    name->setFont(bold);
    row.use->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    name->setAlignment(Qt::AlignBottom);
    row.written->setAlignment(Qt::AlignTop);
    row.written->setForegroundRole(QPalette::PlaceholderText);
    // Fixed widths keep the strips still while the figures change.
    row.use->setMinimumWidth(fontMetrics().horizontalAdvance("000,000 of 000,000"));
    row.written->setFixedWidth(fontMetrics().horizontalAdvance("000.0 KiB · 00 holes · wrote 000.0 KiB"));

    const int top = 2 * static_cast<int>(m_rows.size());
    grid.addWidget(name, top, 0);
    grid.addWidget(row.use, top, 1);
    grid.addWidget(row.written, top + 1, 0, 1, 2);
    grid.addWidget(row.strip, top, 2, 2, 1);
    grid.setRowStretch(top, 1);
    grid.setRowStretch(top + 1, 1);
    m_rows.push_back(row);
}

const BatchRow* BuffersPanel::batchRow(std::uint32_t id) const {
    const auto& rows = frame().batches->rows;
    const auto found = std::ranges::find(rows, id, [](const BatchRow& row) { return row.batch.id; });
    return found == rows.end() ? nullptr : &*found;
}

QString BuffersPanel::levelSpanName(const Span& span) const {
    const BatchRow* row = batchRow(span.owner);
    QString batch = tr("batch %1 (%2)").arg(span.owner).arg(QString::fromStdString(row ? row->material : ""));
    if (span.state != SpanState::Live)
        return batch;
    return QString::fromStdString(SurfaceName::of(span.item).text()) + '\n' + batch;
}

void BuffersPanel::markBatch(std::optional<std::uint32_t> batch) {
    m_markedBatch = batch;
    const BatchRow* row = batch ? batchRow(*batch) : nullptr;
    m_rows[0].strip->setMarked(row ? row->batch.vertices.shifted(row->batch.baseVertex) : Range{});
    m_rows[1].strip->setMarked(row ? row->batch.indices : Range{});
}

void BuffersPanel::showChanges(const Frame& before) {
    // All rows speak of the same change, so a buffer that it left alone says so.
    const bool changed = std::ranges::any_of(m_rows, [&](const Row& row) {
        return !(frame().*row.buffer).writes.empty() ||
               (frame().*row.buffer).description != (before.*row.buffer).description;
    });
    if (!changed)
        return;
    for (Row& row : m_rows) {
        const BufferFrame& buffer = frame().*row.buffer;
        row.strip->setFrame(buffer);
        const BufferDescription& description = *buffer.description;
        if (buffer.description != (before.*row.buffer).description)
            row.occupancy = description.occupancy();
        const Occupancy& use = row.occupancy;
        const auto bytesOf = [&](std::uint64_t count) { return bytesText(count * description.elementBytes); };
        row.use->setText(tr("%1 of %2").arg(countText(use.live), countText(description.capacity())));
        row.use->setToolTip(tr("Live: %1\nReserved: %2\nFree: %3\nLargest hole: %4\nEach element: %5")
                                .arg(bytesOf(use.live), bytesOf(use.reserved), bytesOf(use.free),
                                     bytesOf(use.largestHole), bytesOf(1)));
        const QString holes = use.holes == 1 ? tr("1 hole") : tr("%1 holes").arg(use.holes);
        row.written->setText(
            tr("%1 · %2 · wrote %3").arg(bytesOf(description.capacity()), holes, bytesText(buffer.writtenBytes())));
        row.written->setToolTip(
            tr("Capacity, free ranges between allocated ones, and what the latest change to the level wrote here"));
    }
    if (frame().batches != before.batches)
        markBatch(m_markedBatch);
}

} // namespace wadwright
