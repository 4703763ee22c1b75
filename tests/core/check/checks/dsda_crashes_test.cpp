#include "core/map/convert/conversion.h"
#include "core/map/things.h"
#include "core/project/checks/project_rules.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {

class DsdaCrashesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dsdaDoomErrorsAreReportedOnlyForDsdaDoom() {
        const auto project = unwrap(openProject({{freedoomIwad("freedoom2")}}));
        const TargetEngine dsda({project, &project->tables}, Port::Dsda, {MapFormat::Udmf, "dsda"});
        const auto errors = [&](const Map& map, Port port) {
            std::string words;
            for (const Problem& problem : checkMap(map, rulesFor(*project, dsda.with(port).with(dialectOf(map)), {})))
                if (problem.severity == Severity::Error)
                    words += formatted("{} {};", wordFor(problem.check), wordFor(problem.element.kind));
            return words;
        };
        Map map = unwrap(convertMap(playableMap().map, dsda)).map;
        map.sectors[{0}].fields.push_back({"skyceiling", std::string("sky2")});
        map.linedefs[{0}].special = 136;
        map.linedefs[{0}].args = {0, 154};
        QCOMPARE(errors(map, Port::Dsda), "");

        Map hubStart = map;
        hubStart.things[{0}].args[0] = 3;
        QCOMPARE(errors(hubStart, Port::Dsda), "no-player-start thing;");
        Map sky = map;
        sky.sectors[{1}].fields.push_back({"skyfloor", std::string("NOSUCH")});
        QCOMPARE(errors(sky, Port::Dsda), "unknown-texture sector;");
        Map spawn = map;
        for (const int number : {0, 155}) {
            spawn.linedefs[{0}].args[1] = number;
            QCOMPARE(errors(spawn, Port::Dsda), "engine-limit linedef;");
        }
        Map bible = map;
        bible.things.add(thingOfType(2017, {128, 64}));
        QCOMPARE(errors(bible, Port::Dsda), "engine-limit thing;");
        for (const Map& validInGzdoom : {hubStart, sky, spawn, bible})
            QCOMPARE(errors(validInGzdoom, Port::ZDoom), "");

        Map scroller = playableMap().map;
        scroller.linedefs[{0}].special = 1024;
        for (const Port port : {Port::Boom, Port::Mbf, Port::Mbf21})
            QCOMPARE(errors(scroller, port), "no-target linedef;");
        QCOMPARE(errors(scroller, Port::LimitRemoving), "");
    }

    void dsdaDoomNeedsASpaceBeforeAUdmfComment() {
        const auto project = unwrap(openProject({{freedoomIwad("freedoom2")}}));
        const auto isReported = [&](const QByteArray& vertex, Port port) {
            const QByteArray text = "namespace = \"dsda\"; " + vertex + "\n{ x = 0; y = 0; }";
            const MapEntry entry =
                mapEntryIn(WadBuilder().add("MAP01").add("TEXTMAP", text).add("ENDMAP").write("comment.wad"));
            const TargetEngine target({project, &project->tables}, port, {MapFormat::Udmf, "dsda"});
            return std::ranges::contains(rulesFor(*project, target, entry).fileProblems, Check::BadLumps,
                                         &Problem::check);
        };
        QVERIFY(isReported("vertex//#0", Port::Dsda));
        QVERIFY(!isReported("vertex//#0", Port::ZDoom));
        QVERIFY(!isReported("comment = \"a/b\"; /* c/d */ vertex // e/f", Port::Dsda));
    }
};

WADWRIGHT_TEST(DsdaCrashesTest);

} // namespace wadwright::test

#include "dsda_crashes_test.moc"
