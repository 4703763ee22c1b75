#include "views/models/clips_form.h"

#include "core/mesh/pack/pack_manifest.h"
#include "views/panels/name_box.h"

#include <QComboBox>
#include <QFormLayout>

namespace wadwright {

void listClips(QComboBox& box, const QString& none, const Model& model, std::optional<std::size_t> current) {
    box.clear();
    box.addItem(none);
    for (const Clip& clip : model.clips)
        box.addItem(QString::fromStdString(clip.name));
    box.setCurrentIndex(current ? static_cast<int>(*current) + 1 : 0);
    box.setEnabled(!model.clips.empty());
}

std::optional<std::size_t> chosenClip(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional<std::size_t>(box.currentIndex() - 1) : std::nullopt;
}

ClipsForm::ClipsForm(QWidget* parent) : QWidget(parent) {
    const std::array titles{tr("Idle"), tr("Walk"), tr("Attack"), tr("Death")};
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 6, 4, 4);
    form->setSpacing(4);
    for (std::size_t role = 0; role < clipRoleCount; ++role) {
        m_boxes[role] = makeNameBox(QString("models.") + clipRoleKeys[role], titles[role]);
        form->addRow(titles[role], m_boxes[role]);
        connect(m_boxes[role], &QComboBox::activated, this,
                [this, role] { Q_EMIT chosen(static_cast<ClipRole>(role), chosenClip(*m_boxes[role])); });
    }
}

void ClipsForm::setModel(const PackModel& model) {
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        listClips(*m_boxes[role], tr("None"), *model.model, model.clips[role]);
}

} // namespace wadwright
