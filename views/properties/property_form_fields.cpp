// This file has the form's rows for custom UDMF fields, which have no member in the map's data structures.

#include "views/properties/property_form.h"
#include "views/properties/value_edit.h"

#include <QRegularExpression>
#include <QToolButton>

namespace wadwright {
namespace {

using Type = KnownField::Type;
using Value = ElementSet::Value;

/// Parses the text as a UDMF literal, except that a string needs no quotes.
Value literalOf(const QString& text) {
    if (text.size() >= 2 && text.startsWith('"') && text.endsWith('"'))
        return text.mid(1, text.size() - 2).toStdString();
    if (const QString word = text.toLower(); word == "true" || word == "false")
        return word == "true";
    bool isNumber = false;
    if (const qint64 whole = text.toLongLong(&isNumber, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10); isNumber)
        return std::int64_t{whole};
    if (const double real = text.toDouble(&isNumber); isNumber && std::isfinite(real))
        return real;
    return text.toStdString();
}

/// Returns the initial value of a newly added field. That is true for a flag, and otherwise a value that has no effect.
Value startingValueOf(const KnownField& field) {
    constexpr std::array<std::string_view, 3> factors{"alpha", "gravity", "health"};
    switch (field.type) {
    case Type::Flag: return true;
    case Type::Integer: return std::int64_t{field.key == "lightcolor" ? 0xFFFFFF : 0};
    case Type::Real: return field.key.contains("scale") || std::ranges::contains(factors, field.key) ? 1.0 : 0.0;
    case Type::Text: break;
    }
    return std::string();
}

Result<Value> valueFor(const KnownField* field, const QString& text) {
    if (text.isEmpty())
        return field ? Result<Value>(startingValueOf(*field)) : fail("give it a value, as in user_speed = 2.5");
    Value value = literalOf(text);
    if (!field || value.index() == startingValueOf(*field).index())
        return value;
    if (field->type == Type::Text)
        return text.toStdString();
    if (field->type == Type::Real && std::holds_alternative<std::int64_t>(value))
        return numberOf(value);
    return fail("{} must be {}", field->key,
                std::array{"true or false", "a whole number", "a number"}[static_cast<std::size_t>(field->type)]);
}

/// Returns the user variables of the selected things' actor, if they all have the same type.
std::vector<KnownField> userFieldsOf(const ElementSet& elementSet, const GameTables& tables) {
    const auto number = elementSet.kind() == "thing" ? elementSet.commonValue("type") : std::nullopt;
    const ThingType* type = number ? tables.thing(integerOf(*number)) : nullptr;
    std::vector<KnownField> fields;
    if (!type)
        return fields;
    constexpr std::array types{Type::Flag, Type::Integer, Type::Real, Type::Text};
    fields.reserve(type->userVariables.size());
    for (const UserVariable& variable : type->userVariables)
        fields.push_back({"thing", variable.key, types.at(static_cast<std::size_t>(variable.type)),
                          "variable of " + type->className});
    return fields;
}

} // namespace

void PropertyForm::addCustomField(const std::string& key) {
    const KnownField* known = tables().field(m_elementSet.kind(), key);
    const QString name = QString::fromStdString(key);
    const Row row{key, name, name, known ? QString::fromStdString(known->title) : QString()};
    auto* remove = new QToolButton;
    remove->setObjectName(nameOf(key) + ".remove");
    remove->setIcon(QIcon(":/icons/close.svg"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this field"));
    remove->setAccessibleName(tr("Remove %1").arg(name));
    connect(remove, &QToolButton::clicked, this, [this, key, name] {
        runEdit(tr("Cannot remove %1").arg(name),
                [&] { return m_elementSet.assign(key, tr("Remove %1").arg(name).toStdString(), std::nullopt); });
    });
    if (std::holds_alternative<bool>(m_elementSet.firstValue(key).value_or(false))) {
        addRow({},
               {makeCheckBox(row, nameOf(key), {}, [](const Value& /*old*/, bool on) -> Value { return on; }), remove});
        return;
    }
    ValueEdit* edit = makeEdit(row, [this, key, known](const QString& text) -> Result<ValueFunction> {
        const Value firstValue = m_elementSet.firstValue(key).value_or(false);
        // If the file had a value of the wrong type, it is replaced by a value of the correct type.
        if (known && firstValue.index() != startingValueOf(*known).index() &&
            (known->type != Type::Real || !std::holds_alternative<std::int64_t>(firstValue)))
            return valueFor(known, text).transform([](const Value& value) -> ValueFunction {
                return [value](const Value& /*old*/) { return value; };
            });
        if (std::holds_alternative<std::string>(firstValue))
            return [typed = text.toStdString()](const Value& /*old*/) -> Value { return typed; };
        // An element that lacks the field gets it in the type that the others have.
        const bool isReal = std::holds_alternative<double>(firstValue) || (known && known->type == Type::Real);
        const Value zero = isReal ? Value(0.0) : Value(std::int64_t{0});
        const bool isHex = text.startsWith("0x", Qt::CaseInsensitive);
        return parseNumberChange(isHex ? textOf(literalOf(text)) : text)
            .transform([&](const ValueFunction& change) -> ValueFunction {
                return
                    [change, zero](const Value& old) { return change(std::holds_alternative<bool>(old) ? zero : old); };
            });
    });
    edit->setToolTip(row.help);
    addRow(name, {edit, remove});
}

void PropertyForm::addFieldAdder() {
    auto* edit = new ValueEdit([this](const QString& text) {
        return runEdit(tr("Cannot add the field"), [&]() -> Result<> {
            static const QRegularExpression form(R"(^([^\s=]+)\s*(?:=\s*(.*?);?|\(.*\))?$)");
            const QRegularExpressionMatch match = form.match(text);
            if (!match.hasMatch())
                return fail("type its name and value, as in user_speed = 2.5");
            const std::string key = match.captured(1).toLower().toStdString();
            if (std::ranges::contains(m_keys, key))
                return fail("{} already exists", key);
            const std::vector<KnownField> userFields = userFieldsOf(m_elementSet, tables());
            const auto userField = std::ranges::find(userFields, key, &KnownField::key);
            return valueFor(userField == userFields.end() ? tables().field(m_elementSet.kind(), key) : &*userField,
                            match.captured(2))
                .and_then([&](const Value& value) { return m_elementSet.assign(key, "Add " + key, value); });
        });
    });
    edit->setObjectName(nameOf("add." + std::string(m_elementSet.kind())));
    edit->setAccessibleName(tr("Add field"));
    edit->setPlaceholderText(tr("name = value"));
    edit->setToolTip(
        tr("Add any UDMF field to all selected elements. The list shows the fields that the target engine supports"));
    edit->setChoices([this] {
        Choices choices;
        std::vector<KnownField> fields = userFieldsOf(m_elementSet, tables());
        fields.append_range(tables().fields);
        for (const KnownField& field : fields)
            if (field.element == m_elementSet.kind() && m_elementSet.engine().hasInMap(field.ports) &&
                !std::ranges::contains(m_keys, field.key))
                choices.push_back({QString::fromStdString(formatted("{} ({})", field.key, field.title)),
                                   QString::fromStdString(field.key)});
        return choices;
    });
    addRow(tr("Add field"), {edit});
}

void PropertyForm::addRemainingFields() {
    const bool isUdmf = m_elementSet.map().format == MapFormat::Udmf;
    for (const std::string& key : m_keys) {
        if (m_handledKeys.contains(key))
            continue;
        if (isUdmf)
            addCustomField(key);
        else
            addFlag({key, QString::fromStdString(key)});
    }
    if (isUdmf)
        addFieldAdder();
}

} // namespace wadwright
