#include "views/inspector/instances_panel.h"

#include "views/inspector/inspector_style.h"

#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace wadwright {

InstancesPanel::InstancesPanel(QWidget* parent)
    : FramePanel(parent), m_summary(new QLabel),
      m_strip(new BufferStrip([this](const Span& span) { return modelName(span.owner); })),
      m_table(new FigureTable(
          columns(), [this](std::size_t row) { return m_rows[row].range.model; }, this)),
      m_view(makeFigureView(m_table)) {
    m_summary->setObjectName("instances.summary");
    m_strip->setObjectName("instances.strip");
    m_view->setObjectName("instances.table");
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &InstancesPanel::markSelected);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 4);
    layout->setSpacing(3);
    layout->addWidget(m_summary);
    layout->addWidget(m_strip);
    layout->addWidget(m_view, 1);
}

std::vector<FigureTable::Column> InstancesPanel::columns() const {
    return {
        {tr("Model"), tr("One instanced draw for each of its parts"), false,
         [this](std::size_t row) { return m_rows[row].model; }},
        {tr("Segment"), tr("Props are static; enemies are skinned"), false,
         [this](std::size_t row) {
             return m_rows[row].range.kind == InstanceKind::Static ? tr("static") : tr("skinned");
         }},
        {tr("First slot"), tr("Where the offsets table says that its run starts"), true,
         [this](std::size_t row) { return m_rows[row].range.run.first; }},
        {tr("Count"), tr("How long the offsets table says that its run is"), true,
         [this](std::size_t row) { return m_rows[row].range.run.count; }},
        {tr("Slack"), tr("Slots that it can fill before its run must grow"), true,
         [this](std::size_t row) { return m_rows[row].slack; }},
    };
}

QString InstancesPanel::modelName(ModelId model) const {
    return QString::fromStdString(frame().instances->modelNames.at(model));
}

void InstancesPanel::markSelected() {
    const QModelIndexList selected = m_view->selectionModel()->selectedRows();
    m_strip->setMarked(selected.isEmpty() ? Range{}
                                          : m_rows[static_cast<std::size_t>(selected.front().row())].range.run);
}

void InstancesPanel::showChanges(const Frame& before) {
    m_strip->setFrame(frame().matrices);
    if (frame().instances == before.instances)
        return;
    const InstanceTable& table = *frame().instances;
    m_rows.clear();
    for (const ModelRange& range : table.ranges) {
        const Span* after = frame().matrices.description->spanAt(range.run.end());
        const bool isSlack = after && after->state == SpanState::Reserved && after->owner == range.model;
        m_rows.push_back({range, modelName(range.model), isSlack ? after->range.count : 0});
    }
    // Enemies first, since theirs are the rows that change; and not by slot, or a run that grows would jump.
    std::ranges::sort(
        m_rows, {}, [](const Row& row) { return std::pair(row.range.kind == InstanceKind::Static, row.range.model); });
    m_table->refresh(m_rows.size());
    markSelected();

    m_strip->setSections({{table.staticSegment, tr("Static: slots %1").arg(rangeText(table.staticSegment))},
                          {table.skinnedSegment, tr("Skinned: slots %1").arg(rangeText(table.skinnedSegment))}});
    m_summary->setText(tr("Layout %1 · %2 static · %3 skinned")
                           .arg(QString::fromStdString(table.layout), countText(table.countOf(InstanceKind::Static)),
                                countText(table.countOf(InstanceKind::Skinned))));
}

} // namespace wadwright
