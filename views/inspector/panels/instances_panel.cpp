#include "views/inspector/panels/instances_panel.h"

#include "core/inspect/element_fields.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>
#include <numeric>

namespace wadwright {
namespace {

enum InstancesPage { Runs, Faults, Matrix };

} // namespace

InstancesPanel::InstancesPanel(QWidget* parent)
    : FramePanel(parent), m_header(new QHBoxLayout), m_summary(plainLabel("instances.summary")),
      m_strip(new BufferStrip({[this](const Span& span) { return modelName(span.owner); },
                               [](const Span& span) { return ownerColour(span.owner); }})),
      m_tabs(new QTabWidget),
      m_runTable(new DataTableView("instances.table", runColumns(),
                                   [this](std::size_t row) { return ownerColour(m_rows[row].range.model); })),
      m_faultTable(new DataTableView("instances.faults", faultColumns(),
                                     [this](std::size_t row) { return ownerColour(faults()[row].model); })),
      m_slotLabel(plainLabel("instances.slot")), m_matrixTable(new DataTableView("instances.matrix", matrixColumns())) {
    m_strip->setObjectName("instances.strip");
    m_strip->setTable({}, {});
    connect(m_strip, &BufferStrip::clicked, this, [this](std::uint32_t slot) {
        select(SharedSelection::at(frame(), BufferKind::Matrices, slot));
        m_tabs->setCurrentIndex(Matrix);
    });
    connect(m_strip, &BufferStrip::doubleClicked, this, &FramePanel::activated);
    connect(m_runTable, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select({.model = m_rows[row].range.model}); });
    connect(m_faultTable, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select(SharedSelection::of(faults()[row])); });
    for (const DataTableView* view : {m_runTable, m_faultTable})
        connect(view, &DataTableView::doubleClicked, this, &FramePanel::activated);
    m_runTable->setPlaceholder(tr("No instances. Spawn one to see it here"));

    m_tabs->setObjectName("instances.pages");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_runTable, tr("Offsets table"));
    m_tabs->addTab(m_faultTable, tr("Faults"));
    m_tabs->addTab(makeMatrixPage(), tr("Matrix"));
    m_header->setSpacing(4);
    m_header->addWidget(m_summary, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(1);
    layout->addLayout(m_header);
    layout->addWidget(m_strip);
    layout->addWidget(m_tabs, 1);
}

QWidget* InstancesPanel::makeMatrixPage() {
    m_slotLabel->setWordWrap(true);
    m_slotLabel->setAlignment(Qt::AlignTop);
    m_slotLabel->setMargin(4);
    m_matrixTable->setSelectionMode(QAbstractItemView::NoSelection);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(m_slotLabel, 2);
    row->addWidget(m_matrixTable, 3);
    return page;
}

void InstancesPanel::addTool(QWidget* tool) {
    m_header->addWidget(tool);
}

std::vector<DataTableModel::Column> InstancesPanel::runColumns() const {
    return {
        {tr("Model"),
         tr("Each part of a model takes one instanced draw call"),
         false,
         [this](std::size_t row) { return modelName(m_rows[row].range.model); },
         {}},
        {tr("Segment"), tr("Props are static; enemies are skinned"), false,
         [this](std::size_t row) {
             return m_rows[row].range.kind == InstanceKind::Static ? tr("static") : tr("skinned");
         }},
        {tr("First slot"), tr("The start of the model's run, according to the offsets table"), true,
         [this](std::size_t row) { return m_rows[row].range.run.first; }},
        {tr("Count"), tr("The length of the model's run, according to the offsets table"), true,
         [this](std::size_t row) { return m_rows[row].range.run.count; }},
        {tr("Slack"), tr("Spare slots that the model can fill before its run must grow"), true,
         [this](std::size_t row) { return frame().instances->layout.empty() ? QVariant() : m_rows[row].slack; }},
    };
}

std::vector<DataTableModel::Column> InstancesPanel::faultColumns() const {
    return {{tr("Fault"),
             {},
             false,
             [this](std::size_t row) { return QString::fromUtf8(nameOf(faults()[row].kind)); },
             "range-past-end    "},
            {tr("Description"),
             tr("Double-click to go there"),
             false,
             [this](std::size_t row) { return QString::fromStdString(faults()[row].message); },
             {}}};
}

std::vector<DataTableModel::Column> InstancesPanel::matrixColumns() const {
    std::vector<DataTableModel::Column> list;
    for (std::uint32_t column = 0; const QString& title : {tr("x axis"), tr("y axis"), tr("z axis"), tr("origin")}) {
        const auto valueIn = [this, column](std::size_t row) {
            const ElementField number{{}, 16 * column + 4 * static_cast<std::uint32_t>(row)};
            const QString exact =
                QString::fromStdString(number.textIn(frame().matrices.bytesOf(marks().slot.value_or(0))));
            return exact.size() > 8 ? QString::number(exact.toDouble(), 'g', exact.contains('e') ? 2 : 5) : exact;
        };
        list.push_back({title, tr("The Buffers panel shows the values at full precision"), true, valueIn, {}});
        ++column;
    }
    return list;
}

