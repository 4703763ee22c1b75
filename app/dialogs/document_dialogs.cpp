#include "app/dialogs/document_dialogs.h"

#include "app/dialogs/form_dialog.h"
#include "core/archive/map_splicing.h"
#include "core/game/target_engine.h"
#include "views/panels/translate.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QFuture>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wadwright {
namespace {

/// Adds the name field, and returns a function that reads it. OK is enabled only while the name is valid.
auto addMapName(const Form& form, const QString& text, const std::string& suggested) {
    QLineEdit* edit = form.addText("map.name", tr("Name"), {});
    QLabel* note = form.addNote(text);
    note->setObjectName("map.remark");
    const auto name = [edit] { return upperCased(edit->text().trimmed().toStdString()); };
    QObject::connect(edit, &QLineEdit::textChanged, edit, [=] {
        const Result<> nameCheck = checkMapName(name());
        note->setText(nameCheck ? text : QString::fromStdString(nameCheck.error().message));
        form.buttons->button(QDialogButtonBox::Ok)->setEnabled(nameCheck.has_value());
    });
    edit->setText(QString::fromStdString(suggested));
    edit->selectAll();
    edit->setFocus();
    return name;
}

/// Adds the format combo box. Returns the box and a function that reads the chosen dialect.
auto addDialects(const Form& form, const Dialect& suggested) {
    using enum MapFormat;
    static const std::vector<std::pair<Dialect, const char*>> dialects{
        {{Doom}, "Doom: every engine"},
        {{Hexen}, "Hexen: specials with arguments"},
        {{Udmf, "zdoom"}, "UDMF, zdoom: GZDoom's features"},
        {{Udmf, "dsda"}, "UDMF, dsda: DSDA-Doom and GZDoom"},
        {{Udmf, "doom"}, "UDMF, doom: Doom's and Boom's specials, for GZDoom"},
        {{Udmf, "heretic"}, "UDMF, heretic: Heretic's specials, for GZDoom"},
        {{Udmf, "hexen"}, "UDMF, hexen: Hexen's specials, for GZDoom"}};
    auto* list = new QComboBox;
    list->setObjectName("map.format");
    for (const auto& [dialect, title] : dialects) {
        list->addItem(tr(title));
        // If the suggested namespace is not listed, the first entry with the same format is selected.
        if (dialect == suggested || (dialect.format == suggested.format && list->currentIndex() == 0))
            list->setCurrentIndex(list->count() - 1);
    }
    form.rows->insertRow(std::min(form.rows->rowCount(), 1), tr("Format"), list);
    return std::pair(list, [list] { return dialects[static_cast<std::size_t>(list->currentIndex())].first; });
}

QString lossReportText(const Result<ConversionPreview>& preview) {
    if (!preview)
        return tr("The map cannot be converted: %1.").arg(QString::fromStdString(preview.error().message));
    std::string text;
    for (const std::string& warning : preview->warnings)
        text += "Warning: " + warning + ".\n\n";
    text += preview->losses.empty() ? "Nothing would be lost." : "This would be lost or changed:\n";
    for (const std::string& loss : preview->losses)
        text += "\n• " + loss;
    return QString::fromStdString(text);
}

QString portNoteText(const ConversionPreview& preview) {
    const QString readers = preview.readers.has(Port::Doom)   ? tr("Every port loads this format.")
                            : preview.readers.has(Port::Dsda) ? tr("Only DSDA-Doom and GZDoom load this format.")
                                                              : tr("Only GZDoom loads this format.");
    return tr("The result is for the port %1. %2").arg(QString::fromUtf8(titleOf(preview.port)), readers);
}

} // namespace

void ask(QWidget& parent, const Question& question, std::function<void(QMessageBox::StandardButton)> answered) {
    auto* box = new QMessageBox(QMessageBox::Warning, question.title, question.text, QMessageBox::NoButton, &parent);
    box->setTextFormat(Qt::PlainText);
    for (const Question::Answer& answer : question.answers) {
        QPushButton* button = box->addButton(answer.button);
        if (!answer.text.isEmpty())
            button->setText(answer.text);
    }
    box->setDefaultButton((question.defaultsToLast ? question.answers.back() : question.answers.front()).button);
    box->setEscapeButton(question.answers.back().button);
    openThen(
        box,
        [box, escape = question.answers.back().button](int /*result*/) {
            return box->clickedButton() ? box->standardButton(box->clickedButton()) : escape;
        },
        std::move(answered));
}

