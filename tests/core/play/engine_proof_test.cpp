// Any map that the editor lets the user make, and that passes `check`, must load and run in the target engine.

#include "core/archive/container.h"
#include "core/archive/file_io.h"
#include "core/game_tables/load_tables.h"
#include "core/map/convert/conversion.h"
#include "core/map/things.h"
#include "core/project/checks/project_rules.h"
#include "tests/core/play/random_property_editor.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/random_editor.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

/// Larger maps take longer and test nothing new.
constexpr std::size_t maxProofLines = 4000;

struct ProofEngines {
    Engine chocolate = testEngines().back();
    Engine dsda = testEngines().front();
    std::optional<Engine> udmf = udmfEngine();

    /// Returns the engine for a target. If both versions of dsda-doom can play it, `prefersNewer` chooses between them.
    [[nodiscard]] const Engine& of(const TargetEngine& target, bool prefersNewer) const {
        if (target.dialect().format == MapFormat::Udmf)
            return udmf.value();
        return target.port() == Port::Doom ? chocolate : udmf && prefersNewer ? *udmf : dsda;
    }
};

const ProofEngines& proofEngines() {
    static const ProofEngines engines;
    return engines;
}

struct ProofSource {
    std::shared_ptr<const Project> project;
    MapEntry entry;
};

/// Lists the maps to test with: Freedoom's maps, and the Doom maps of the corpus.
class ProofSources {
public:
    ProofSources() {
        for (const char* iwad : {"freedoom1", "freedoom2"})
            add(m_freedoom, {freedoomIwad(iwad)});
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            return;
        QStringList paths;
        for (QDirIterator files(corpus + "/maps", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths << files.next();
        paths.sort();
        for (const QString& path : paths)
            add(m_corpus, {path});
    }

    [[nodiscard]] const ProofSource& any(std::mt19937& random) const {
        const auto& list = random() % 3 == 0 && !m_corpus.empty() ? m_corpus : m_freedoom;
        return list[random() % list.size()];
    }

private:
    static void add(std::vector<ProofSource>& list, const QStringList& files) {
        const QStringList iwads{QFileInfo(freedoomIwad("freedoom2")).path()};
        const auto project = unwrap(openProject({.files = files, .iwadFolders = iwads}));
        if (project->tables.game != Game::Doom)
            return;
        for (const MapEntry& entry : mapsIn(*project->containers.back()))
            if (const auto map = readMap(entry); map && map->linedefs.size() <= maxProofLines)
                list.push_back({project, entry});
    }

    std::vector<ProofSource> m_freedoom;
    std::vector<ProofSource> m_corpus;
};

std::vector<Problem> errorsIn(const std::shared_ptr<const Project>& project, const Map& map,
                              const std::optional<MapEntry>& stored) {
    std::vector<Problem> problems = checkMap(map, rulesFor(project, map, stored));
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

PlayerInput randomWalk(std::mt19937& random) {
    PlayerInput input;
    input.withMonsters(1 + static_cast<int>(random() % 4));
    for (int leg = 0; leg < 5; ++leg)
        input.forward(16).use().turnLeft(static_cast<int>(random() % 360) - 180);
    return input;
}

std::string lastLines(const QByteArray& log) {
    QByteArrayList lines = log.split('\n');
    lines.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty() || line.contains("dsda_doom_data"); });
    return lines.last(std::min<qsizetype>(lines.size(), 3)).join(" / ").toStdString();
}

struct ProofOutcome {
    std::string notPlayed; ///< If no engine was started, this gives the reason.
    std::string failure;
    std::size_t steps = 0; ///< This is the number of edits in the saved map.
};

/// Converts a real map, edits it, saves it, checks the file as `check` does, and plays that file.
class ProofRound {
public:
    ProofRound(const ProofSources& sources, MapFormat format, bool isVanilla, unsigned seed)
        : m_seed(seed), m_random(4 * seed + (isVanilla ? 3 : static_cast<unsigned>(format))),
          m_source(sources.any(m_random)), m_pasteSource(unwrap(readMap(sources.any(m_random).entry))) {
        m_dialect = {format, format != MapFormat::Udmf ? "" : chance(2) ? "dsda" : "zdoom"};
        constexpr std::array laterPorts{Port::LimitRemoving, Port::Boom, Port::Mbf, Port::Mbf21, Port::Dsda};
        m_port = isVanilla                   ? Port::Doom
                 : format == MapFormat::Doom ? laterPorts[m_random() % laterPorts.size()]
                                             : Port::Dsda;
        auto project = std::make_shared<Project>(*m_source.project);
        // The port guessed for the other dialects is GZDoom, which is not one of the test engines.
        if (!chance(3) || (format != MapFormat::Doom && m_dialect.udmfNamespace != "dsda"))
            project->choice.port = m_port;
        m_project = std::move(project);
    }

