#include "tests/support/demo_runner.h"

#include "core/archive/file_io.h"
#include "core/archive/iwad_search.h"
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

PlayerInput& PlayerInput::forward(int tics) {
    m_tics += tic(25, 0, 0).repeated(tics);
    return *this;
}

PlayerInput& PlayerInput::turnLeft(int degrees) {
    m_tics += tic(0, qRound(degrees * 256.0 / 360), 0);
    return *this;
}

PlayerInput& PlayerInput::use() {
    // The engine must see the button released before it counts a press.
    wait(1).m_tics += tic(0, 0, 2);
    return wait(1);
}

PlayerInput& PlayerInput::wait(int tics) {
    m_tics += tic(0, 0, 0).repeated(tics);
    return *this;
}

PlayerInput& PlayerInput::withComplevelOf(Port port) {
    m_port = port;
    return *this;
}

PlayerInput& PlayerInput::withMonsters(int skill) {
    m_skill = skill;
    m_hasMonsters = true;
    return *this;
}

QByteArray PlayerInput::demo(const std::string& map) const {
    const auto bytes = [](std::initializer_list<int> values) {
        QByteArray all;
        for (const int value : values)
            all += static_cast<char>(value);
        return all;
    };
    const QByteArray level = bytes({m_skill - 1, isEpisodicName(map) ? map[1] - '0' : 1, std::stoi(map.substr(3))});
    // These are the options -respawn, -fast and -nomonsters.
    const QByteArray gameOptions = bytes({0, 0, m_hasMonsters ? 0 : 1});
    // Idle tics are appended because an exit takes effect in the tics that follow it.
    const QByteArray tics = m_tics + tic(0, 0, 0).repeated(10);
    // The vanilla header holds the version, the level, deathmatch, the options, the console player, and the players
    // present.
    if (m_port < Port::Boom)
        return bytes({109}) + level + '\0' + gameOptions + bytes({0, 1, 0, 0, 0}) + tics + '\x80';

    // Later headers hold a version and a signature, the level, deathmatch, the console player, the game's options, and
    // 32 player slots.
    const QByteArray players = '\1' + QByteArray(31, 0);
    const QByteArray seed = QByteArray::fromHex("000007c9");
    if (m_port < Port::Mbf21) {
        const QByteArray options =
            bytes({1, 1, 0, 1, 0, 1}) + gameOptions + '\0' + seed + QByteArray::fromHex("01000000 0080 000101000100");
        return QByteArray::fromHex(m_port == Port::Boom ? "ca 1d426f6f6de6 00" : "cb 1d4d4246e600 00") + level +
               bytes({0, 0}) + options.leftJustified(64, '\0') + players + tics + '\x80';
    }
    // MBF21's options end with 23 compatibility flags.
    QByteArray demo = QByteArray::fromHex("dd 1d4d4246e600") + level + bytes({0, 0, 1, 0, 1}) + gameOptions + seed +
                      QByteArray::fromHex("0100 0080 000101000100 17") + QByteArray(23, 0) + players;
    // MBF21 demos store turns in 16 bits.
    for (qsizetype at = 0; at < tics.size(); at += 4)
        demo += tics.sliced(at, 4).insert(2, '\0');
    return demo + '\x80';
}

std::vector<Engine> testEngines() {
    return {unwrap(engineAt("dsda-doom")), unwrap(engineAt("chocolate-doom"))};
}

std::optional<Engine> udmfEngine() {
    const QString named = qEnvironmentVariable("WADWRIGHT_DSDA_DOOM");
    Engine engine = unwrap(engineAt(named.isEmpty() ? "dsda-doom" : named));
    if (engine.isAtLeast(engine.type->minVersionForFormat(Game::Doom, {MapFormat::Udmf, "dsda"})))
        return engine;
    if (!named.isEmpty())
        throw std::runtime_error("WADWRIGHT_DSDA_DOOM does not name a dsda-doom that reads UDMF");
    return std::nullopt;
}

Engine mockEngine(const QString& path, const QByteArray& version, const QByteArray& commands) {
    const QString script =
        writeScratch(path, "#!/bin/sh\ncase $1 in -v|--version) echo " + version + "; exit;; esac\n" + commands + '\n');
    QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return unwrap(engineAt(script));
}

Result<TestPlay> testPlayOf(const Map& map, const QStringList& files, const Engine& engine) {
    return prepareTestPlay(unwrap(openProject({files})), map, {}, {.engine = engine});
}

DemoRun runDemo(const Engine& engine, const QStringList& arguments, const std::string& map, const PlayerInput& input) {
    const QTemporaryDir folder;
    saveFile(folder.filePath("moves.lmp"), input.demo(map)).value();
    QProcessEnvironment environment;
    environment.insert("HOME", folder.path());
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("SDL_AUDIODRIVER", "dummy");
    const bool vanilla = engine.type->family == EngineFamily::Vanilla;
    QStringList flags = vanilla ? QStringList{"-nogui", "-statdump", "levelstat.txt"} : QStringList{"-levelstat"};
    // dsda-doom crashes if a demo is played with both -warp and -nodraw.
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
    return {timed.hasMatch() && timed.captured(1).toInt() >= input.ticCount(),
            report.open(QIODevice::ReadOnly) && report.readAll().contains(vanilla ? "Time:" : map.c_str()), log};
}

bool reachesExit(const Engine& engine, const QStringList& arguments, const std::string& map, const PlayerInput& input) {
    const DemoRun run = runDemo(engine, arguments, map, input);
    if (!run.playedAll)
        throw std::runtime_error(engine.name.toStdString() +
                                 " did not play the demo: " + run.log.right(400).toStdString());
    return run.reachedExit;
}

int enginesReachingExit(const QString& wad, const std::string& map, const PlayerInput& input) {
    const QStringList arguments{"-iwad", freedoomIwad(isEpisodicName(map) ? "freedoom1" : "freedoom2"), "-file", wad};
    return static_cast<int>(std::ranges::count_if(
        testEngines(), [&](const Engine& engine) { return reachesExit(engine, arguments, map, input); }));
}

} // namespace wadwright::test
