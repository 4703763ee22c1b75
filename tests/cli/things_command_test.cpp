#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wadwright::test {
namespace {

QJsonObject listedType(const Run& listing, int type) {
    for (const auto& thing : listing["types"].toArray())
        if (thing.toObject()["type"].toInt() == type)
            return thing.toObject();
    return {};
}

} // namespace

class ThingsCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_iwad = testIwad().addMap(playableMap().map).write("things/doom2.wad"); }

    void itListsTheGamesThePortsAndTheFilesTypes() {
        const QString mod = writeScratch(
            "things/mod.pk3", zipOf({{"DECORATE", "actor Kit : Medikit 15000 {\n//$Title First aid\nRadius 7.5 }"},
                                     {"MODELDEF", "Model Kit { Model 0 models/kit.obj FrameIndex MEDI A 0 0 }"},
                                     {"models/kit.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"}}));
        const Run listing = run({"things", m_iwad, mod, "--json"});
        QVERIFY2(listing.status == 0 && listing.err.isEmpty(), listing.err);
        const QJsonObject kit = listedType(listing, 15000);
        const QJsonObject expected{{"name", "First aid"},
                                   {"class", "Kit"},
                                   {"category", "Health and armor"},
                                   {"radius", 7.5},
                                   {"height", 16},
                                   {"sprite", "MEDIA0"},
                                   {"model", "models/kit.obj"},
                                   {"source", mod + "/DECORATE: line 1"}};
        for (const QString& key : expected.keys())
            QCOMPARE(kit[key], expected[key]);
        const QJsonObject imp = listedType(listing, 3001);
        QVERIFY(imp["class"] == "DoomImp" && imp["source"] == "Doom" && imp["model"].isNull() &&
                imp["sprite"].isNull());
        QVERIFY(listedType(listing, 1)["class"].isNull());
        QCOMPARE(listedType(listing, 9800)["source"], "GZDoom");

        const Run vanilla = run({"things", m_iwad, mod, "--port", "vanilla"});
        QVERIFY(vanilla.out.contains("DoomImp") && !vanilla.out.contains("First aid") &&
                !vanilla.out.contains("PointLight"));
    }

private:
    QString m_iwad;
};

WADWRIGHT_TEST(ThingsCommandTest);

} // namespace wadwright::test

#include "things_command_test.moc"
