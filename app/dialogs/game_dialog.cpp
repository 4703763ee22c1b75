#include "app/dialogs/game_dialog.h"

#include "app/dialogs/form_dialog.h"
#include "views/panels/translate.h"

#include <QComboBox>
#include <QFormLayout>

namespace wadwright {
namespace {

/// Creates a combo box whose first item means "guess from the files". The other items are the enumerators, in order.
template <class Enum>
QComboBox* makeBox(const QString& name, const QStringList& titles, std::optional<Enum> chosen,
                   std::optional<Enum> inUse) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItem(chosen || !inUse ? tr("Guess from the files")
                                  : tr("Guess from the files: %1").arg(QString::fromUtf8(titleOf(*inUse))));
    box->addItems(titles);
    box->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    return box;
}

template <class Enum>
std::optional<Enum> choiceIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Enum>(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace

void askForGameAndPort(QWidget& parent, const GameChoice& choice, Game game, std::optional<Port> port,
                       std::function<void(const GameChoice&)> chosen) {
    QComboBox* games =
        makeBox<Game>("game.game", {tr("Doom and Doom II"), tr("Heretic"), tr("Hexen")}, choice.game, game);
    QComboBox* ports = makeBox<Port>("game.port",
                                     {tr("Vanilla: the game's own program"), tr("Limit-removing"), tr("Boom"),
                                      tr("MBF"), tr("MBF21"), tr("ID24"), tr("DSDA-Doom"), tr("GZDoom")},
                                     choice.port, port);
    const Form form(parent, tr("Game and Port"), 420);
    form.rows->addRow(tr("&Game"), games);
    form.rows->addRow(tr("&Port"), ports);
    form.addNote(tr(
        "The game decides what the numbers of things and specials mean. The port decides what "
        "the panels offer, what Problems reports and which engine tests the map. Both are remembered for this file."));
    form.open([=] { return GameChoice{choiceIn<Game>(*games), choiceIn<Port>(*ports)}; }, std::move(chosen));
}

} // namespace wadwright
