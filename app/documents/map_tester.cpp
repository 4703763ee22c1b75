#include "app/documents/map_tester.h"

#include <QDeadlineTimer>

namespace wadwright {
namespace {

constexpr qsizetype maxOutputBytes = 4096;
/// An engine that exits sooner than this is reported as having failed.
constexpr std::chrono::seconds minPlayTime{1};

QString lastOutputLines(const QByteArray& output) {
    constexpr qsizetype maxLines = 2;
    constexpr qsizetype maxCharacters = 400;
    QStringList outputLines = QString::fromLocal8Bit(output).split('\n');
    outputLines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return outputLines.last(std::min(maxLines, outputLines.size())).join(" / ").simplified().right(maxCharacters);
}

} // namespace

MapTester::MapTester(const WindowContext& context) : m_context(context), m_prepareTask(context.status, "test") {}

Result<PlayRequest> MapTester::makeRequest(bool fromCamera) const {
    const Project& project = *m_context.session.project();
    const Preferences& preferences = m_context.settings.preferences;
    if (project.iwad.isEmpty() || project.iwad == demoWad)
        return fail("an engine needs a game's IWAD, such as doom2.wad or freedoom2.wad, and none is open. Open one "
                    "together with the map's file.");
    PlayRequest request{
        .installed = findEngines(),
        .target = m_context.session.document()->target(),
        .options = {preferences.skill, preferences.monsters, QProcess::splitCommand(preferences.engineArguments)},
        .builder = {preferences.nodeBuilder}};
    if (fromCamera) {
        const Camera& camera = m_context.session.view().camera();
        request.start = PlayerStart{glm::dvec2(camera.position), camera.yaw};
        if (!m_context.session.document()->index().sectorAt(request.start->position))
            return fail("the 3D camera is outside the map. Fly into a room first.");
    }
    if (!preferences.engine.isEmpty()) {
        const auto engine = engineAt(preferences.engine);
        if (!engine)
            return fail("{}. Choose the engine in File > Preferences.", engine.error().message);
        request.engine = *engine;
    }
    return request;
}

void MapTester::test(bool fromCamera) {
    if (m_prepareTask.isRunning() || !m_context.commitPendingEdits())
        return;
    const auto request = makeRequest(fromCamera);
    if (!request) {
        postFailure(tr("Cannot test the map: %1").arg(QString::fromStdString(request.error().message)));
        return;
    }
    m_prepareTask.start(
        tr("Preparing the test…"),
        [this, playRequest = *request, project = m_context.session.project(), map = m_context.session.document()->map(),
         location = m_context.session.location()](const std::stop_token& stop) {
            PlayRequest stoppable = playRequest;
            stoppable.stop = stop;
            return [this, play = prepareTestPlay(project, map, location, stoppable)] {
                play ? launch(*play) : postFailure(QString::fromStdString(play.error().message));
            };
        },
        [this](const Error& error) {
            postFailure(tr("Cannot prepare the test: %1").arg(QString::fromStdString(error.message)));
        });
}

void MapTester::launch(const TestPlay& play) {
    endEngine();
    const QString engine = play.engine.name;
    m_context.notices.warnAbout("test", play.warnings);
    m_folder = play.folder;
    m_output.clear();
    m_engineProcess = std::make_unique<EngineProcess>();
    m_engineProcess->setProcessChannelMode(QProcess::MergedChannels);
    connect(m_engineProcess.get(), &QProcess::readyRead, this,
            [this] { m_output = (m_output + m_engineProcess->readAll()).right(maxOutputBytes); });
    connect(m_engineProcess.get(), &QProcess::errorOccurred, this, [this, engine](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            postFailure(tr("Cannot start %1: %2").arg(engine, m_engineProcess->errorString()));
    });
    connect(m_engineProcess.get(), &QProcess::finished, this,
            [this, engine, earlyExitTimer = QDeadlineTimer(minPlayTime)](int status, QProcess::ExitStatus exitStatus) {
                const QString outputLines = lastOutputLines(m_output);
                const QString failureText = exitStatus == QProcess::CrashExit ? tr("%1 crashed.").arg(engine)
                                            : status != 0
                                                ? tr("%1 failed with status %2.").arg(engine, QString::number(status))
                                                : tr("%1 exited immediately.").arg(engine);
                if (exitStatus == QProcess::CrashExit || status != 0 || !earlyExitTimer.hasExpired())
                    postFailure(outputLines.isEmpty() ? failureText
                                                      : tr("%1 Its output: %2").arg(failureText, outputLines));
            });
    m_context.session.report(tr("Testing as %1 in %2").arg(QString::fromStdString(play.mapName), engine));
    m_engineProcess->launch(play.command);
}

void MapTester::endEngine() {
    if (!m_engineProcess)
        return;
    // Even if the process has exited, it may be a launcher whose engine is still running.
    EngineProcess* oldEngine = m_engineProcess.release();
    oldEngine->disconnect(this);
    oldEngine->setParent(this);
    // Some systems cannot delete open files, so the temporary folder is kept until the process has ended.
    connect(oldEngine, &QObject::destroyed, [folder = m_folder] {});
    oldEngine->endAndDeleteLater();
}

void MapTester::postFailure(const QString& message) {
    m_context.notices.postAbout("test", NoticeBar::Severity::Error, {message});
}

} // namespace wadwright
