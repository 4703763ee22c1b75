#include "core/edit/document/document.h"
#include "core/project/checks/project_rules.h"
#include "core/project/default_textures.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

using Counts = std::map<Check, int>;

Counts countsOf(const std::vector<Problem>& problems) {
    Counts counts;
    for (const Problem& problem : problems)
        ++counts[problem.check];
    return counts;
}

/// Applies the fixes of one check after another. Returns a message if a check's fixes did not reduce its problems or
/// added errors, and an empty string otherwise.
std::string fixEverything(const std::shared_ptr<const Project>& project, const MapEntry& entry) {
    Document document(unwrap(readMap(entry)));
    const CheckRules rules = rulesFor(project, document.map(), entry);
    std::vector<Problem> problems = checkMap(document.map(), rules);
    const auto errors = [&] { return std::ranges::count(problems, Severity::Error, &Problem::severity); };
    for (const auto& [check, count] : countsOf(problems)) {
        std::vector<const Problem*> kind;
        for (const Problem& problem : problems)
            if (problem.check == check && problem.fix)
                kind.push_back(&problem);
        const auto errorsBefore = errors();
        const int before = countsOf(problems)[check];
        const FixOutcome outcome = fixProblems(document, kind, editDefaultsFor(*project, entry.name));
        if (outcome.fixedCount == 0)
            continue;
        problems = checkMap(document.map(), rules);
        if (errors() > errorsBefore || countsOf(problems)[check] >= before)
            return formatted("{}: fixing {} left {} of {}, and {} errors for {}", entry.name, wordFor(check),
                             countsOf(problems)[check], before, errors(), errorsBefore);
    }
    return {};
}

} // namespace

class ReleasedMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freedoomAndTheDemoHaveNoErrors_data() {
        QTest::addColumn<QString>("iwad");
        for (const char* iwad : {"freedoom1", "freedoom2", "freedm"})
            QTest::newRow(iwad) << freedoomIwad(iwad);
        QTest::newRow("demo") << QString(demoWad);
    }

    void freedoomAndTheDemoHaveNoErrors() {
        QFETCH(const QString, iwad);
        const auto project = unwrap(openProject({.files = {iwad}}));
        for (const MapEntry& entry : project->maps) {
            const Map map = unwrap(readMap(entry));
            for (const Problem& problem : checkMap(map, rulesFor(project, map, entry)))
                QVERIFY2(problem.severity != Severity::Error, (entry.name + ": " + problem.message).c_str());
            QCOMPARE(fixEverything(project, entry), "");
        }
    }

    void freedoomsMappingTricksAreNotReported() {
        // These maps have columns of light, monsters that pop out of the floor, and closets that share a sector with
        // the level.
        for (const auto& [iwad, name] :
             {std::pair("freedm", "MAP26"), {"freedoom2", "MAP14"}, {"freedoom2", "MAP19"}}) {
            const auto project = unwrap(openProject({.files = {freedoomIwad(iwad)}}));
            const MapEntry entry = unwrap(project->findMap(name));
            const Map map = unwrap(readMap(entry));
            QCOMPARE(checkMap(map, rulesFor(project, map, entry)).size(), 0U);
        }
    }

    void fixesReduceTheProblemsOfCorpusMaps_data() {
        if (!qEnvironmentVariableIsSet("WADWRIGHT_CORPUS"))
            QSKIP("WADWRIGHT_CORPUS is not set");
        QTest::addColumn<QString>("file");
        for (QDirIterator files(qEnvironmentVariable("WADWRIGHT_CORPUS") + "/maps", QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void fixesReduceTheProblemsOfCorpusMaps() {
        QFETCH(const QString, file);
        const auto project = unwrap(openProject({.files = {freedoomIwad("freedoom2"), file}}));
        QCOMPARE(fixEverything(project, project->maps.front()), "");
    }
};

WADWRIGHT_TEST(ReleasedMapsTest);

} // namespace wadwright::test

#include "released_maps_test.moc"
