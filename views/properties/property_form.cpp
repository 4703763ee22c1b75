// This file has the form's layout, and its rows with text fields.

#include "views/properties/property_form.h"

#include "core/edit/document/target_limits.h"
#include "core/map/tags.h"
#include "views/properties/number_input.h"
#include "views/properties/value_edit.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace wadwright {
namespace {

constexpr int thumbnailSide = 32;

QLabel* textLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

ElementSet::ValueFunction constantValue(const ElementSet::Value& value) {
    return [value](const ElementSet::Value& /*old*/) { return value; };
}

} // namespace

PropertyForm::PropertyForm(ElementSet elementSet, QString prefix, std::shared_ptr<const Project> project,
                           std::optional<MapEntry> storedMap)
    : m_elementSet(std::move(elementSet)), m_prefix(std::move(prefix)), m_project(std::move(project)),
      m_storedMap(std::move(storedMap)), m_keys(m_elementSet.keys()), m_grid(new QGridLayout(this)),
      m_heading(textLabel()) {
    m_grid->setContentsMargins(8, 6, 8, 2);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("Generalised")));
    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setObjectName(m_prefix + "heading");
    m_heading->setWordWrap(true);
    m_grid->addWidget(m_heading, 0, 0, 1, 2);
}

void PropertyForm::refresh() {
    for (const auto& show : m_refreshers)
        show();
}

void PropertyForm::setHeading(const QString& heading) {
    m_heading->setText(heading);
}

bool PropertyForm::claimKey(const std::string& key) {
    m_handledKeys.insert(key);
    return std::ranges::contains(m_keys, key);
}

void PropertyForm::addRow(const QString& title, std::initializer_list<QWidget*> widgets) {
    const int row = m_grid->rowCount();
    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    for (QWidget* widget : widgets)
        line->addWidget(widget);
    if (title.isEmpty()) {
        m_grid->addLayout(line, row, 0, 1, 2);
        return;
    }
    QLabel* label = textLabel(title);
    label->setMaximumWidth(2 * m_grid->columnMinimumWidth(0));
    label->setWordWrap(label->sizeHint().width() > m_grid->columnMinimumWidth(0) * 3 / 2);
    m_grid->addWidget(label, row, 0);
    m_grid->addLayout(line, row, 1);
}

QLabel* PropertyForm::addDescription(const Row& row) {
    QLabel* description = textLabel();
    description->setObjectName(nameOf(row.key) + ".name");
    description->setWordWrap(true);
    description->setForegroundRole(QPalette::PlaceholderText);
    description->setAlignment(Qt::AlignRight);
    addRow({}, {description});
    return description;
}

bool PropertyForm::runEdit(const QString& failure, const std::function<Result<>()>& edit) {
    Q_EMIT changing();
    const Result<> result = edit();
    refresh();
    Q_EMIT changed(result ? QString() : failure + ": " + QString::fromStdString(result.error().message));
    return result.has_value();
}

bool PropertyForm::change(const Row& row, const Result<ValueFunction>& valueFunction) {
    const QString noun = row.noun.isEmpty() ? row.title.toLower() : row.noun;
    return runEdit(tr("Cannot set %1").arg(noun), [&] {
        return valueFunction.and_then([&](const ValueFunction& computeValue) {
            return m_elementSet.change(row.key, tr("Set %1").arg(noun).toStdString(), computeValue, row.followUp);
        });
    });
}

Result<ElementSet::ValueFunction> PropertyForm::parseNumberChange(const QString& text, bool isInteger) const {
    const auto input = NumberInput::parse(text);
    if (!input)
        return fail("\"{}\" is not a number, or a change such as ++8 or --8", text.toStdString());
    if (input->operation == NumberInput::Operation::Divide && input->operand == 0)
        return fail("cannot divide by 0");
    return [typed = *input, isInteger](const Value& old) -> Value {
        constexpr double maxInteger = 1e15;
        const bool wasInteger = std::holds_alternative<std::int64_t>(old);
        const double value = typed.appliedTo(numberOf(old), wasInteger || isInteger);
        if (wasInteger && value == std::floor(value) && std::abs(value) < maxInteger)
            return static_cast<std::int64_t>(value);
        return value;
    };
}

