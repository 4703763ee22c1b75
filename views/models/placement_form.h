#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace wadwright {

/// A form that edits a model's scale, rotation and offset.
class PlacementForm final : public QWidget {
    Q_OBJECT

public:
    explicit PlacementForm(QWidget* parent = nullptr);

    /// `scale` is the scale in use, either typed in or derived from the thing's height. `size` is the scaled model's
    /// size in map units.
    void setModel(const PackModel& model, float scale, glm::vec3 size);

Q_SIGNALS:
    void edited(const PackModel& model);

private:
    using Row = std::array<QDoubleSpinBox*, 3>;
    /// Adds a row of three number boxes that edit the X, Y and Z of `member`.
    Row addRow(QGridLayout& grid, const QString& objectNameSuffix, const QString& title, glm::vec3 PackModel::* member,
               const QStringList& axisToolTips, double step);
    void edit(const std::function<void(PackModel&)>& change);

    PackModel m_model;
    QDoubleSpinBox* m_scale;
    QCheckBox* m_fitToThingHeight;
    Row m_rotation{};
    Row m_offset{};
    QLabel* m_sizeLabel;
};

} // namespace wadwright
