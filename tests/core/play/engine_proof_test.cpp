// Whatever the editor lets the user make, and `check` then passes, must load and run in the target engine.

#include "core/archive/container.h"
#include "core/archive/save_file.h"
#include "core/map/conversion.h"
#include "core/map/things.h"
#include "core/scene/project_rules.h"
#include "core/tables/load_tables.h"
#include "tests/core/play/random_values.h"
#include "tests/support/files.h"
#include "tests/support/monkey.h"
#include "tests/support/playing.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

/// Larger maps take longer and try nothing new.
constexpr std::size_t maxProofLines = 4000;

struct ProofEngines {
    Engine chocolate = testEngines().back();
    Engine dsda = testEngines().front();
    std::optional<Engine> udmf = udmfEngine();

    /// Where two versions of dsda-doom can play it, `prefersNewer` picks.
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

/// Freedoom's maps, and the corpus's for Doom.
class ProofSources {
public:
    ProofSources() {
        for (const char* iwad : {"freedoom1", "freedoom2"})
            add(m_freedoom, {freeIwad(iwad)});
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
        const QStringList iwads{QFileInfo(freeIwad("freedoom2")).path()};
        const auto project = must(openProject({.files = files, .iwadFolders = iwads}));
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

Moves wandering(std::mt19937& random) {
    Moves moves;
    moves.amongMonsters(1 + static_cast<int>(random() % 4));
    for (int leg = 0; leg < 5; ++leg)
        moves.forward(16).use().turnLeft(static_cast<int>(random() % 360) - 180);
    return moves;
}

std::string lastLines(const QByteArray& log) {
    QByteArrayList lines = log.split('\n');
    lines.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty() || line.contains("dsda_doom_data"); });
    return lines.last(std::min<qsizetype>(lines.size(), 3)).join(" / ").toStdString();
}

struct ProofOutcome {
    std::string notPlayed; ///< Why no engine was started, if none was.
    std::string failure;
    std::size_t steps = 0; ///< The edits that are in the saved map.
};

/// Converts a real map, edits it, saves it, checks the file as `check` does, and plays that file.
class ProofRound {
public:
    ProofRound(const ProofSources& sources, MapFormat format, bool isVanilla, unsigned seed)
        : m_seed(seed), m_random(4 * seed + (isVanilla ? 3 : static_cast<unsigned>(format))),
          m_source(sources.any(m_random)), m_pasteSource(must(readMap(sources.any(m_random).entry))) {
        m_dialect = {format, format != MapFormat::Udmf ? "" : chance(2) ? "dsda" : "zdoom"};
        constexpr std::array laterPorts{Port::LimitRemoving, Port::Boom, Port::Mbf, Port::Mbf21, Port::Dsda};
        m_port = isVanilla                   ? Port::Doom
                 : format == MapFormat::Doom ? laterPorts[m_random() % laterPorts.size()]
                                             : Port::Dsda;
        auto project = std::make_shared<Project>(*m_source.project);
        // The other dialects are guessed to be for GZDoom, which is not among the engines.
        if (!chance(3) || (format != MapFormat::Doom && m_dialect.space != "dsda"))
            project->choice.port = m_port;
        m_project = std::move(project);
    }

    ProofOutcome run(const ProofEngines& engines) {
        Map map = must(readMap(m_source.entry));
        if (chance(2)) {
            const std::array<Dialect, 5> dialects{{{MapFormat::Doom},
                                                   {MapFormat::Hexen},
                                                   {MapFormat::Udmf, "doom"},
                                                   {MapFormat::Udmf, "dsda"},
                                                   {MapFormat::Udmf, "zdoom"}}};
            Document document(converted(std::move(map), Port::ZDoom, dialects[m_random() % dialects.size()]));
            document.setTarget(std::make_shared<TargetEngine>(targetFor(m_source.project, document.map(), {})));
            Monkey monkey(document, static_cast<unsigned>(m_random()), 192);
            for (int step = 0; step < 4; ++step)
                std::ignore = monkey.edit();
            map = document.map();
        }
        Document document(converted(std::move(map), m_port, m_dialect));
        if (dialectOf(document.map()) != m_dialect)
            return {"the conversion was refused"};
        if (const std::string fault = faultAfterFixes(document); !fault.empty())
            return {fault};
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
        m_story.push_back("convert to " + describe(dialect));
        auto conversion = convertMap(map, TargetEngine({m_project, &m_project->tables}, port, dialect));
        return conversion ? std::move(conversion->map) : std::move(map);
    }

    /// Why the map is not one for this round's engine; empty if it is. It also sets the document's target.
    std::string faultOf(Document& document) const {
        const auto target = std::make_shared<TargetEngine>(targetFor(m_project, document.map(), {}));
        document.setTarget(target);
        if (target->port() > m_port || target->port() == Port::Id24)
            return formatted("it is for {}", titleOf(target->port()));
        const std::vector<Problem> errors = errorsIn(m_project, document.map(), {});
        return errors.empty() ? std::string() : errors.front().message;
    }

    std::string faultAfterFixes(Document& document) {
        if (faultOf(document).empty())
            return {};
        const std::vector<Problem> errors = errorsIn(m_project, document.map(), {});
        std::vector<const Problem*> all;
        all.reserve(errors.size());
        for (const Problem& error : errors)
            all.push_back(&error);
        m_story.push_back(formatted("{} fixes", fixProblems(document, all, {}).made));
        return faultOf(document);
    }

