#include "core/session/game_choices.h"

#include "core/session/ini_files.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace wadwright {
namespace {

constexpr int choicesVersion = 1;

QSettings choicesFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "wadwright", "games"};
}

/// An empty path stands for whatever is opened when no file is named.
QString keyFor(const QString& path) {
    return "files/" +
           (path.isEmpty() ? "none" : QString::fromLatin1(QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath())));
}

template <class Enum, std::size_t Count>
QString wordFor(std::optional<Enum> choice, const std::array<std::string_view, Count>& words) {
    return QString::fromUtf8(choice ? words[static_cast<std::size_t>(*choice)] : "guess");
}

} // namespace

OpenRequest withRememberedGame(OpenRequest request) {
    const QSettings file = choicesFile();
    if (!checkIniVersion(file, choicesVersion))
        return request;
    for (const QString& path : request.files.isEmpty() ? QStringList{QString()} : request.files)
        if (const QStringList words = file.value(keyFor(path)).toStringList(); words.size() == 2)
            request.choice = {parseEnum<Game>(words[0].toStdString(), gameKeywords),
                              parseEnum<Port>(words[1].toStdString(), portKeywords)};
    return request;
}

Result<> rememberGame(const Project& project, const std::optional<MapEntry>& stored, const GameChoice& choice) {
    QSettings file(choicesFile().fileName(), QSettings::IniFormat);
    if (auto known = checkIniVersion(file, choicesVersion); !known)
        return known;
    // The WAD may be inside an archive or a folder.
    const QString wad = stored ? QFileInfo(stored->wad->path()).absoluteFilePath() + '/' : QString();
    const auto containingFile =
        std::ranges::find_if(project.files, [&](const QString& path) { return wad.startsWith(path + '/'); });
    const QString path =
        containingFile != project.files.end() ? *containingFile : project.files.value(project.files.size() - 1);
    file.setValue("version", choicesVersion);
    // The choice of a later file would override this one, so it is removed.
    for (const QString& later : std::ranges::subrange(containingFile, project.files.end()))
        file.remove(keyFor(later));
    file.setValue(keyFor(path), QStringList{wordFor(choice.game, gameKeywords), wordFor(choice.port, portKeywords)});
    return commitIni(file);
}

} // namespace wadwright
