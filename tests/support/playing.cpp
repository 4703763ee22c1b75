#include "tests/support/playing.h"

#include "core/archive/iwad_search.h"
#include "core/archive/save_file.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QProcess>
#include <QRegularExpression>

namespace wadwright::test {
namespace {

QByteArray tic(int forward, int turn, int buttons) {
    return QByteArray(1, static_cast<char>(forward)) + '\0' + static_cast<char>(turn) + static_cast<char>(buttons);
}

} // namespace

Moves& Moves::forward(int tics) {
    m_tics += tic(25, 0, 0).repeated(tics);
    return *this;
}

Moves& Moves::turnLeft(int degrees) {
    m_tics += tic(0, qRound(degrees * 256.0 / 360), 0);
    return *this;
}

Moves& Moves::use() {
    // The button must be seen up before it counts as pressed.
    wait(1).m_tics += tic(0, 0, 2);
    return wait(1);
}

Moves& Moves::wait(int tics) {
    m_tics += tic(0, 0, 0).repeated(tics);
    return *this;
}

Moves& Moves::byRulesOf(Port port) {
    m_port = port;
    return *this;
}

Moves& Moves::amongMonsters(int skill) {
    m_skill = skill;
    m_hasMonsters = true;
    return *this;
}

QByteArray Moves::demo(const std::string& map) const {
    const auto bytes = [](std::initializer_list<int> values) {
        QByteArray all;
        for (const int value : values)
            all += static_cast<char>(value);
        return all;
    };
    const QByteArray level = bytes({m_skill - 1, isEpisodicName(map) ? map[1] - '0' : 1, std::stoi(map.substr(3))});
    // Respawn, fast, no monsters.
    const QByteArray switches = bytes({0, 0, m_hasMonsters ? 0 : 1});
    // An exit takes effect in the tics that follow.
    const QByteArray tics = m_tics + tic(0, 0, 0).repeated(10);
    // Version, level, deathmatch, switches, the player watched, and who is in the game.
    if (m_port < Port::Boom)
        return bytes({109}) + level + '\0' + switches + bytes({0, 1, 0, 0, 0}) + tics + '\x80';

    // The later ones have a version and a signature, the level, deathmatch and the player watched, the game's options,
    // and 32 players.
    const QByteArray players = '\1' + QByteArray(31, 0);
    const QByteArray seed = QByteArray::fromHex("000007c9");
    if (m_port < Port::Mbf21) {
        const QByteArray options =
            bytes({1, 1, 0, 1, 0, 1}) + switches + '\0' + seed + QByteArray::fromHex("01000000 0080 000101000100");
        return QByteArray::fromHex(m_port == Port::Boom ? "ca 1d426f6f6de6 00" : "cb 1d4d4246e600 00") + level +
               bytes({0, 0}) + options.leftJustified(64, '\0') + players + tics + '\x80';
    }
    // The options end with 23 switches of compatibility.
    QByteArray demo = QByteArray::fromHex("dd 1d4d4246e600") + level + bytes({0, 0, 1, 0, 1}) + switches + seed +
                      QByteArray::fromHex("0100 0080 000101000100 17") + QByteArray(23, 0) + players;
    // Turns have 16 bits here.
    for (qsizetype at = 0; at < tics.size(); at += 4)
        demo += tics.sliced(at, 4).insert(2, '\0');
    return demo + '\x80';
}

std::vector<Engine> testEngines() {
    return {must(engineAt("dsda-doom")), must(engineAt("chocolate-doom"))};
}

std::optional<Engine> udmfEngine() {
    const QString named = qEnvironmentVariable("WADWRIGHT_DSDA_DOOM");
    Engine engine = must(engineAt(named.isEmpty() ? "dsda-doom" : named));
    if (engine.isAtLeast(engine.type->versionReading(Game::Doom, {MapFormat::Udmf, "dsda"})))
        return engine;
    if (!named.isEmpty())
        throw std::runtime_error("WADWRIGHT_DSDA_DOOM does not name a dsda-doom that reads UDMF");
    return std::nullopt;
}

Engine mockEngine(const QString& path, const QByteArray& version, const QByteArray& commands) {
    const QString script =
        writeScratch(path, "#!/bin/sh\ncase $1 in -v|--version) echo " + version + "; exit;; esac\n" + commands + '\n');
    QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return must(engineAt(script));
}

Result<TestPlay> testPlayOf(const Map& map, const QStringList& files, const Engine& engine) {
    return prepareTestPlay(must(openProject({files})), map, {}, {.engine = engine});
}

DemoRun runDemo(const Engine& engine, const QStringList& arguments, const std::string& map, const Moves& moves) {
    const QTemporaryDir folder;
    saveFile(folder.filePath("moves.lmp"), moves.demo(map)).value();
    QProcessEnvironment environment;
    environment.insert("HOME", folder.path());
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("SDL_AUDIODRIVER", "dummy");
    const bool vanilla = engine.type->family == EngineFamily::Vanilla;
    QStringList flags = vanilla ? QStringList{"-nogui", "-statdump", "levelstat.txt"} : QStringList{"-levelstat"};
    // dsda-doom crashes if it is told both to warp in a demo and not to draw.
    if (vanilla || !arguments.contains("-warp"))
        flags << "-nodraw";

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(engine.program, arguments + QStringList{"-nosound", "-timedemo", "moves.lmp"} + flags);
    process.waitForFinished(120'000);
    const QByteArray log = process.readAll() + (process.state() == QProcess::Running          ? "(it hung)"
                                                : process.exitStatus() == QProcess::CrashExit ? "(it crashed)"
                                                                                              : "");
    QFile report(folder.filePath("levelstat.txt"));
    const auto timed = QRegularExpression(R"((\d+) gametics)").match(QString::fromLatin1(log));
    return {timed.hasMatch() && timed.captured(1).toInt() >= moves.ticCount(),
            report.open(QIODevice::ReadOnly) && report.readAll().contains(vanilla ? "Time:" : map.c_str()), log};
}

bool reachesExit(const Engine& engine, const QStringList& arguments, const std::string& map, const Moves& moves) {
    const DemoRun run = runDemo(engine, arguments, map, moves);
    if (!run.playedAll)
        throw std::runtime_error(engine.name.toStdString() +
                                 " did not play the demo: " + run.log.right(400).toStdString());
    return run.reachedExit;
}

int enginesReachingExit(const QString& wad, const std::string& map, const Moves& moves) {
    const QStringList arguments{"-iwad", freeIwad(isEpisodicName(map) ? "freedoom1" : "freedoom2"), "-file", wad};
    return static_cast<int>(std::ranges::count_if(
        testEngines(), [&](const Engine& engine) { return reachesExit(engine, arguments, map, moves); }));
}

} // namespace wadwright::test