    /// Edits that bring an error are fixed or undone, so that each of the others reaches the engine.
    void edit(Document& document) {
        Monkey monkey(document, static_cast<unsigned>(m_random()), 192);
        RandomValues values(document, *m_project, m_pasteSource, m_random);
        for (int batch = 0; batch < 12; ++batch) {
            const std::size_t position = document.position();
            const std::size_t told = m_story.size();
            for (int step = 0; step < 3; ++step)
                m_story.push_back(!chance(5) ? values.edit() : monkey.edit() ? "geometry" : "refused: geometry");
            if ((chance(3) ? faultAfterFixes(document) : faultOf(document)).empty())
                continue;
            document.jumpTo(position);
            document.setTarget(std::make_shared<TargetEngine>(targetFor(m_project, document.map(), {})));
            m_story.resize(told);
        }
    }

    ProofOutcome saveAndPlay(const Map& map, const ProofEngines& engines) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("edited.wad");
        const Wad& iwad = *m_project->wads.front();
        const std::string name = iwad.find(m_source.entry.name) ? m_source.entry.name
                                 : iwad.find("MAP01")           ? "MAP01"
                                                                : "E1M1";
        if (const SaveResult saved = saveMapInto(map, MapHome(m_source.entry), path, name); !saved)
            return {saved.error().message};
        QStringList files{m_project->iwad};
        files << m_project->files << path;
        files.removeDuplicates();
        const auto project = must(openProject({.files = files, .choice = m_project->choice}));
        const MapEntry entry = must(project->findMap(name));
        const Map read = must(readMap(entry));
        if (const std::vector<Problem> errors = errorsIn(project, read, entry); !errors.empty())
            return {errors.front().message};
        if (!playerStartOf(read))
            return {"it is only for deathmatch"};
        const TargetEngine target = targetFor(project, read, entry);
        if (target.port() == Port::Id24 || target.port() == Port::ZDoom)
            return {formatted("the file is for {}", titleOf(target.port()))};

        const Engine& engine = engines.of(target, chance(2));
        const auto play = prepareTestPlay(project, read, MapHome(entry), {.engine = engine, .isUnedited = true});
        DemoRun demo{.log = play ? "Test Map had to rewrite the map" : play.error().message.c_str()};
        if (play && play->wad.isEmpty())
            demo = runDemo(engine, play->command.sliced(1), name, wandering(m_random).byRulesOf(target.port()));
        if (demo.playedAll)
            return {};
        const QString kept = QDir::temp().filePath(QString::fromStdString(
            formatted("wadwright-proof-{}-{}-{}.wad", formatWords[static_cast<std::size_t>(m_dialect.format)],
                      portWords[static_cast<std::size_t>(m_port)], m_seed)));
        saveFile(kept, entry.wad->contents()).value();
        std::erase_if(m_story, [](const std::string& step) { return step.starts_with("refused"); });
        std::string story;
        for (const std::string& step : m_story)
            story += step + "; ";
        return {.failure = formatted("{} of {} for {} ({}) fails in {}, and is kept as {}\n  Engine: {}\n  Edits: {}",
                                     name, m_source.entry.wad->label(), titleOf(target.port()),
                                     m_project->choice.port ? "chosen" : "guessed", engine.program.toStdString(),
                                     kept.toStdString(), lastLines(demo.log), story)};
    }

    unsigned m_seed;
    std::mt19937 m_random;
    const ProofSource& m_source;
    Map m_pasteSource;
    Dialect m_dialect;
    Port m_port = Port::Doom;
    std::shared_ptr<const Project> m_project;
    std::vector<std::string> m_story;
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

    void aBadMapIsSeenToFail() {
        QFETCH_GLOBAL(const MapFormat, format);
        QFETCH_GLOBAL(const bool, isVanilla);
        const TargetEngine target(std::make_shared<GameTables>(must(loadTables(Game::Doom))), Port::Dsda,
                                  {format, format == MapFormat::Udmf ? "dsda" : ""});
        const Map good = must(convertMap(playableMap().map, target)).map;
        Map withoutStart = good;
        withoutStart.things[{0}].type = 2035;
        const auto ports = isVanilla ? std::vector{Port::Doom}
                           : format == MapFormat::Doom
                               ? std::vector{Port::LimitRemoving, Port::Boom, Port::Mbf, Port::Mbf21}
                               : std::vector{Port::Dsda};
        for (const Port port : ports) {
            const auto play = [&](const Map& map, const Moves& moves) {
                OpenMap open(map);
                open.saveAs(scratchPath("known.wad"));
                return runDemo(proofEngines().of(target.with(port), false),
                               {"-iwad", freeIwad("freedoom2"), "-file", open.home.path(), "-warp", "1"}, "MAP01",
                               Moves(moves).byRulesOf(port).amongMonsters(4));
            };
            const DemoRun finished = play(good, Moves().forward(80).use());
            QVERIFY2(finished.playedAll && finished.reachedExit, finished.log.right(400).constData());
            QVERIFY(!play(withoutStart, Moves().wait(35)).playedAll);
            if (port == Port::Doom) {
                // This one loads, and ends the game only once the player has walked into the sector.
                Map withBoomSecret = good;
                withBoomSecret.sectors[{1}].special = 128;
                QVERIFY(play(withBoomSecret, Moves().wait(35)).playedAll);
                QVERIFY(!play(withBoomSecret, Moves().forward(80)).playedAll);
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
