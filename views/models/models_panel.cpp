#include "views/models/models_panel.h"

#include "core/mesh/pack/clip_names.h"
#include "core/search/table_entries.h"
#include "views/models/clips_form.h"
#include "views/models/model_preview.h"
#include "views/models/placement_form.h"
#include "views/models/thing_chooser.h"
#include "views/panels/name_box.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QVBoxLayout>

#include <ranges>

namespace wadwright {
namespace {

/// This role holds a QPoint: x is the index of a pack, and y is the index of a model in that pack.
constexpr int modelIndexRole = Qt::UserRole;

} // namespace

ModelsPanel::ModelsPanel(PackEditor& editor, const MapSession& session, GraphicsApi api, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_session(session), m_models(makeNameBox("models.list", tr("Model"))),
      m_preview(new ModelPreview(m_previewSession, api)),
      m_previewClipBox(makeNameBox("models.playing", tr("Clip in the preview"))), m_tabs(new QTabWidget),
      m_things(new ThingChooser), m_placement(new PlacementForm), m_clips(new ClipsForm),
      m_notesView(new QPlainTextEdit), m_revert(new QPushButton(tr("Revert"))), m_save(new QPushButton) {
    buildLayout();
    connectFields();
    connect(&editor, &PackEditor::changed, this, &ModelsPanel::refresh);
    m_previewSession.setParent(this);
    connect(m_preview, &RhiView::failed, this, &ModelsPanel::failed, Qt::QueuedConnection);
}

ModelsPanel::~ModelsPanel() {
    // Qt would delete the preview only after `m_previewSession`, which the preview still uses.
    delete m_preview;
}

void ModelsPanel::buildLayout() {
    m_models->setToolTip(tr("The models of the open packs. File > Open adds a pack or a model"));
    m_previewClipBox->setToolTip(tr("The clip that the preview plays"));
    m_notesView->setObjectName("models.notes");
    m_notesView->setReadOnly(true);
    m_notesView->setFrameShape(QFrame::NoFrame);
    m_notesView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_revert->setObjectName("models.revert");
    m_revert->setToolTip(tr("Discard this pack's unsaved changes"));
    m_save->setObjectName("models.save");
    m_tabs->setObjectName("models.tabs");
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(m_things, tr("Things"));
    m_tabs->addTab(m_placement, tr("Place"));
    m_tabs->addTab(m_clips, tr("Clips"));
    m_tabs->addTab(m_notesView, {});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    const auto addRow = [&](QWidget* left, QWidget* right) {
        auto* row = new QHBoxLayout;
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        column->addLayout(row);
    };
    addRow(m_models, m_previewClipBox);
    column->addWidget(m_preview, 6);
    column->addWidget(m_tabs, 5);
    addRow(m_revert, m_save);
}

void ModelsPanel::connectFields() {
    connect(m_models, &QComboBox::activated, this, [this] { showModel(true); });
    connect(m_previewClipBox, &QComboBox::activated, this, [this] {
        m_previewClipName = chosenClip(*m_previewClipBox) ? m_previewClipBox->currentText().toStdString() : "";
        showModel(false);
    });
    connect(m_things, &ThingChooser::chosen, this, [this](const std::vector<int>& types) {
        m_model.things = types;
        m_editor.set(m_path, m_model);
    });
    connect(m_placement, &PlacementForm::edited, this, [this](const PackModel& model) { m_editor.set(m_path, model); });
    connect(m_clips, &ClipsForm::chosen, this, [this](ClipRole role, std::optional<std::size_t> clip) {
        m_model.clips[static_cast<std::size_t>(role)] = clip;
        m_previewClipName = clip ? m_model.model->clips[*clip].name : "";
        m_editor.set(m_path, m_model);
    });
    connect(m_revert, &QPushButton::clicked, this, [this] { m_editor.revert(m_path); });
    connect(m_save, &QPushButton::clicked, this, [this] { Q_EMIT saveRequested(QString(m_path)); });
}

void ModelsPanel::setActive(bool active) {
    m_isActive = active;
    m_preview->setVisible(active);
    refresh();
}

void ModelsPanel::refresh() {
    if (!m_isActive)
        return;
    setEnabled(!m_editor.packs().empty());
    if (m_editor.packs().empty())
        return;
    listModels();
    const QPoint indices = m_models->currentData(modelIndexRole).toPoint();
    const MeshPack& pack = m_packs[static_cast<std::size_t>(indices.x())];
    showModel(pack.path != m_path || pack.models[static_cast<std::size_t>(indices.y())].name != m_model.name);
}

void ModelsPanel::listModels() {
    const std::vector<MeshPack> before = std::exchange(m_packs, {});
    std::optional<int> shownRow;
    std::optional<int> newRow;
    int lastPackRow = 0;
    m_models->clear();
    for (const OpenPack& open : m_editor.packs()) {
        const auto index = static_cast<int>(m_packs.size());
        const MeshPack& pack = m_packs.emplace_back(open.edited());
        m_models->addItem(titleOf(pack));
        qobject_cast<QStandardItemModel*>(m_models->model())->item(m_models->count() - 1)->setFlags(Qt::NoItemFlags);
        lastPackRow = m_models->count();
        if (!std::ranges::contains(before, pack.path, &MeshPack::path))
            newRow = lastPackRow;
        for (const PackModel& model : pack.models) {
            if (pack.path == m_path && (model.name == m_model.name || !shownRow))
                shownRow = m_models->count();
            m_models->addItem(QString::fromStdString(model.name) + (open.edits.contains(model.name) ? " *" : ""),
                              QPoint(index, m_models->count() - lastPackRow));
        }
    }
    m_models->setCurrentIndex(newRow.value_or(shownRow.value_or(lastPackRow)));
}

void ModelsPanel::showModel(bool modelChanged) {
    const QPoint indices = m_models->currentData(modelIndexRole).toPoint();
    const MeshPack& pack = m_packs[static_cast<std::size_t>(indices.x())];
    m_path = pack.path;
    m_model = pack.models[static_cast<std::size_t>(indices.y())];
    if (modelChanged)
        m_previewClipName.clear();
    const auto clip = m_previewClipName.empty() ? std::nullopt : findClip(m_model.model->clips, m_previewClipName);
    listClips(*m_previewClipBox, m_model.model->clips.empty() ? tr("No clips") : tr("Idle clip"), *m_model.model, clip);

    ModelPreviewScene preview = makeModelPreviewScene(m_model, clip, m_session.scene()->project()->tables);
    m_preview->setStage(std::move(preview.scene), preview.framed);
    m_placement->setModel(m_model, preview.scale, preview.modelBounds.size());
    m_clips->setModel(m_model);
    showThings(modelChanged);
    showNotesTab(preview.warnings);

    const bool isEdited = !m_editor.find(m_path)->edits.empty();
    m_revert->setEnabled(isEdited);
    m_save->setEnabled(isEdited || pack.isBuiltIn());
    m_save->setText(pack.isBuiltIn() ? tr("Save a Copy…") : tr("Save Pack"));
    m_save->setToolTip(pack.isBuiltIn() ? tr("Copy the built-in pack, with your changes, to a folder and open that")
                                        : tr("Write the changes into the pack's pack.json"));
}

void ModelsPanel::showThings(bool modelChanged) {
    ThingChooser::Choices choices{.chosen = m_model.things};
    const GameTables& tables = m_session.scene()->project()->tables;
    for (const auto& [type, thing] : tables.things)
        choices.types[type] = searchEntryOf(tables.game, thing);
    // If several models list a thing type, the level is drawn with the last of them.
    for (const MeshPack& pack : m_packs) {
        for (const PackModel& model : pack.models) {
            for (const int type : model.things) {
                choices.remarks[type] = tr("shown as %1").arg(QString::fromStdString(model.name));
                if (pack.path == m_path && model.name == m_model.name)
                    choices.remarks.erase(type);
            }
        }
    }
    m_things->setChoices(std::move(choices), modelChanged);
}

void ModelsPanel::showNotesTab(const std::vector<std::string>& bakeWarnings) {
    const Model& model = *m_model.model;
    const MeshPack& pack = *m_editor.find(m_path)->saved;
    QStringList lines{tr("%1\nTriangles: %2   Joints: %3   Clips: %4")
                          .arg(m_model.entry.file, QString::number(model.triangleCount()),
                               QString::number(model.skeleton.jointCount()), QString::number(model.clips.size()))};
    const auto list = [&](const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings)
            lines << "• " + QString::fromStdString(warning);
    };
    list(model.warnings);
    list(bakeWarnings);
    if (!pack.warnings.empty())
        lines << "" << tr("In %1:").arg(titleOf(pack));
    list(pack.warnings);
    m_notesView->setPlainText(lines.join('\n'));
    const std::size_t count = model.warnings.size() + bakeWarnings.size() + pack.warnings.size();
    m_tabs->setTabText(m_tabs->indexOf(m_notesView), count == 0 ? tr("Notes") : tr("Notes (%1)").arg(count));
}

} // namespace wadwright
