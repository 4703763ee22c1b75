#include "views/models/placement_form.h"

#include "core/mesh/pack/pack_manifest.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>

namespace wadwright {
namespace {

/// A spin box that accepts any number that pack.json allows, and shows no trailing zeros.
class NumberBox final : public QDoubleSpinBox {
public:
    NumberBox(const QString& objectNameSuffix, const QString& description, double minimum) {
        setObjectName("models." + objectNameSuffix);
        setAccessibleName(description);
        setToolTip(description);
        setDecimals(6);
        setRange(minimum, maxPackNumber);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(fontMetrics().horizontalAdvance("-000") + 26);
    }

    [[nodiscard]] QString textFromValue(double value) const override {
        const double asFloat = QString::number(value, 'g', 7).toDouble();
        return locale().toString(asFloat, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

void showNumber(QDoubleSpinBox& box, float value) {
    // Setting the value while it is being typed would reformat the text, and "1." would lose its decimal point.
    const QSignalBlocker blocker(box);
    if (static_cast<float>(box.value()) != value)
        box.setValue(value);
}

} // namespace

PlacementForm::PlacementForm(QWidget* parent)
    : QWidget(parent), m_scale(new NumberBox("scale", tr("Map units per model unit"), 2 * minPackScale)),
      m_fitToThingHeight(new QCheckBox(tr("Fit"))), m_sizeLabel(new QLabel) {
    m_scale->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_fitToThingHeight->setObjectName("models.fit");
    m_fitToThingHeight->setToolTip(tr("Scale the model to the height of its first thing type"));
    m_sizeLabel->setObjectName("models.size");
    m_sizeLabel->setForegroundRole(QPalette::PlaceholderText);
    m_sizeLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 4, 4);
    grid->setSpacing(4);
    grid->addWidget(new QLabel(tr("Scale")), 0, 0);
    grid->addWidget(m_scale, 0, 1, 1, 2);
    grid->addWidget(m_fitToThingHeight, 0, 3);
    m_rotation = addRow(*grid, "rotation", tr("Rotation"), &PackModel::rotation,
                        {tr("Degrees about the model's X axis"), tr("Degrees about the model's Y axis"),
                         tr("Degrees about the model's Z axis")},
                        15);
    m_offset = addRow(*grid, "offset", tr("Offset"), &PackModel::offset,
                      {tr("Map units forward"), tr("Map units to the left"), tr("Map units up")}, 1);
    grid->addWidget(m_sizeLabel, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);

    const auto editScale = [this] {
        edit([this](PackModel& model) {
            model.scale =
                m_fitToThingHeight->isChecked() ? std::nullopt : std::optional(static_cast<float>(m_scale->value()));
        });
    };
    connect(m_fitToThingHeight, &QCheckBox::clicked, this, editScale);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, [this, editScale] {
        m_fitToThingHeight->setChecked(false);
        editScale();
    });
}

PlacementForm::Row PlacementForm::addRow(QGridLayout& grid, const QString& objectNameSuffix, const QString& title,
                                         glm::vec3 PackModel::* member, const QStringList& axisToolTips, double step) {
    Row boxes{};
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(title), row, 0);
    for (int axis = 0; QDoubleSpinBox*& box : boxes) {
        box = new NumberBox(objectNameSuffix + '.' + "xyz"[axis], axisToolTips[axis], -maxPackNumber);
        box->setSingleStep(step);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, member, axis](double value) {
            edit([&](PackModel& model) { (model.*member)[axis] = static_cast<float>(value); });
        });
        grid.addWidget(box, row, ++axis);
        grid.setColumnStretch(axis, 1);
    }
    return boxes;
}

void PlacementForm::edit(const std::function<void(PackModel&)>& change) {
    PackModel model = m_model;
    change(model);
    Q_EMIT edited(model);
}

void PlacementForm::setModel(const PackModel& model, float scale, glm::vec3 size) {
    m_model = model;
    m_fitToThingHeight->setChecked(!model.scale);
    showNumber(*m_scale, model.scale.value_or(scale));
    for (std::size_t axis = 0; axis < m_rotation.size(); ++axis) {
        showNumber(*m_rotation[axis], model.rotation[static_cast<int>(axis)]);
        showNumber(*m_offset[axis], model.offset[static_cast<int>(axis)]);
    }
    m_sizeLabel->setText(
        tr("%1 high, %2 wide, %3 long").arg(size.z, 0, 'f', 0).arg(size.y, 0, 'f', 0).arg(size.x, 0, 'f', 0));
}

} // namespace wadwright