    ProofOutcome run(const ProofEngines& engines) {
        Map map = unwrap(readMap(m_source.entry));
        if (chance(2)) {
            const std::array<Dialect, 5> dialects{{{MapFormat::Doom},
                                                   {MapFormat::Hexen},
                                                   {MapFormat::Udmf, "doom"},
                                                   {MapFormat::Udmf, "dsda"},
                                                   {MapFormat::Udmf, "zdoom"}}};
            Document document(converted(std::move(map), Port::ZDoom, dialects[m_random() % dialects.size()]));
            document.setTarget(std::make_shared<TargetEngine>(targetFor(m_source.project, document.map(), {})));
            RandomEditor randomEditor(document, static_cast<unsigned>(m_random()), 192);
            for (int step = 0; step < 4; ++step)
                std::ignore = randomEditor.edit();
            map = document.map();
        }
        Document document(converted(std::move(map), m_port, m_dialect));
        if (dialectOf(document.map()) != m_dialect)
            return {"the conversion was refused"};
        if (const std::string reason = reasonUnplayableAfterFixes(document); !reason.empty())
            return {reason};
        edit(document);
        ProofOutcome outcome = saveAndPlay(document.map(), engines);
        outcome.steps = document.position();
        return outcome;
    }

private:
    bool chance(unsigned oneIn) { return m_random() % oneIn == 0; }

    Map converted(Map map, Port port, const Dialect& dialect) {
        if (dialectOf(map) == dialect)
            return map;
        m_editLog.push_back("convert to " + describe(dialect));
        auto conversion = convertMap(map, TargetEngine({m_project, &m_project->tables}, port, dialect));
        return conversion ? std::move(conversion->map) : std::move(map);
    }

    /// Sets the document's target. Returns the reason why this round's engine cannot play the map, or an empty string.
    std::string reasonUnplayable(Document& document) const {
        const auto target =
            std::make_shared<TargetEngine>(withResourcesOf(*m_project, targetFor(m_project, document.map(), {})));
        document.setTarget(target);
        if (target->port() > m_port || target->port() == Port::Id24)
            return formatted("it is for {}", titleOf(target->port()));
        const std::vector<Problem> errors = errorsIn(m_project, document.map(), {});
        return errors.empty() ? std::string() : errors.front().message;
    }

    std::string reasonUnplayableAfterFixes(Document& document) {
        if (reasonUnplayable(document).empty())
            return {};
        const std::vector<Problem> errors = errorsIn(m_project, document.map(), {});
        std::vector<const Problem*> all;
        all.reserve(errors.size());
        for (const Problem& error : errors)
            all.push_back(&error);
        m_editLog.push_back(formatted("{} fixes", fixProblems(document, all, {}).fixedCount));
        return reasonUnplayable(document);
    }

