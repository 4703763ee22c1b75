#include "app/window/map_tester.h"

#include <QDeadlineTimer>

namespace wadwright {
namespace {

constexpr qsizetype outputKept = 4096;
/// Nobody has played a map in less.
constexpr std::chrono::seconds shortestGame{1};

QString lastWords(const QByteArray& output) {
    constexpr qsizetype lines = 2;
    constexpr qsizetype letters = 400;
    QStringList said = QString::fromLocal8Bit(output).split('\n');
    said.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return said.last(std::min(lines, said.size())).join(" / ").simplified().right(letters);
}

} // namespace

MapTester::MapTester(const WindowParts& parts) : m_parts(parts), m_job(parts.status, "test") {}

Result<PlayRequest> MapTester::makeRequest(bool fromCamera) const {
    const Project& project = *m_parts.loader.project();
    const Preferences& preferences = m_parts.settings.preferences;
    if (project.iwad.isEmpty() || project.iwad == demoWad)
        return fail("an engine needs a game's IWAD, such as doom2.wad or freedoom2.wad, and none is open. Open one "
                    "together with the map's file.");
    PlayRequest request{
        .installed = findEngines(),
        .target = m_parts.live.document()->target(),
        .options = {preferences.skill, preferences.monsters, QProcess::splitCommand(preferences.engineArguments)},
        .builder = {preferences.nodeBuilder}};
    if (fromCamera) {
        const Camera& camera = m_parts.live.camera();
        request.start = PlayerStart{glm::dvec2(camera.position), camera.yaw};
        if (!m_parts.live.document()->index().sectorAt(request.start->position))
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
    if (m_job.isRunning() || !m_parts.settleEdits())
        return;
    const auto request = makeRequest(fromCamera);
    if (!request) {
        postFailure(tr("Cannot test the map: %1").arg(QString::fromStdString(request.error().message)));
        return;
    }
    m_job.start(
        tr("Preparing the test…"),
        [this, asked = *request, project = m_parts.loader.project(), map = m_parts.live.document()->map(),
         home = m_parts.loader.home()](const std::stop_token& stop) {
            PlayRequest stoppable = asked;
            stoppable.stop = stop;
            return [this, play = prepareTestPlay(project, map, home, stoppable)] {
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
    m_parts.notices.warnAbout("test", play.warnings);
    m_folder = play.folder;
    m_output.clear();
    m_engine = std::make_unique<EngineProcess>();
    m_engine->setProcessChannelMode(QProcess::MergedChannels);
    connect(m_engine.get(), &QProcess::readyRead, this,
            [this] { m_output = (m_output + m_engine->readAll()).right(outputKept); });
    connect(m_engine.get(), &QProcess::errorOccurred, this, [this, engine](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            postFailure(tr("Cannot start %1: %2").arg(engine, m_engine->errorString()));
    });
    connect(m_engine.get(), &QProcess::finished, this,
            [this, engine, played = QDeadlineTimer(shortestGame)](int status, QProcess::ExitStatus how) {
                const QString said = lastWords(m_output);
                const QString what = how == QProcess::CrashExit ? tr("%1 crashed.").arg(engine)
                                     : status != 0
                                         ? tr("%1 failed with status %2.").arg(engine, QString::number(status))
                                         : tr("%1 ended at once.").arg(engine);
                if (how == QProcess::CrashExit || status != 0 || !played.hasExpired())
                    postFailure(said.isEmpty() ? what : tr("%1 It said: %2").arg(what, said));
            });
    Q_EMIT m_parts.live.reported(tr("Testing as %1 in %2").arg(QString::fromStdString(play.mapName), engine));
    m_engine->launch(play.command);
}

void MapTester::endEngine() {
    if (!m_engine)
        return;
    // The process may have ended, and left behind the engine that it started.
    EngineProcess* ending = m_engine.release();
    ending->disconnect(this);
    ending->setParent(this);
    // Not every system can delete files that are open, so their folder waits too.
    connect(ending, &QObject::destroyed, [folder = m_folder] {});
    ending->endAndDeleteLater();
}

void MapTester::postFailure(const QString& message) {
    m_parts.notices.postAbout("test", NoticeBar::Severity::Error, {message});
}

} // namespace wadwright