void askForMapName(QWidget& parent, const QString& title, const QString& text, const std::string& suggested,
                   std::function<void(const std::string&)> chosen) {
    const Form form(parent, title, 400);
    form.open(addMapName(form, text, suggested), std::move(chosen));
}

void askForNewMap(QWidget& parent, const QString& text, Game game, const NewMap& suggested,
                  std::function<void(const NewMap&)> chosen) {
    const Form form(parent, tr("New Map"), 420);
    const auto name = addMapName(form, text, suggested.map.name);
    const auto [formats, dialect] = addDialects(form, dialectOf(suggested.map));
    auto* ports = new QComboBox;
    ports->setObjectName("map.port");
    ports->setToolTip(tr("The panels list this port's features, and the map is checked and tested for this port"));
    form.rows->insertRow(2, tr("Port"), ports);
    const auto listPorts = [=, suggestedPort = suggested.port] {
        const PortSet supportedPorts = portsSupportingFormat(dialect(), game) & portsSupportingGame(game);
        ports->clear();
        for (PortSet remainingPorts = supportedPorts; !remainingPorts.empty();
             remainingPorts = remainingPorts - PortSet{remainingPorts.first()})
            ports->addItem(QString::fromUtf8(titleOf(remainingPorts.first())),
                           std::to_underlying(remainingPorts.first()));
        const Port defaultPort =
            dialect().udmfNamespace == "dsda" || supportedPorts.has(Port::Doom) ? supportedPorts.first() : Port::ZDoom;
        const bool isAsSuggested = dialect() == dialectOf(suggested.map) && supportedPorts.has(suggestedPort);
        ports->setCurrentIndex(ports->findData(std::to_underlying(isAsSuggested ? suggestedPort : defaultPort)));
    };
    QObject::connect(formats, &QComboBox::currentIndexChanged, ports, listPorts);
    listPorts();
    form.open([=] { return NewMap{emptyMap(name(), dialect()), static_cast<Port>(ports->currentData().toInt())}; },
              std::move(chosen));
}

void askForConversion(QWidget& parent, const Dialect& current, const Dialect& suggested, ConversionPreviewer preview,
                      std::function<void(const Dialect&)> chosen) {
    const Form form(parent, tr("Convert Map"), 560);
    const auto [list, dialect] = addDialects(form, suggested);
    auto* report = new QPlainTextEdit;
    report->setObjectName("map.losses");
    report->setAccessibleName(tr("What would be lost"));
    report->setReadOnly(true);
    report->setTabChangesFocus(true);
    form.rows->addRow(report);
    QLabel* port = form.addNote({});
    port->setObjectName("map.port");
    form.addNote(tr("The map is in %1 now. You can undo the conversion, and the file stays as it is until you save.")
                     .arg(QString::fromStdString(describe(current))));
    QPushButton* convertButton = form.buttons->button(QDialogButtonBox::Ok);
    const auto showPreview = [=](const Result<ConversionPreview>& outcome) {
        report->setPlainText(lossReportText(outcome));
        port->setText(outcome ? portNoteText(*outcome) : QString());
        convertButton->setText(outcome && !outcome->losses.empty() ? tr("&Convert Anyway") : tr("&Convert"));
        convertButton->setEnabled(outcome.has_value());
    };
    const auto updatePreview = [=, preview = std::move(preview)] {
        report->setPlainText(tr("Checking what would be lost…"));
        convertButton->setEnabled(false);
        QtFuture::makeReadyValueFuture(dialect())
            .then(QtFuture::Launch::Async,
                  [preview](const Dialect& target) { return std::pair(target, preview(target)); })
            .then(report, [=](const std::pair<Dialect, Result<ConversionPreview>>& answer) {
                if (answer.first == dialect())
                    showPreview(answer.second);
            });
    };
    QObject::connect(list, &QComboBox::currentIndexChanged, report, updatePreview);
    updatePreview();
    form.open(dialect, std::move(chosen));
}

} // namespace wadwright
