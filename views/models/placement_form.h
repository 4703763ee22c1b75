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

    /// `scale` and `size` are the effective values, whether the scale was set by the user or fitted to the thing.
    void setModel(const PackModel& model, float scale, glm::vec3 size);

Q_SIGNALS:
    void edited(const PackModel& model);

private:
    using Row = std::array<QDoubleSpinBox*, 3>;
    Row addRow(QGridLayout& grid, const QString& id, const QString& title, glm::vec3 PackModel::* member,
               const QStringList& descriptions, double step);
    void edit(const std::function<void(PackModel&)>& change);

    PackModel m_model;
    QDoubleSpinBox* m_scale;
    QCheckBox* m_fit;
    Row m_rotation{};
    Row m_offset{};
    QLabel* m_size;
};

} // namespace wadwright
