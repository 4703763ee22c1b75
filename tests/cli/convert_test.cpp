#include "core/map/dialect.h"
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"

#include <QFile>

namespace wadwright::test {
namespace {

/// Gives the first linedef and the first sector of `playableMap` these specials, and converts it to "converted.wad".
Run convertWith(int lineSpecial, int sectorSpecial, const QString& flags, WadBuilder wad = {}) {
    Map map = playableMap().map;
    map.linedefs[{0}].special = lineSpecial;
    map.linedefs[{0}].tag = 3;
    map.sectors[{0}].special = sectorSpecial;
    QFile::remove(scratchPath("converted.wad"));
    return run(QStringList{"convert", wad.addMap(map).write("source.wad"), "-o", "converted.wad"} + flags.split(' '));
}

Map convertedMap() {
    return OpenMap(scratchPath("converted.wad")).map;
}

} // namespace

class ConvertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDefaultNamespaceIsLosslessAndSuitsThePort() {
        for (const auto& [sector, flags, space] : {std::tuple(0, "--format udmf", "doom"),
                                                   {17, "--format udmf", "zdoom"},
                                                   {0, "--format udmf --port dsda", "dsda"},
                                                   {0, "--format udmf --game heretic", "heretic"}}) {
            const Run made = convertWith(0, sector, flags);
            QVERIFY2(made.status == 0 && made.err.isEmpty(), made.err);
            QCOMPARE(namespaceOf(convertedMap()), space);
        }
        const Run refused = convertWith(0, 17, "--namespace doom");
        QVERIFY2(refused.status == 2 && refused.err.contains("sector special 17 is removed"), refused.err);
    }

    void anUnsupportedFormatIsRefusedAndAnUnsupportedNamespaceWarns() {
        const Run refused = convertWith(0, 0, "--format hexen --port boom --force");
        QVERIFY2(refused.status == 2 && refused.err.contains("the port is Boom, which does not read"), refused.err);
        QVERIFY(!QFile::exists(scratchPath("converted.wad")));
        const Run warned = convertWith(0, 0, "--namespace doom --port dsda");
        QVERIFY2(warned.status == 0 && warned.err.contains("DSDA-Doom cannot load UDMF (doom)"), warned.err);
    }

    void thePortFlagAloneRemovesUnsupportedSpecials() {
        const Run refused = convertWith(242, 128, "--port vanilla");
        QVERIFY2(refused.status == 2 && refused.err.contains("special 242 is removed: vanilla Doom"), refused.err);
        QCOMPARE(convertWith(242, 128, "--port vanilla --force").status, 0);
        QCOMPARE(convertedMap().linedefs[{0}].special, 0);
        QCOMPARE(convertedMap().sectors[{0}].special, 9);
    }

    void convertingToTheDsdaNamespaceWarnsOfUnsupportedSpecials() {
        QCOMPARE(convertWith(340, 0, "--namespace zdoom").status, 0);
        const Run made = run({"convert", "converted.wad", "-o", "converted.wad", "--namespace", "dsda"});
        QVERIFY2(made.status == 0 && made.err.contains("Plane_Align"), made.err);
        QCOMPARE(convertedMap().linedefs[{0}].special, 181);
    }

    void mapInfoDecidesWhatMonstersActivate() {
        const Run lax = convertWith(120, 0, "--format hexen");
        QVERIFY2(lax.status == 2 && lax.err.contains("monsters can now activate"), lax.err);
        const WadBuilder strict =
            WadBuilder().add("MAPINFO", "include \"RULES\"\n").add("RULES", "defaultmap { StrictMonsterActivation }");
        const Run kept = convertWith(120, 0, "--format hexen", strict);
        QVERIFY2(kept.status == 0, kept.err);
    }
};

WADWRIGHT_TEST(ConvertTest);

} // namespace wadwright::test

#include "convert_test.moc"
