#include "core/play/engines.h"

#include "core/archive/paths.h"
#include "core/play/engine_process.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace wadwright {
namespace {

QVersionNumber askProgramForVersion(const Engine& engine) {
    constexpr int timeoutMilliseconds = 5000;
    static const QRegularExpression number(R"(\d+\.\d+\.\d+)");
    EngineProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.launch({engine.program, engine.type->versionOption});
    const bool succeeded = process.waitForFinished(timeoutMilliseconds) && process.exitCode() == 0;
    const QRegularExpressionMatch match = number.match(succeeded ? QString::fromUtf8(process.readAll()) : QString());
    return match.hasMatch() ? QVersionNumber::fromString(match.captured()) : engine.type->latestRelease;
}

const EngineType& typeOfProgram(const QFileInfo& file) {
    // If the program is a symbolic link, the name of its target is tried too.
    for (const QString& name : {file.fileName(), QFileInfo(file.canonicalFilePath()).fileName()})
        for (const EngineType& type : engineTypes())
            if (name.contains(type.namePattern, Qt::CaseInsensitive))
                return type;
    return unknownEngineType();
}

} // namespace

bool Engine::isAtLeast(const std::optional<QVersionNumber>& version) const {
    // No value means that no version has the feature. A null version means that every version has it.
    return version && (version->isNull() || askProgramForVersion(*this) >= *version);
}

QString Engine::flatpakId() const {
    const QFileInfo file(program);
    return file.path().endsWith("/flatpak/exports/bin") ? file.fileName() : QString();
}

QStringList engineFolders() {
    return qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) +
           QStringList{"/usr/local/games", "/usr/games",
                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/flatpak/exports/bin",
                       "/var/lib/flatpak/exports/bin"};
}

std::vector<Engine> findEngines(const QStringList& folders) {
    std::vector<Engine> engines;
    // QStandardPaths would search PATH if it were given an empty list.
    if (folders.isEmpty())
        return engines;
    for (const EngineType& type : engineTypes()) {
        for (const QString& program : type.programs) {
            if (const QString path = QStandardPaths::findExecutable(program, folders); !path.isEmpty()) {
                engines.push_back({type.name, path, &type});
                break;
            }
        }
    }
    return engines;
}

Result<Engine> engineAt(const QString& program) {
    const QFileInfo file(program);
    const bool isBareName = file.fileName() == program;
    const QString path =
        QStandardPaths::findExecutable(isBareName ? program : file.absoluteFilePath(), engineFolders());
    if (path.isEmpty())
        return fail("{}: there is no such program", labelOf(program));
    return Engine{file.fileName(), path, &typeOfProgram(QFileInfo(path))};
}

} // namespace wadwright