ValueEdit* PropertyForm::makeEdit(const Row& row, std::function<Result<ValueFunction>(const QString&)> parse) {
    auto* edit =
        new ValueEdit([this, row, parse = std::move(parse)](const QString& text) { return change(row, parse(text)); });
    edit->setObjectName(nameOf(row.key));
    edit->setAccessibleName(row.noun.isEmpty() ? row.title : row.noun);
    m_refreshers.emplace_back(
        [this, edit, key = row.key] { edit->showValue(m_elementSet.commonValue(key).transform(textOf)); });
    return edit;
}

ValueEdit* PropertyForm::makeNumberEdit(const Row& row) {
    ValueEdit* edit = makeEdit(row, [this, key = row.key](const QString& text) {
        return parseNumberChange(text, m_elementSet.map().format != MapFormat::Udmf || isIntegerInUdmf(key));
    });
    edit->setToolTip((row.help + '\n' + tr("A number, or a relative change: ++8, --8, **2, //2")).trimmed());
    return edit;
}

void PropertyForm::addCaption(const QString& text) {
    QLabel* label = textLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    addRow({}, {label});
}

void PropertyForm::addNumber(const Row& row) {
    if (claimKey(row.key))
        addRow(row.title, {makeNumberEdit(row)});
}

void PropertyForm::addPair(const Row& first, const Row& second) {
    if (claimKey(first.key) && claimKey(second.key))
        addRow(first.title, {makeNumberEdit(first), makeNumberEdit(second)});
}

void PropertyForm::addTag(const Row& row) {
    if (!claimKey(row.key))
        return;
    ValueEdit* edit = makeNumberEdit(row);
    auto* button = new QToolButton;
    button->setObjectName(nameOf(row.key) + ".new");
    button->setText(tr("New tag"));
    button->setToolTip(tr("Assign the lowest unused tag"));
    connect(button, &QToolButton::clicked, this, [this, row, edit] {
        edit->cancelTyping();
        change(row, constantValue(std::int64_t{unusedTag(m_elementSet.map())}));
    });
    addRow(row.title, {edit, button});
}

void PropertyForm::addNamed(const Row& row, const NamedValues& names) {
    if (!claimKey(row.key))
        return;
    ValueEdit* edit = makeEdit(row, [this, names](const QString& text) -> Result<ValueFunction> {
        if (text.isEmpty() || NumberInput::parse(text))
            return parseNumberChange(text);
        return onlyMatch(names.choices, text).transform([&](const Choice& choice) -> ValueFunction {
            return [number = choice.number, kept = names.keptBits](const Value& old) -> Value {
                return std::int64_t{(integerOf(old) & kept) | number};
            };
        });
    });
    edit->setToolTip(tr("Type a number, or words to search for"));
    edit->setChoices([choices = names.choices] { return choices; });
    addRow(row.title, {edit});

    QLabel* description = addDescription(row);
    m_refreshers.emplace_back([this, description, key = row.key, describe = names.describe] {
        const auto value = m_elementSet.commonValue(key);
        description->setText(value ? describe(integerOf(*value)) : tr("Several"));
    });
}

void PropertyForm::addTexture(const Row& row, TextureKind kind) {
    if (!claimKey(row.key))
        return;
    const auto textures = m_project->textures->with({m_elementSet.engine().port(), !m_project->choice.port});
    const auto thumbnail = [this, textures, kind](const QString& name) {
        return thumbnailOf(*textures, kind, name, thumbnailSide, devicePixelRatio());
    };
    ValueEdit* edit = makeEdit(row, [](const QString& text) { return constantValue(upperCased(text.toStdString())); });
    edit->setChoices([textures, kind] { return textureChoices(*textures, kind); }, thumbnail);
    QLabel* picture = textLabel();
    picture->setObjectName(nameOf(row.key) + ".picture");
    picture->setFixedSize(thumbnailSide, thumbnailSide);
    picture->setAlignment(Qt::AlignCenter);
    picture->setBackgroundRole(QPalette::Base);
    picture->setAutoFillBackground(true);
    addRow(row.title, {edit, picture});
    m_refreshers.emplace_back([this, picture, thumbnail, key = row.key, shown = QString()]() mutable {
        const QString name = m_elementSet.commonValue(key).transform(textOf).value_or("-");
        if (std::exchange(shown, name) == name)
            return;
        const QPixmap pixmap = thumbnail(name);
        const bool isUnknown = pixmap.isNull() && name != "-";
        picture->setPixmap(isUnknown ? QIcon(":/icons/warning.svg").pixmap({18, 18}, devicePixelRatio()) : pixmap);
        picture->setToolTip(isUnknown ? tr("The target engine does not find this texture") : QString());
    });
}

} // namespace wadwright
