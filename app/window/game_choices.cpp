#include "app/window/game_choices.h"

#include "app/window/form_dialog.h"
#include "app/window/ini_files.h"
#include "views/panels/translate.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSettings>
#include <QUrl>

namespace wadwright {
namespace {

constexpr int choicesVersion = 1;

QSettings choicesFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "wadwright", "games"};
}

/// An empty path stands for whatever opens when no file is named.
QString keyFor(const QString& path) {
    return "files/" +
           (path.isEmpty() ? "none" : QString::fromLatin1(QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath())));
}

template <class Enum, std::size_t Count>
QString wordFor(std::optional<Enum> choice, const std::array<std::string_view, Count>& words) {
    return QString::fromUtf8(choice ? words[static_cast<std::size_t>(*choice)] : "guess");
}

/// The first item leaves it to the guess, and the others are the enumerators.
template <class Enum>
QComboBox* makeBox(const QString& name, const QStringList& titles, std::optional<Enum> chosen,
                   std::optional<Enum> inForce) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItem(chosen || !inForce ? tr("Guess from the files")
                                    : tr("Guess from the files: %1").arg(QString::fromUtf8(titleOf(*inForce))));
    box->addItems(titles);
    box->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    return box;
}

template <class Enum>
std::optional<Enum> choiceIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Enum>(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace

OpenRequest withRememberedGame(OpenRequest request) {
    const QSettings file = choicesFile();
    if (!checkIniVersion(file, choicesVersion))
        return request;
    for (const QString& path : request.files.isEmpty() ? QStringList{QString()} : request.files)
        if (const QStringList words = file.value(keyFor(path)).toStringList(); words.size() == 2)
            request.choice = {enumeratorCalled<Game>(words[0].toStdString(), gameWords),
                              enumeratorCalled<Port>(words[1].toStdString(), portWords)};
    return request;
}

Result<> rememberGame(const Project& project, const std::optional<MapEntry>& stored, const GameChoice& choice) {
    QSettings file = choicesFile();
    if (auto known = checkIniVersion(file, choicesVersion); !known)
        return known;
    // The WAD may lie in an archive or a folder.
    const QString wad = stored ? QFileInfo(stored->wad->path()).absoluteFilePath() + '/' : QString();
    const auto home =
        std::ranges::find_if(project.files, [&](const QString& path) { return wad.startsWith(path + '/'); });
    const QString path = home != project.files.end() ? *home : project.files.value(project.files.size() - 1);
    file.setValue("version", choicesVersion);
    // A later file's choice would win over this one.
    for (const QString& later : std::ranges::subrange(home, project.files.end()))
        file.remove(keyFor(later));
    file.setValue(keyFor(path), QStringList{wordFor(choice.game, gameWords), wordFor(choice.port, portWords)});
    return commitIni(file);
}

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
    form.addRemark(tr(
        "The game decides what the numbers of things and specials mean. The port decides what "
        "the panels offer, what Problems reports and which engine tests the map. Both are remembered for this file."));
    form.open([=] { return GameChoice{choiceIn<Game>(*games), choiceIn<Port>(*ports)}; }, std::move(chosen));
}

} // namespace wadwright