    /// Makes random edits. Edits that cause an error are fixed or undone, so that all the others reach the engine.
    void edit(Document& document) {
        RandomEditor randomEditor(document, static_cast<unsigned>(m_random()), 192);
        RandomPropertyEditor values(document, *m_project, m_pasteSource, m_random);
        for (int batch = 0; batch < 12; ++batch) {
            const std::size_t position = document.position();
            const std::size_t logSize = m_editLog.size();
            for (int step = 0; step < 3; ++step)
                m_editLog.push_back(!chance(5)            ? values.edit()
                                    : randomEditor.edit() ? "geometry"
                                                          : "refused: geometry");
            if ((chance(3) ? reasonUnplayableAfterFixes(document) : reasonUnplayable(document)).empty())
                continue;
            document.jumpTo(position);
            document.setTarget(
                std::make_shared<TargetEngine>(withResourcesOf(*m_project, targetFor(m_project, document.map(), {}))));
            m_editLog.resize(logSize);
        }
    }

    ProofOutcome saveAndPlay(const Map& map, const ProofEngines& engines) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("edited.wad");
        const Wad& iwad = *m_project->wads.front();
        const std::string name = iwad.find(m_source.entry.name) ? m_source.entry.name
                                 : iwad.find("MAP01")           ? "MAP01"
                                                                : "E1M1";
        if (const SaveResult saved = saveMapInto(map, MapLocation(m_source.entry), path, name); !saved)
            return {saved.error().message};
        QStringList files{m_project->iwad};
        files << m_project->files << path;
        files.removeDuplicates();
        const auto project = unwrap(openProject({.files = files, .choice = m_project->choice}));
        const MapEntry entry = unwrap(project->findMap(name));
        const Map read = unwrap(readMap(entry));
        if (const std::vector<Problem> errors = errorsIn(project, read, entry); !errors.empty())
            return {errors.front().message};
        if (!playerStartOf(read))
            return {"it is only for deathmatch"};
        const TargetEngine target = targetFor(project, read, entry);
        if (target.port() == Port::Id24 || target.port() == Port::ZDoom)
            return {formatted("the file is for {}", titleOf(target.port()))};

        const Engine& engine = engines.of(target, chance(2));
        const auto play = prepareTestPlay(project, read, MapLocation(entry), {.engine = engine, .isUnedited = true});
        DemoRun demo{.log = play ? "Test Map had to rewrite the map" : play.error().message.c_str()};
        if (play && play->wad.isEmpty())
            demo = runDemo(engine, play->command.sliced(1), name, randomWalk(m_random).withComplevelOf(target.port()));
        if (demo.playedAll)
            return {};
        const QString kept = QDir::temp().filePath(QString::fromStdString(
            formatted("wadwright-proof-{}-{}-{}.wad", formatKeywords[static_cast<std::size_t>(m_dialect.format)],
                      portKeywords[static_cast<std::size_t>(m_port)], m_seed)));
        saveFile(kept, entry.wad->contents()).value();
        std::erase_if(m_editLog, [](const std::string& step) { return step.starts_with("refused"); });
        std::string editLog;
        for (const std::string& step : m_editLog)
            editLog += step + "; ";
        return {.failure = formatted("{} of {} for {} ({}) fails in {}, and is kept as {}\n  Engine: {}\n  Edits: {}",
                                     name, m_source.entry.wad->label(), titleOf(target.port()),
                                     m_project->choice.port ? "chosen" : "guessed", engine.program.toStdString(),
                                     kept.toStdString(), lastLines(demo.log), editLog)};
    }

    unsigned m_seed;
    std::mt19937 m_random;
    const ProofSource& m_source;
    Map m_pasteSource;
    Dialect m_dialect;
    Port m_port = Port::Doom;
    std::shared_ptr<const Project> m_project;
    std::vector<std::string> m_editLog;
};

} // namespace

class EngineProofTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<MapFormat>("format");
        QTest::addColumn<bool>("isVanilla");
        QTest::addRow("vanilla") << MapFormat::Doom << true;
        QTest::addRow("boom") << MapFormat::Doom << false;
        QTest::addRow("hexen") << MapFormat::Hexen << false;
        QTest::addRow("udmf") << MapFormat::Udmf << false;
    }

    void init() {
        QFETCH_GLOBAL(const MapFormat, format);
        if (format == MapFormat::Udmf && !proofEngines().udmf)
            QSKIP("The installed dsda-doom does not read UDMF, and WADWRIGHT_DSDA_DOOM is not set");
    }

    void theTestDetectsAMapThatFails() {
        QFETCH_GLOBAL(const MapFormat, format);
        QFETCH_GLOBAL(const bool, isVanilla);
        const TargetEngine target(std::make_shared<GameTables>(unwrap(loadTables(Game::Doom))), Port::Dsda,
                                  {format, format == MapFormat::Udmf ? "dsda" : ""});
        const Map good = unwrap(convertMap(playableMap().map, target)).map;
        Map withoutStart = good;
        withoutStart.things[{0}].type = 2035;
        const auto ports = isVanilla ? std::vector{Port::Doom}
                           : format == MapFormat::Doom
                               ? std::vector{Port::LimitRemoving, Port::Boom, Port::Mbf, Port::Mbf21}
                               : std::vector{Port::Dsda};
        for (const Port port : ports) {
            const auto play = [&](const Map& map, const PlayerInput& input) {
                OpenMap open(map);
                open.saveAs(scratchPath("known.wad"));
                return runDemo(proofEngines().of(target.with(port), false),
                               {"-iwad", freedoomIwad("freedoom2"), "-file", open.location.path(), "-warp", "1"},
                               "MAP01", PlayerInput(input).withComplevelOf(port).withMonsters(4));
            };
            const DemoRun finished = play(good, PlayerInput().forward(80).use());
            QVERIFY2(finished.playedAll && finished.reachedExit, finished.log.right(400).constData());
            QVERIFY(!play(withoutStart, PlayerInput().wait(35)).playedAll);
            if (port == Port::Doom) {
                // This map loads, and the game aborts only when the player walks into the sector.
                Map withBoomSecret = good;
                withBoomSecret.sectors[{1}].special = 128;
                QVERIFY(play(withBoomSecret, PlayerInput().wait(35)).playedAll);
                QVERIFY(!play(withBoomSecret, PlayerInput().forward(80)).playedAll);
            }
        }
    }

    void whatCheckPassesRunsInTheEngine() {
        QFETCH_GLOBAL(const MapFormat, format);
        QFETCH_GLOBAL(const bool, isVanilla);
        static const ProofSources sources;
        const auto first = static_cast<unsigned>(qEnvironmentVariableIntValue("WADWRIGHT_PROOF_SEED"));
        const auto rounds = static_cast<unsigned>(qEnvironmentVariable("WADWRIGHT_PROOF_ROUNDS", "5").toInt());
        unsigned played = 0;
        unsigned failed = 0;
        std::size_t steps = 0;
        for (unsigned seed = first; seed < first + rounds; ++seed) {
            const ProofOutcome outcome = ProofRound(sources, format, isVanilla, seed).run(proofEngines());
            if (!outcome.notPlayed.empty()) {
                qInfo("Seed %u was not played: %s", seed, outcome.notPlayed.c_str());
                continue;
            }
            ++played;
            steps += outcome.steps;
            if (!outcome.failure.empty()) {
                ++failed;
                qWarning("Seed %u: %s", seed, outcome.failure.c_str());
            }
        }
        qInfo("%u of %u rounds reached an engine, with %zu edits; %u failed there", played, rounds, steps, failed);
        QCOMPARE(failed, 0U);
        QCOMPARE_GE(played, rounds / 2);
        QCOMPARE_GE(steps, std::size_t{8} * played);
    }
};

WADWRIGHT_TEST(EngineProofTest);

} // namespace wadwright::test

#include "engine_proof_test.moc"
