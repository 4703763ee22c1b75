// This file has the form's row for the script of an ACS special, which is a number in arg0 or a name in arg0str.

#include "core/project/map_scripts.h"
#include "views/properties/number_input.h"
#include "views/properties/property_form.h"
#include "views/properties/value_edit.h"

#include <QLabel>

namespace wadwright {
namespace {

QString scriptIdOf(int number, const std::string& name) {
    return name.empty() ? QString::number(number) : '"' + QString::fromStdString(name) + '"';
}

QStringList scriptNotesOf(const MapScripts::Script& script) {
    QStringList notes;
    if (!script.comment.empty())
        notes << QString::fromStdString(script.comment);
    if (!script.library.empty())
        notes << QObject::tr("In the library %1").arg(QString::fromStdString(script.library));
    if (!script.isCompiled)
        notes << QObject::tr("Not compiled yet");
    return notes;
}

/// The number of each choice is the script's index in `scripts.all()`.
Choices scriptChoices(const MapScripts& scripts, bool allowsNames) {
    Choices choices;
    choices.reserve(scripts.all().size());
    for (const MapScripts::Script& script : scripts.all()) {
        const bool isNamed = !script.name.empty();
        choices.push_back({(scriptIdOf(script.number, script.name) + "  " + scriptNotesOf(script).join(". ")).trimmed(),
                           {.name = QString::fromStdString(isNamed ? script.name : script.comment),
                            .keywords = scriptNotesOf(script),
                            .number = isNamed ? std::nullopt : std::optional(script.number)},
                           static_cast<int>(choices.size()),
                           isNamed && !allowsNames ? QObject::tr("needs a UDMF map for GZDoom") : QString()});
    }
    return choices;
}

/// Accepts a number, a name in quotes, or words that match one script.
Result<AcsScript> scriptFor(const QString& text, const MapScripts& scripts, bool allowsNames) {
    bool isNumber = false;
    if (const int number = text.toInt(&isNumber); isNumber)
        return AcsScript{number};
    if (allowsNames && text.size() > 2 && text.startsWith('"') && text.indexOf('"', 1) == text.size() - 1)
        return AcsScript{.name = text.sliced(1).chopped(1).toStdString()};
    return onlyMatch(scriptChoices(scripts, allowsNames), text).transform([&](const Choice& choice) -> AcsScript {
        return scripts.all()[static_cast<std::size_t>(choice.number)];
    });
}

} // namespace

void PropertyForm::addScript(const Row& row, bool hasMapArgument) {
    if (!claimKey(row.key))
        return;
    exclude({"arg0str"});
    const Port port = m_elementSet.engine().port();
    const bool allowsNames = m_elementSet.map().format == MapFormat::Udmf && port == Port::ZDoom;
    const auto scripts = std::make_shared<const MapScripts>(*m_project, m_storedMap, port);
    auto* edit = new ValueEdit([this, row, scripts, allowsNames](const QString& text) {
        if (const auto input = NumberInput::parse(text); input && input->operation != NumberInput::Operation::Set)
            return change(row, parseNumberChange(text, true));
        return runEdit(tr("Cannot set the script"), [&] {
            return scriptFor(text, *scripts, allowsNames).and_then([&](const AcsScript& script) {
                return m_elementSet.assignAll(
                    {{row.key, std::int64_t{script.number}},
                     {"arg0str", script.name.empty() ? std::nullopt : std::optional<Value>(script.name)}},
                    tr("Set script").toStdString());
            });
        });
    });
    edit->setObjectName(nameOf(row.key));
    edit->setAccessibleName(row.title);
    edit->setToolTip(tr("Type a number, a name in quotes, or words to search for"));
    edit->setChoices([scripts, allowsNames] { return scriptChoices(*scripts, allowsNames); });
    addRow(row.title, {edit});

    QLabel* description = addDescription(row);
    m_refreshers.emplace_back([this, edit, description, scripts, hasMapArgument, key = row.key] {
        const auto number = m_elementSet.commonValue(key);
        const auto text = m_elementSet.commonValue("arg0str");
        const std::string name = text && std::holds_alternative<std::string>(*text) ? std::get<std::string>(*text) : "";
        if (!text || (!number && name.empty())) {
            edit->showValue(std::nullopt);
            description->setText(tr("Several"));
            return;
        }
        const int shownNumber = number ? integerOf(*number) : 0;
        edit->showValue(scriptIdOf(shownNumber, name));
        if (hasMapArgument && m_elementSet.commonValue("arg1") != Value(std::int64_t{0}))
            description->setText(tr("In the map with the number below"));
        else if (const MapScripts::Script* script = scripts->find(shownNumber, name))
            description->setText(scriptNotesOf(*script).isEmpty() ? tr("In this map")
                                                                  : scriptNotesOf(*script).join(". "));
        else
            description->setText(scripts->isComplete() ? tr("Unknown script") : tr("Not in the files that are open"));
    });
}

} // namespace wadwright
