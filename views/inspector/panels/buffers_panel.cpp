#include "views/inspector/panels/buffers_panel.h"

#include "core/geometry/surfaces/surface_id.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/inspector/panels/element_table.h"
#include "views/inspector/widgets/legend.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSplitter>

#include <algorithm>

namespace wadwright {
namespace {

bool isLevelBuffer(BufferKind buffer) {
    return buffer == BufferKind::Vertices || buffer == BufferKind::Indices;
}

/// Parses an offset and returns an element index. "120" is an element index, and "0x1e00" and "7680 B" are byte
/// offsets.
std::optional<std::uint64_t> parseElementIndex(QString text, std::uint32_t elementBytes) {
    static const QRegularExpression separators(R"([\s,.'_])");
    text = text.remove(separators).toLower();
    const bool isHex = text.startsWith("0x");
    const bool isBytes = !isHex && text.endsWith('b');
    bool isNumber = false;
    const std::uint64_t number = text.chopped(isBytes ? 1 : 0).toULongLong(&isNumber, isHex ? 16 : 10);
    return isNumber ? std::optional(isHex || isBytes ? number / elementBytes : number) : std::nullopt;
}

} // namespace

BuffersPanel::BuffersPanel(QWidget* parent)
    : FramePanel(parent), m_tools(new QHBoxLayout), m_colouringBox(new QComboBox), m_bufferBox(new QComboBox),
      m_offsetField(new QLineEdit), m_message(plainLabel("buffers.finding")), m_splitter(new QSplitter(Qt::Vertical)),
      m_elements(new ElementTable(frame(), "buffers.rows", this)) {
    auto* strips = new QWidget;
    auto* grid = new QGridLayout(strips);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    const std::array ids{"vertices", "indices", "matrices", "joints", "drawList"};
    for (const BufferKind buffer : allBuffers)
        addRow(*grid, buffer, ids[static_cast<std::size_t>(buffer)]);
    addTools();

    m_message->setWordWrap(true);
    m_message->setForegroundRole(QPalette::BrightText);
    m_message->hide();
    m_splitter->addWidget(strips);
    m_splitter->addWidget(m_elements->view());
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_elements->view()->setPlaceholder(tr("Click a wall, a model or a range to see its elements here"));
    connect(m_elements, &ElementTable::chosen, this, [this](BufferKind buffer, std::uint32_t element) {
        // The table lists the current selection, so clicking a row must not replace the selection.
        m_rows[static_cast<std::size_t>(buffer)].strip->reveal({element, 1});
    });
    connect(m_elements->view(), &DataTableView::doubleClicked, this, &FramePanel::activated);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(2);
    layout->addLayout(m_tools);
    layout->addWidget(m_message);
    layout->addWidget(m_splitter, 1);
}

void BuffersPanel::addTools() {
    m_colouringBox->setObjectName("buffers.colouring");
    m_colouringBox->setToolTip(
        tr("How the strips are coloured. Kind distinguishes walls, floors and ceilings, and static from skinned "
           "models. Write heat goes from blue for few writes to yellow for many"));
    m_colouringBox->addItems({tr("By owner"), tr("By material"), tr("By sector"), tr("By kind"), tr("By write heat")});
    auto* legend = new Legend;
    connect(m_colouringBox, &QComboBox::currentIndexChanged, this, [this, legend](int index) {
        legend->setShowsKinds(static_cast<Colouring>(index) == Colouring::Kind);
        for (const Row& row : m_rows)
            row.strip->setShowsHeatmap(static_cast<Colouring>(index) == Colouring::Heat);
    });
    m_bufferBox->setObjectName("buffers.buffer");
    m_bufferBox->setToolTip(tr("The buffer that the table and the Go to field use"));
    for (const BufferKind buffer : allBuffers)
        m_bufferBox->addItem(titleOf(buffer));
    connect(m_bufferBox, &QComboBox::currentIndexChanged, this, [this] { showElements(true); });
    m_offsetField->setObjectName("buffers.offset");
    m_offsetField->setPlaceholderText(tr("Go to…"));
    m_offsetField->setToolTip(tr("Type an element index (120) or a byte offset (0x1e00 or 7680 B), then press Enter"));
    m_offsetField->setFixedWidth(fontMetrics().horizontalAdvance("0x00000000") + 8);
    connect(m_offsetField, &QLineEdit::returnPressed, this, &BuffersPanel::goToOffset);
    m_tools->setSpacing(4);
    for (QComboBox* box : {m_colouringBox, m_bufferBox}) {
        box->setFocusPolicy(Qt::TabFocus);
        m_tools->addWidget(box);
    }
    m_tools->addWidget(m_offsetField);
    m_tools->addStretch();
    m_tools->addWidget(legend);
    m_tools->addStretch();
}

void BuffersPanel::addTool(QWidget* tool) {
    m_tools->addWidget(tool);
}

void BuffersPanel::addRow(QGridLayout& grid, BufferKind buffer, const QString& id) {
    const SpanStyle spanStyle{[this, buffer](const Span& span) { return nameOf(buffer, span); },
                              [this, buffer](const Span& span) { return colourOf(buffer, span); }};
    const Row row{buffer, new BufferStrip(spanStyle), new QLabel, new QLabel};
    row.strip->setObjectName(id + ".strip");
    row.usage->setObjectName(id + ".use");
    row.details->setObjectName(id + ".written");
    connect(row.strip, &BufferStrip::clicked, this, [this, buffer](std::uint32_t element) {
        select(SharedSelection::at(frame(), buffer, element));
        m_bufferBox->setCurrentIndex(static_cast<int>(buffer));
    });
    connect(row.strip, &BufferStrip::doubleClicked, this, &FramePanel::activated);

    auto* name = new QLabel(titleOf(buffer));
    QFont bold = name->font();
    bold.setBold(true);
    name->setFont(bold);
    name->setAlignment(Qt::AlignBottom);
    row.usage->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    row.details->setAlignment(Qt::AlignTop);
    row.details->setForegroundRole(QPalette::PlaceholderText);
    row.details->setFont(smallFont(font()));
    row.details->setToolTip(tr("The capacity, the number of free gaps, and the bytes uploaded by the latest change"));
    // Fixed widths stop the strips from shifting when the numbers change.
    row.usage->setMinimumWidth(fontMetrics().horizontalAdvance("000,000 of 000,000"));
    row.details->setFixedWidth(
        row.details->fontMetrics().horizontalAdvance("000.0 KiB · 00 holes · uploaded 000.0 KiB"));

    const int top = 2 * static_cast<int>(m_rows.size());
    grid.addWidget(name, top, 0);
    grid.addWidget(row.usage, top, 1);
    grid.addWidget(row.details, top + 1, 0, 1, 2);
    grid.addWidget(row.strip, top, 2, 2, 1);
    grid.setRowStretch(top, 1);
    grid.setRowStretch(top + 1, 1);
    m_rows.push_back(row);
}

QString BuffersPanel::nameOf(BufferKind buffer, const Span& span) const {
    if (!isLevelBuffer(buffer))
        return QString::fromStdString(frame().instances->nameOf(span.owner));
    const BatchRow* row = frame().batches->find(span.owner);
    QString batch = tr("batch %1 (%2)").arg(span.owner).arg(QString::fromStdString(row ? row->material : ""));
    if (span.state != SpanState::Live)
        return batch;
    return QString::fromStdString(SurfaceRef::of(span.item).text()) + '\n' + batch;
}

QColor BuffersPanel::colourOf(BufferKind buffer, const Span& span) const {
    const auto colouring = static_cast<Colouring>(m_colouringBox->currentIndex());
    if (!isLevelBuffer(buffer) && colouring == Colouring::Kind) {
        const InstanceTable& table = *frame().instances;
        const auto range = std::ranges::find(table.ranges, span.owner, &ModelRange::model);
        const bool isStatic = buffer == BufferKind::Matrices
                                  ? table.staticSegment.contains(span.range.first)
                                  : range != table.ranges.end() && range->kind == InstanceKind::Static;
        return ownerColour(isStatic ? 0 : 1);
    }
    const Placement* placed = isLevelBuffer(buffer) && span.state == SpanState::Live && frame().batcher
                                  ? frame().batcher->find(span.item)
                                  : nullptr;
    if (!placed)
        return ownerColour(span.owner);
    const SurfaceRef name = SurfaceRef::of(placed->id);
    const bool isFloor = name.part == SurfacePart::Floor || name.part == SurfacePart::SelfRefFloor;
    switch (colouring) {
    case Colouring::Material: return ownerColour(placed->material.id);
    case Colouring::Sector: return ownerColour(placed->sector);
    case Colouring::Kind: return ownerColour(name.isWall() ? 0 : isFloor ? 1 : 2);
    default: return ownerColour(span.owner);
    }
}

void BuffersPanel::resizeEvent(QResizeEvent* event) {
    FramePanel::resizeEvent(event);
    m_splitter->setOrientation(width() > 100 * fontMetrics().height() ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setStretchFactor(0, m_splitter->orientation() == Qt::Horizontal ? 1 : 0);
}

void BuffersPanel::showStatistics(Row& row, const Frame& before) {
    const BufferState& buffer = frame()[row.buffer];
    row.strip->setFrame(buffer);
    const BufferDescription& description = *buffer.description;
    if (buffer.description != before[row.buffer].description)
        row.occupancy = description.occupancy();
    const Occupancy& usage = row.occupancy;
    const auto bytesOf = [&](std::uint64_t count) { return bytesText(count * description.elementBytes); };
    row.usage->setText(tr("%1 of %2").arg(countText(usage.live), countText(description.capacity())));
    row.usage->setToolTip(tr("Live: %1\nReserved: %2\nFree: %3\nLargest hole: %4\nEach element: %5")
                              .arg(bytesOf(usage.live), bytesOf(usage.reserved), bytesOf(usage.free),
                                   bytesOf(usage.largestHole), bytesOf(1)));
    const QString holes = usage.holes == 1 ? tr("1 hole") : tr("%1 holes").arg(usage.holes);
    row.details->setText(
        tr("%1 · %2 · uploaded %3").arg(bytesOf(description.capacity()), holes, bytesText(buffer.uploadedBytes)));
}

void BuffersPanel::showChanges(const Frame& before) {
    const auto hasChanged = [&](const Row& row) {
        return !frame()[row.buffer].writes.empty() || frame()[row.buffer].description != before[row.buffer].description;
    };
    // The draw list changes in every frame, so it is updated separately. The other rows are updated together, so that a
    // buffer which the latest change did not touch shows an upload of 0.
    const bool changed = std::ranges::any_of(std::span(m_rows).first(m_rows.size() - 1), hasChanged);
    for (Row& row : m_rows)
        if (row.buffer == BufferKind::DrawList ? hasChanged(row) : changed)
            showStatistics(row, before);
    if (frame().snapshot != before.snapshot)
        showFaults();
}

void BuffersPanel::showFaults() {
    for (const Row& row : m_rows) {
        std::vector<Range> faults = row.buffer == BufferKind::Matrices && frame().snapshot
                                        ? frame().snapshot->faultySlots()
                                        : std::vector<Range>();
        faults.insert(faults.end(), row.differences.begin(), row.differences.end());
        row.strip->setFaults(mergeRanges(std::move(faults), 0));
    }
}

void BuffersPanel::setDifferences(BufferKind buffer, std::vector<Range> elements) {
    m_rows[static_cast<std::size_t>(buffer)].differences = std::move(elements);
    showFaults();
}

void BuffersPanel::setMessage(const QString& text) {
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

void BuffersPanel::showSelection(bool isNew) {
    for (const Row& row : m_rows) {
        row.strip->setMarked(marks()[row.buffer]);
        if (isNew && !marks()[row.buffer].empty())
            row.strip->reveal(marks()[row.buffer].front());
    }
    const auto marked =
        std::ranges::find_if(allBuffers, [this](BufferKind buffer) { return !marks()[buffer].empty(); });
    if (isNew && marked != allBuffers.end())
        m_bufferBox->setCurrentIndex(static_cast<int>(selection().element ? selection().element->buffer : *marked));
    showElements(isNew);
}

void BuffersPanel::showElements(bool isNew) {
    const auto buffer = static_cast<BufferKind>(m_bufferBox->currentIndex());
    m_elements->show(buffer, marks()[buffer]);
    const auto& element = selection().element;
    if (isNew)
        m_elements->mark(element && element->buffer == buffer ? std::optional(element->range.first) : std::nullopt,
                         true);
}

void BuffersPanel::goToOffset() {
    const auto buffer = static_cast<BufferKind>(m_bufferBox->currentIndex());
    const BufferDescription& description = *frame()[buffer].description;
    const auto element = parseElementIndex(m_offsetField->text(), description.elementBytes);
    if (!element) {
        Q_EMIT reported(tr("Type an element index (120) or a byte offset (0x1e00 or 7680 B)"));
    } else if (*element >= description.capacity()) {
        Q_EMIT reported(tr("%1: the buffer ends after %2 elements, or %3 bytes")
                            .arg(titleOf(buffer), countText(description.capacity()),
                                 countText(std::uint64_t{description.capacity()} * description.elementBytes)));
    } else {
        m_offsetField->clearFocus();
        const Range target{static_cast<std::uint32_t>(*element), 1};
        select(SharedSelection::at(frame(), buffer, target.first));
        m_bufferBox->setCurrentIndex(static_cast<int>(buffer));
        m_rows[static_cast<std::size_t>(buffer)].strip->reveal(target, 8);
    }
}

} // namespace wadwright
