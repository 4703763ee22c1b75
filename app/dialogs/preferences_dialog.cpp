#include "app/dialogs/preferences_dialog.h"

#include "app/dialogs/form_dialog.h"
#include "core/play/engines.h"
#include "views/panels/translate.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace wadwright {

void askForPreferences(QWidget& parent, const Preferences& current, std::function<void(const Preferences&)> chosen) {
    const Form form(parent, tr("Preferences"), 540);
    auto* theme = new QComboBox;
    theme->setObjectName("preferences.theme");
    theme->addItems({tr("System default"), tr("Dark"), tr("Light")});
    theme->setCurrentIndex(std::to_underlying(current.theme));
    form.rows->addRow(tr("Theme"), theme);
    const auto addSpeed = [&](const char* id, const QString& title, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(Preferences::minSpeed, Preferences::maxSpeed);
        box->setSingleStep(10);
        box->setSuffix(" %");
        box->setValue(value);
        form.rows->addRow(title, box);
        return box;
    };
    const QSpinBox* move = addSpeed("preferences.moveSpeed", tr("Move speed"), current.moveSpeed);
    const QSpinBox* look = addSpeed("preferences.lookSpeed", tr("Mouse look speed"), current.lookSpeed);
    const QLineEdit* iwad = form.addPath("preferences.iwad", tr("IWAD"), current.iwad, tr("The first that is found"));
    const QLineEdit* engine =
        form.addPath("preferences.engine", tr("Engine"), current.engine,
                     findEngines().empty() ? tr("None was found") : tr("An installed one that supports the map"));
    QLineEdit* arguments = form.addText("preferences.arguments", tr("Extra arguments"), current.engineArguments);
    arguments->setPlaceholderText(tr("Such as -complevel 9; put \"a value with spaces\" in quotes"));
    auto* skill = new QComboBox;
    skill->setObjectName("preferences.skill");
    skill->addItems({tr("1, the easiest"), tr("2"), tr("3"), tr("4"), tr("5, the hardest")});
    skill->setCurrentIndex(current.skill - 1);
    form.rows->addRow(tr("Skill"), skill);
    auto* monsters = new QCheckBox(tr("Test with monsters"));
    monsters->setObjectName("preferences.monsters");
    monsters->setChecked(current.monsters);
    form.rows->addRow(QString(), monsters);
    const QLineEdit* builder = form.addPath("preferences.builder", tr("Node builder"), current.nodeBuilder, "zdbsp");
    form.addNote(
        tr("A program is given by its path, or by a name to look for on PATH. The node builder must be ZDBSP."));
    form.open(
        [=] {
            return Preferences{engine->text().trimmed(),
                               arguments->text(),
                               skill->currentIndex() + 1,
                               monsters->isChecked(),
                               builder->text().trimmed(),
                               iwad->text().trimmed(),
                               static_cast<Theme>(theme->currentIndex()),
                               move->value(),
                               look->value()};
        },
        std::move(chosen));
}

} // namespace wadwright
