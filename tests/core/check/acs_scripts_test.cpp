// These tests cover reading ACS, and the check for unknown scripts.

#include "core/map/udmf/udmf_writer.h"
#include "core/project/checks/project_rules.h"
#include "core/project/map_scripts.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

namespace wadwright::test {
namespace {

QByteArray acsChunk(const char* id, const QByteArray& contents) {
    return id + ints({contents.size()}) + contents;
}

/// Returns the chunks for a numbered script and a named one.
QByteArray acsChunks(qsizetype entryBytes, int number, const QByteArray& name, const QByteArray& library) {
    const QByteArray rest(entryBytes - 2, 0);
    return acsChunk("SPTR", shorts({number}) + rest + shorts({-1}) + rest) +
           acsChunk("SNAM", ints({1, 8}) + name + '\0') + acsChunk("LOAD", library + '\0');
}

/// Returns ACSe inside ACS0, as the compiler writes it by default.
QByteArray compiledAcs(int number, const QByteArray& name, const QByteArray& library = {}) {
    const QByteArray chunks = acsChunks(8, number, name, library);
    return padded("ACS", 4) + ints({chunks.size() + 16}) + chunks + ints({8}) + "ACSe" + ints({0, 0});
}

Bytes acsBytes(const QByteArray& data) {
    return {reinterpret_cast<const std::uint8_t*>(data.constData()), static_cast<std::size_t>(data.size())};
}

std::string listOf(const AcsModule& acs) {
    std::string text;
    for (const AcsScript& script : acs.scripts)
        text += (script.name.empty() ? std::to_string(script.number) : script.name) +
                (script.comment.empty() ? " " : "(" + script.comment + ") ");
    for (const std::string& library : acs.libraries)
        text += "+" + library;
    return text;
}

/// Checks a map in which things call the scripts 1 to 4, "own" and "Shared". Returns the indices of those reported.
QString unknownScriptsWith(const QByteArray& behavior, const QByteArray& source, QList<ZipItem> files = {}) {
    TwoRoomMap rooms(MapFormat::Udmf);
    const auto call = [&](int special, int script, int second, const std::string& name = {}) {
        Thing& thing = rooms.map.things[rooms.add(2014, {128, 128})];
        thing.special = special;
        thing.args = {script, second};
        if (!name.empty())
            thing.fields = {{"arg0str", name}};
    };
    call(80, 1, 0);
    call(226, 2, 0);
    call(84, 3, 9);
    call(81, 4, 0);
    call(80, 0, 0, "own");
    call(80, 0, 0, "Shared");
    call(80, 99, 7);
    WadBuilder wad;
    wad.add("MAP01").add("TEXTMAP", QByteArray::fromStdString(unwrap(writeUdmfMap(rooms.map, {}))));
    files.append({"maps/map01.wad", wad.add("BEHAVIOR", behavior).add("SCRIPTS", source).add("ENDMAP").bytes()});
    const auto project =
        unwrap(openProject({{testIwad().write("acs_iwad.wad"), writeScratch("acs.pk3", zipOf(files))}}));
    const Map map = unwrap(readMap(project->maps.front()));
    QString indices;
    for (const Problem& problem : checkMap(map, rulesFor(project, map, project->maps.front())))
        if (wordFor(problem.check) == "unknown-script")
            indices += QString::number(problem.element.index);
    return indices;
}

} // namespace

class AcsScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCompiledFormatListsItsScripts() {
        const auto list = [](const QByteArray& data) { return listOf(unwrap(parseCompiledAcs(acsBytes(data)))); };
        QCOMPARE(list(padded("ACS", 4) + ints({8, 2, 5, 0, 0, 1007, 0, 0, 0})), "5 7 ");
        QCOMPARE(list("ACSE" + ints({8}) + acsChunks(12, 1300, "Open", "lib")), "1300 Open +LIB");
        QCOMPARE(list("ACSe" + ints({8}) + acsChunks(12, 2, "Open", "")), "2 Open ");
        const QByteArray whole = compiledAcs(9, "Lift", "a_long_name");
        QCOMPARE(list(whole), "9 Lift +A_LONG_N");
        for (qsizetype size = 0; size < whole.size() - 8; ++size)
            QVERIFY(!parseCompiledAcs(acsBytes(whole.first(size))));
        VERIFY_ERROR(parseCompiledAcs(acsBytes("ACSE" + ints({8}) + acsChunk("SPTR", ints({-1, 0, 0})))), "the name");
    }

    void sourceCodeListsItsScriptsWithTheirComments() {
        const AcsModule acs = parseAcsSource(acsBytes("#include \"zcommon.acs\"\n"
                                                      "#import \"src/lib.acs\"\n"
                                                      "#libdefine DOOR 7\n"
                                                      "script 1 (void) // Raise the bridge\n"
                                                      "{ Print(s: \"} script 2\", c: '}'); }\n"
                                                      "/* script 3 (void) {} */\n"
                                                      "SCRIPT door OPEN { }\n"
                                                      "Script \"Lift\" (int tag) { }"));
        QCOMPARE(listOf(acs), "1(Raise the bridge) 7 Lift +LIB");
        QVERIFY(acs.isComplete);
        for (const char* text : {"#include \"more.acs\"", "script 1 + 1 OPEN {}", "script UNKNOWN OPEN {}"})
            QVERIFY(!parseAcsSource(acsBytes(text)).isComplete);
    }

    void onlyScriptsThatAreCertainlyMissingAreReported() {
        QCOMPARE(unknownScriptsWith("", ""), "123456");
        QCOMPARE(unknownScriptsWith(compiledAcs(1, "OWN"), "#include \"more.acs\" script 2 OPEN {}"), "346");
        QCOMPARE(unknownScriptsWith("damaged", ""), "");
        QCOMPARE(unknownScriptsWith(compiledAcs(1, "own", "absent"), ""), "");
        QCOMPARE(unknownScriptsWith("", "#include \"more.acs\""), "");
    }

    void librariesAreImportedOrLoaded() {
        const QByteArray inWad =
            WadBuilder().add("A_START").add("TWO", compiledAcs(3, "x", "one")).add("A_END").bytes();
        const QList<ZipItem> libraries{{"acs/one.o", compiledAcs(2, "shared", "two")},
                                       {"acs/one.txt", "notes"},
                                       {"acs/unused.o", compiledAcs(4, "y")},
                                       {"two.wad", inWad}};
        QCOMPARE(unknownScriptsWith(compiledAcs(1, "own", "one"), "", libraries), "4");
        QCOMPARE(unknownScriptsWith("", "", libraries + QList<ZipItem>{{"loadacs.txt", "// Ours\nONE"}}), "145");
        QCOMPARE(unknownScriptsWith("", "", {{"LOADACS", "new"}, {"source/new.acs", "script 4 (void) {}"}}), "12356");
    }
};

WADWRIGHT_TEST(AcsScriptsTest);

} // namespace wadwright::test

#include "acs_scripts_test.moc"
