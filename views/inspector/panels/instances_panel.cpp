#include "views/inspector/panels/instances_panel.h"

#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/inspector/panels/buffer_rows.h"
#include "views/inspector/panels/element_history_view.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>
#include <numeric>

namespace wadwright {
namespace {

enum InstancesPage { Runs, Faults, Matrix, SlotHistory };

} // namespace

InstancesPanel::InstancesPanel(Playhead& playhead, QWidget* parent)
    : FramePanel(parent), m_playhead(playhead), m_bufferBox(new QComboBox), m_header(new QHBoxLayout),
      m_summary(plainLabel("instances.summary")),
      m_strip(new BufferStrip({[this](const Span& span) { return modelName(span.owner); },
                               [](const Span& span) { return ownerColour(span.owner); }})),
      m_tabs(new QTabWidget),
      m_runTable(new DataTableView("instances.table", runColumns(),
                                   [this](std::size_t row) { return ownerColour(m_rows[row].range.model); })),
      m_faultTable(new DataTableView("instances.faults", faultColumns(),
                                     [this](std::size_t row) { return ownerColour(m_faults[row]->model); })),
      m_slotLabel(plainLabel("instances.slot")), m_matrixTable(new DataTableView("instances.matrix", matrixColumns())),
      m_history(new ElementHistoryView(playhead, "instances.history")) {
    m_faultTable->setWordWrap(true);
    m_faultTable->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 3);
    m_bufferBox->setObjectName("instances.buffer");
    m_bufferBox->setToolTip(tr("The instance buffer that is displayed"));
    m_bufferBox->setFocusPolicy(Qt::TabFocus);
    m_bufferBox->setMinimumContentsLength(12);
    m_bufferBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_bufferBox, &QComboBox::currentIndexChanged, this, [this] {
        showBuffer();
        showSelection(false);
    });
    m_strip->setObjectName("instances.strip");
    m_strip->setTable({}, {});
    connect(m_strip, &BufferStrip::clicked, this, [this](std::uint32_t slot) {
        select(SharedSelection::at(frame(), chosenBuffer(), slot));
        if (m_tabs->currentIndex() != SlotHistory)
            m_tabs->setCurrentIndex(Matrix);
    });
    connect(m_strip, &BufferStrip::doubleClicked, this, &FramePanel::activated);
    connect(m_runTable, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select({.model = m_rows[row].range.model}); });
    connect(m_faultTable, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select(SharedSelection::of(frame(), *m_faults[row])); });
    for (const DataTableView* view : {m_runTable, m_faultTable})
        connect(view, &DataTableView::doubleClicked, this, &FramePanel::activated);

    m_tabs->setObjectName("instances.pages");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_runTable, tr("Offsets table"));
    m_tabs->addTab(m_faultTable, tr("Faults"));
    m_tabs->addTab(makeMatrixPage(), tr("Matrix"));
    m_tabs->addTab(m_history, tr("Slot history"));
    m_header->setSpacing(4);
    m_header->addWidget(m_summary, 1);
    m_header->addWidget(m_bufferBox);
    m_bufferBox->hide();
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

void InstancesPanel::addSceneTool(QWidget* tool) {
    m_header->addWidget(tool);
    showOnlyForScene(tool);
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
         [this](std::size_t row) {
             return m_rows[row].isScattered ? QVariant(tr("listed")) : m_rows[row].range.run.first;
         }},
        {tr("Count"), tr("The length of the model's run, according to the offsets table"), true,
         [this](std::size_t row) { return m_rows[row].range.run.count; }},
        {tr("Slack"), tr("Spare slots that the model can fill before its run must grow"), true,
         [this](std::size_t row) { return m_rows[row].slack; }},
    };
}

std::vector<DataTableModel::Column> InstancesPanel::faultColumns() const {
    return {{tr("Fault"),
             {},
             false,
             [this](std::size_t row) { return QString::fromUtf8(nameOf(m_faults[row]->kind)); },
             "allocation-overlap    "},
            {tr("Description"),
             tr("Double-click to go there"),
             false,
             [this](std::size_t row) { return QString::fromStdString(m_faults[row]->message); },
             {}}};
}

