#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <QWidget>

class QComboBox;

namespace wadwright {

/// Fills a combo box with the text `none`, followed by the model's clips.
void listClips(QComboBox& box, const QString& none, const Model& model, std::optional<std::size_t> current);
[[nodiscard]] std::optional<std::size_t> chosenClip(const QComboBox& box);

/// A form that chooses the animation clip for each ClipRole.
class ClipsForm final : public QWidget {
    Q_OBJECT

public:
    explicit ClipsForm(QWidget* parent = nullptr);

    void setModel(const PackModel& model);

Q_SIGNALS:
    void chosen(ClipRole role, std::optional<std::size_t> clip);

private:
    std::array<QComboBox*, clipRoleCount> m_boxes{};
};

} // namespace wadwright