QString InstancesPanel::modelName(ModelId model) const {
    return QString::fromStdString(frame().instances->nameOf(model));
}

std::span<const Fault> InstancesPanel::faults() const {
    return frame().snapshot ? frame().snapshot->validation.faults : std::span<const Fault>();
}

void InstancesPanel::showTable() {
    const InstanceTable& table = *frame().instances;
    m_rows.clear();
    for (const ModelRange& range : table.ranges) {
        const Span* after = frame().matrices.description->spanAt(range.run.end());
        const bool isSlack = after && after->state == SpanState::Reserved && after->owner == range.model;
        m_rows.push_back({range, isSlack ? after->range.count : 0});
    }
    // Enemies are listed first, because their rows change most. The rows are not sorted by slot, because a run that
    // grows and moves would then jump to another row.
    std::ranges::stable_sort(
        m_rows, {}, [](const Row& row) { return std::pair(row.range.kind == InstanceKind::Static, row.range.model); });
    m_runTable->table().refresh(m_rows.size());
    const auto section = [](const QString& title, Range range) {
        return BufferStrip::Section{range,
                                    (range.empty() ? tr("%1: %2") : tr("%1: slots %2")).arg(title, rangeText(range))};
    };
    m_strip->setTable({section(tr("Static"), table.staticSegment), section(tr("Skinned"), table.skinnedSegment)},
                      table.ranges);
    m_summary->setText(tr("%1 %2 static · %3 skinned")
                           .arg(table.layout.empty() ? tr("Trace · drawn:")
                                                     : tr("Layout %1 ·").arg(QString::fromStdString(table.layout)),
                                countText(table.countOf(InstanceKind::Static)),
                                countText(table.countOf(InstanceKind::Skinned))));
}

void InstancesPanel::showChanges(const Frame& before) {
    m_strip->setFrame(frame().matrices);
    if (frame().instances != before.instances)
        showTable();
    if (frame().snapshot == before.snapshot)
        return;
    const std::uint32_t count = frame().snapshot ? frame().snapshot->summary.faults : 0;
    m_strip->setFaults(frame().snapshot ? frame().snapshot->faultySlots() : std::vector<Range>());
    m_faultTable->table().refresh(faults().size());
    m_faultTable->setPlaceholder(tr("The offsets table matches the buffer in this frame"));
    m_tabs->setTabText(Faults, count == 0 ? tr("Faults") : tr("Faults (%1)").arg(countText(count)));
    m_tabs->setTabIcon(Faults, count == 0 ? QIcon() : QIcon(":/icons/error.svg"));
}

void InstancesPanel::showSelection(bool isNew) {
    const auto& marked = marks()[BufferKind::Matrices];
    m_strip->setMarked(marked);
    if (isNew && !marked.empty())
        m_strip->reveal(marked.front());
    const auto run = std::ranges::find(m_rows, marks().model, [](const Row& row) { return row.range.model; });
    m_runTable->highlightRow(run == m_rows.end() ? std::nullopt : std::optional<std::size_t>(run - m_rows.begin()),
                             isNew);
    const auto isSelected = [this](const Fault& fault) { return SharedSelection::of(fault) == selection(); };
    // Two faults may refer to the same slot. If so, the one that was clicked stays highlighted.
    if (const QModelIndex current = m_faultTable->currentIndex();
        !m_faultTable->selectionModel()->isSelected(current) || !isSelected(faults()[m_faultTable->rowOf(current)])) {
        const auto fault = std::ranges::find_if(faults(), isSelected);
        m_faultTable->highlightRow(
            fault == faults().end() ? std::nullopt : std::optional<std::size_t>(fault - faults().begin()), isNew);
    }
    showMatrix();
}

void InstancesPanel::showMatrix() {
    const auto slot = marks().slot;
    m_matrixTable->table().refresh(slot && !frame().matrices.bytesOf(*slot).empty() ? 4 : 0);
    if (!slot) {
        m_slotLabel->setText(selection().entity ? tr("No slot holds entity %1 in this frame.").arg(*selection().entity)
                                                : tr("Click a slot or a model to see its matrix."));
        return;
    }
    const QString owner = QString::fromStdString(ownerText(frame(), BufferKind::Matrices, *slot));
    m_slotLabel->setText(tr("Slot %1 %2.\n%3.")
                             .arg(countText(*slot),
                                  *slot >= frame().matrices.description->capacity()
                                      ? tr("is beyond the end of the buffer")
                                  : owner.isEmpty() ? tr("holds no live entity")
                                                    : tr("holds %1").arg(owner),
                                  marks().model ? tr("The table draws %1 from it").arg(modelName(*marks().model))
                                                : tr("No range draws it")));
}

} // namespace wadwright