std::vector<DataTableModel::Column> InstancesPanel::matrixColumns() const {
    std::vector<DataTableModel::Column> list;
    for (std::uint32_t column = 0; const QString& title : {tr("x axis"), tr("y axis"), tr("z axis"), tr("origin")}) {
        const auto valueIn = [this, column](std::size_t row) {
            const ElementField number{{.offset = 16 * column + 4 * static_cast<std::uint32_t>(row)}};
            const BufferSlot place = marks().slot.value_or(BufferSlot());
            const QString exact = toQString(number.textIn(frame()[place.buffer].bytesOf(place.slot)));
            return exact.size() > 8 ? QString::number(exact.toDouble(), 'g', exact.contains('e') ? 2 : 5) : exact;
        };
        list.push_back({title, tr("The Buffers panel shows the values at full precision"), true, valueIn, {}});
        ++column;
    }
    return list;
}

QString InstancesPanel::modelName(ModelId model) const {
    return model == noModel ? QString() : toQString(frame().nameOf(model));
}

BufferId InstancesPanel::chosenBuffer() const {
    return m_bufferBox->currentData().toUInt();
}

void InstancesPanel::listBuffers(bool isNewFrame) {
    std::vector<std::pair<BufferId, QString>> entries;
    for (const BufferId id : displayedBuffersOf(frame()))
        if (frame()[id].instances)
            entries.emplace_back(id, titleOf(frame(), id));
    const QSignalBlocker blocker(m_bufferBox);
    if (std::exchange(m_listed, entries) != entries) {
        const QString chosen = m_bufferBox->currentText();
        m_bufferBox->clear();
        for (const auto& [id, title] : entries)
            m_bufferBox->addItem(title, id);
        m_bufferBox->setCurrentText(chosen);
        m_bufferBox->setVisible(entries.size() > 1);
    }
    // The buffer in which faults begin is the one that the user has come to see.
    for (const RecordedEpisode& recorded :
         isNewFrame&& frame().snapshot ? frame().snapshot->episodes : std::span<const RecordedEpisode>())
        if (const int index = m_bufferBox->findData(recorded.episode.buffer);
            index >= 0 && !recorded.isNote() && recorded.firstIndex == frame().snapshot->index)
            m_bufferBox->setCurrentIndex(index);
}

void InstancesPanel::showTable() {
    static const InstanceTable none;
    const InstanceTable& table = m_table ? *m_table : none;
    m_rows.clear();
    for (const ModelRange& range : table.ranges) {
        // A list of slots falls into many runs, which get one row together.
        if (table.hasSlotLists && !m_rows.empty() && m_rows.back().range.model == range.model) {
            m_rows.back().range.run.count += range.run.count;
            m_rows.back().isScattered = true;
            continue;
        }
        const Span* after = frame()[chosenBuffer()].description->spanAt(range.run.end());
        const bool isSlack = after && after->state == SpanState::Reserved && after->owner == range.model;
        m_rows.push_back({range, isSlack ? after->range.count : 0});
    }
    // Enemies are listed first, because their rows change most. The rows are not sorted by slot, because a run that
    // grows and moves would then jump to another row.
    std::ranges::stable_sort(
        m_rows, {}, [](const Row& row) { return std::pair(row.range.kind == InstanceKind::Static, row.range.model); });
    m_runTable->table().refresh(m_rows.size());
    m_runTable->setColumnHidden(m_runTable->table().columnCount() - 1, table.layout.empty());
    m_runTable->setPlaceholder(frame().isOfTrace() ? tr("No instanced draw reads this buffer")
                                                   : tr("No instances. Spawn one to see it here"));

    const auto section = [](const QString& title, Range range) {
        return BufferStrip::Segment{range, (range.empty()      ? tr("%1: %2")
                                            : range.count == 1 ? tr("%1: slot %2")
                                                               : tr("%1: slots %2"))
                                               .arg(title, rangeText(range))};
    };
    const Range statics = table.staticSegment;
    const Range skinned = table.skinnedSegment;
    const bool areMixed = std::max(statics.first, skinned.first) < std::min(statics.end(), skinned.end());
    m_strip->setTable(areMixed ? std::vector{section(tr("Mixed"), mergeRanges({statics, skinned}, 0).front())}
                               : std::vector{section(tr("Static"), statics), section(tr("Skinned"), skinned)},
                      table.ranges);
    m_summary->setText(tr("%1 %2 static · %3 skinned")
                           .arg(table.layout.empty() ? tr("Drawn:") : tr("Layout %1 ·").arg(toQString(table.layout)),
                                countText(table.countOf(InstanceKind::Static)),
                                countText(table.countOf(InstanceKind::Skinned))));
}

