// This file has the form's check boxes and combo boxes.

#include "views/panels/name_box.h"
#include "views/properties/property_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QWheelEvent>

namespace wadwright {
namespace {

/// Passes wheel events on to the panel, so that scrolling never changes a value by accident.
class WheelEventFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

/// A check box that can show a mixed state, although a click sets only on or off. A long title is elided.
class FlagBox final : public QCheckBox {
protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        constexpr int boxWidth = 24;
        setText(fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - boxWidth));
    }

    void nextCheckState() override { setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked); }
};

} // namespace

QWidget* PropertyForm::makeCheckBox(const Row& row, const QString& id, ValueFunction read,
                                    std::function<Value(const Value&, bool)> write) {
    auto* box = new FlagBox;
    box->setObjectName(id);
    box->setText(row.title);
    box->setAccessibleName(row.title);
    box->setToolTip(row.title);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, [this, row, box, write = std::move(write)] {
        const bool on = box->checkState() == Qt::Checked;
        change({row.key, row.title, (on ? tr("“%1” on") : tr("“%1” off")).arg(row.title)},
               [&](const Value& old) { return write(old, on); });
    });
    m_refreshers.emplace_back([this, box, key = row.key, read = std::move(read)] {
        const auto on = m_elementSet.commonValue(key, read);
        box->setCheckState(!on ? Qt::PartiallyChecked : *on == Value(true) ? Qt::Checked : Qt::Unchecked);
    });
    return box;
}

void PropertyForm::addList(const Row& row, const QString& id, const QStringList& options, std::function<int(int)> read,
                           std::function<int(int, int)> write) {
    QComboBox* box = makeNameBox(id, row.title);
    box->setPlaceholderText(tr("mixed"));
    box->addItems(options);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(new WheelEventFilter(box));
    addRow(row.title, {box});
    connect(box, &QComboBox::activated, this, [this, row, write = std::move(write)](int option) {
        change(row, [&](const Value& old) -> Value { return std::int64_t{write(integerOf(old), option)}; });
    });
    m_refreshers.emplace_back([this, box, key = row.key, read = std::move(read)] {
        const auto option = m_elementSet.commonValue(
            key, [&](const Value& value) -> Value { return std::int64_t{read(integerOf(value))}; });
        box->setCurrentIndex(option ? integerOf(*option) : -1);
    });
}

void PropertyForm::addFlag(const Row& row) {
    // In UDMF, any flag can be stored as a custom field.
    if (claimKey(row.key) || m_elementSet.map().format == MapFormat::Udmf)
        addRow({}, {makeCheckBox(row, nameOf(row.key), {}, [](const Value& /*old*/, bool on) -> Value { return on; })});
}

void PropertyForm::addBits(const std::string& key, const BitField& field) {
    const QString id = nameOf(key) + '.' + field.id;
    const int mask = field.mask;
    if (field.options.size() == 1) {
        const auto isOn = [mask, alias = field.alias](int number) { return (number & mask) != 0 || number == alias; };
        addRow({}, {makeCheckBox(
                       {key, field.options.front().second}, id,
                       [isOn](const Value& value) -> Value { return isOn(integerOf(value)); },
                       [isOn, field](const Value& old, bool on) -> Value {
                           const int number = integerOf(old);
                           if (on == isOn(number))
                               return old;
                           if (!on)
                               return std::int64_t{number == field.alias ? 0 : number & ~field.mask};
                           return std::int64_t{number == 0 && field.prefersAlias ? *field.alias : number | field.mask};
                       })});
        return;
    }
    QList<int> values;
    QStringList names;
    for (const auto& [value, name] : field.options) {
        values << value;
        names << name;
    }
    addList(
        {key, field.title, tr("the special's %1").arg(field.id)}, id, names,
        [values, mask](int number) { return static_cast<int>(values.indexOf(number & mask)); },
        [values, mask](int number, int option) { return (number & ~mask) | values[option]; });
}

void PropertyForm::addGeneralisedKind() {
    QStringList names{tr("No")};
    for (const GeneralisedKind& kind : generalisedKinds())
        names << kind.title;
    addList(
        {"special", tr("Generalised"), tr("generalised special")}, nameOf("special") + ".kind", names,
        [](int special) {
            const GeneralisedKind* kind = generalisedKindOf(special);
            return kind ? static_cast<int>(kind - generalisedKinds().data()) + 1 : 0;
        },
        [](int special, int option) {
            if (option == 0)
                return generalisedKindOf(special) ? 0 : special;
            return asKind(generalisedKinds()[static_cast<std::size_t>(option - 1)], special);
        });
}

} // namespace wadwright