void InstancesPanel::showBuffer() {
    const BufferId buffer = chosenBuffer();
    m_strip->setBuffer(frame()[buffer]);
    if (std::exchange(m_table, frame()[buffer].instances) != frame()[buffer].instances || !m_table)
        showTable();
    m_strip->setFaults(frame().recorded(buffer) ? frame().snapshot->faultyElements(buffer) : std::vector<Range>());
    std::vector<SlotMove> moves = m_playhead.moves();
    std::erase_if(moves, [buffer](const SlotMove& move) { return move.buffer != buffer; });
    m_strip->setMoves(std::move(moves));
}

void InstancesPanel::showFaults() {
    m_filter = m_playhead.filter();
    m_faults.clear();
    for (const Fault& fault : frame().snapshot ? frame().snapshot->validation.faults : std::span<const Fault>())
        if (m_filter.accepts(fault))
            m_faults.push_back(&fault);
    m_faultTable->table().refresh(m_faults.size());
    const std::uint32_t count = frame().snapshot ? frame().snapshot->summary.faults : 0;
    m_faultTable->setPlaceholder(count == 0 ? tr("This frame has no faults")
                                            : tr("No fault of this frame matches the Timeline's filter"));
    m_tabs->setTabText(Faults, count == 0 ? tr("Faults") : tr("Faults (%1)").arg(countText(count)));
    m_tabs->setTabIcon(Faults, count == 0 ? QIcon() : QIcon(":/icons/error.svg"));
}

void InstancesPanel::showChanges(const Frame& before) {
    const bool isNewFrame = frame().snapshot != before.snapshot;
    if (isNewFrame || m_filter != m_playhead.filter())
        showFaults();
    listBuffers(isNewFrame);
    showBuffer();
}

void InstancesPanel::showSelection(bool isNew) {
    if (const int index = isNew && marks().slot ? m_bufferBox->findData(marks().slot->buffer) : -1; index >= 0)
        m_bufferBox->setCurrentIndex(index);
    const auto& marked = marks()[chosenBuffer()];
    m_strip->setMarked(marked);
    if (isNew && !marked.empty())
        m_strip->reveal(marked.front());
    const auto run = std::ranges::find(m_rows, marks().model, [](const Row& row) { return row.range.model; });
    m_runTable->highlightRow(run == m_rows.end() ? std::nullopt : std::optional<std::size_t>(run - m_rows.begin()),
                             isNew);

    const auto isSelected = [this](const Fault* fault) {
        return !selection().empty() && SharedSelection::of(frame(), *fault) == selection();
    };
    // Two faults may refer to the same slot. If so, the one that was clicked stays highlighted.
    if (const QModelIndex current = m_faultTable->currentIndex();
        !m_faultTable->selectionModel()->isSelected(current) || !isSelected(m_faults[m_faultTable->rowOf(current)])) {
        const auto fault = std::ranges::find_if(m_faults, isSelected);
        m_faultTable->highlightRow(
            fault == m_faults.end() ? std::nullopt : std::optional<std::size_t>(fault - m_faults.begin()), isNew);
    }
    showMatrix();
    // The history stays with its slot while the user goes through the frames, even if the selected entity does not.
    if (const auto& place = marks().slot; isNew)
        m_history->setElement(place.transform([](BufferSlot each) { return BufferRange{each.buffer, {each.slot, 1}}; }),
                              tr("slot %1").arg(countText(place ? place->slot : 0)));
}

void InstancesPanel::showMatrix() {
    const auto place = marks().slot;
    m_matrixTable->table().refresh(place && !frame()[place->buffer].bytesOf(place->slot).empty() ? 4 : 0);
    if (!place) {
        m_slotLabel->setText(selection().entity ? tr("No slot holds the selected entity in this frame.")
                                                : tr("Click a slot or a model to see its matrix."));
        return;
    }
    const QString owner = toQString(ownerText(frame(), place->buffer, place->slot));
    const DrawnBuffer* recorded = frame().recorded(place->buffer);
    m_slotLabel->setText(
        tr("Slot %1 %2.\n%3.%4")
            .arg(countText(place->slot),
                 place->slot >= frame()[place->buffer].description->capacity() ? tr("is beyond the end of the buffer")
                 : owner.isEmpty()                                             ? tr("holds no live entity")
                                                                               : tr("holds %1").arg(owner),
                 marks().model ? tr("The table draws %1 from it").arg(modelName(*marks().model))
                               : tr("No range draws it"),
                 recorded && recorded->notUploaded.contains(place->slot) ? tr("\nThis matrix has not been uploaded.")
                                                                         : QString()));
}

} // namespace wadwright
