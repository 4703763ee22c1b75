#include "core/mesh/pack/clip_names.h"
#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/decimal_comma.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class MeshPackTest : public QObject {
    Q_OBJECT

    using Roles = decltype(PackModel::clips);

    static Roles guess(std::initializer_list<const char*> names) {
        std::vector<Clip> clips;
        for (const char* name : names)
            clips.push_back({.name = name});
        return guessClips(clips);
    }

private Q_SLOTS:
    void ignoresADecimalComma() {
        const DecimalComma comma;
        if (!DecimalComma::isActive())
            QSKIP("There is no locale with a decimal comma.");
        Folder folder;
        folder.write("a.gltf", Gltf().text());
        const auto pack = loadMeshPack(
            folder.write("pack.json", json("{'format': 'wadwright-pack', 'version': 1, 'models': ["
                                           "{'name': 'imp', 'file': 'a.gltf', 'things': [3001], 'scale': 1234.5}]}")));
        VERIFY_OK(pack);
        QCOMPARE(pack->models.at(0).scale, 1234.5F);
    }

    void readsEveryKey() {
        Folder folder;
        Gltf gltf;
        for (const char* name : {"Idle", "Rig|Shuffle", "Attack", "Die"})
            gltf.clip(name, 0, "translation", {0}, {0, 0, 0});
        folder.write("sub/a.gltf", gltf.text());
        const auto pack = loadMeshPack(folder.write(
            "pack.json", json("\xEF\xBB\xBF{'format': 'wadwright-pack', 'version': 1, 'by': 'me', 'models': [\r\n"
                              "{'name': 'imp', 'file': 'sub\\\\a.gltf', 'things': [3001, 9], 'scale': 32, 'x': 1,\r\n"
                              "'rotation': [1, 2, 3], 'offset': [4, 5, 6],"
                              "'clips': {'walk': 'shuffle', 'attack': '', 'death': 'Melt'}}]}")));
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 1U);
        const PackModel& imp = pack->models[0];
        QCOMPARE(imp.name, "imp");
        QCOMPARE(imp.things, (std::vector{3001, 9}));
        QCOMPARE(imp.scale, 32.0F);
        QCOMPARE(rounded(imp.rotation), "1 2 3");
        QCOMPARE(rounded(imp.offset), "4 5 6");
        QCOMPARE(imp.clips, (Roles{0, 1}));
        QCOMPARE(pack->warnings, std::vector<std::string>{"imp: sub/a.gltf has no clip \"Melt\" for death"});
    }

    void sharesFilesAndAddsUnlistedOnes() {
        Folder folder;
        folder.write("a.obj", triangleObj);
        folder.write("more/a.obj", triangleObj);
        folder.write("broken.glb", "?");
        folder.write("pack.json", json("{'models': [{'file': 'a.obj', 'things': [1]}, {'file': 'gone.obj'},"
                                       "{'file': './a.obj', 'name': 'a', 'things': [1, 2]}]}"));
        const auto pack = loadMeshPack(folder.path());
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 3U);
        QCOMPARE(pack->models[0].name, "a-2");
        QCOMPARE(pack->models[1].name, "a");
        QCOMPARE(pack->models[2].name, "a-3");
        QCOMPARE(pack->models[0].model, pack->models[1].model);
        QCOMPARE(pack->models[1].things, std::vector{2});
        QVERIFY(pack->models[2].things.empty());
        QCOMPARE(pack->warnings.size(), 3U);
        QVERIFY(mentions(pack->warnings, "gone.obj: there is no such file"));
        QVERIFY(mentions(pack->warnings, "broken.glb: "));
        QVERIFY(mentions(pack->warnings, "thing type 1 already belongs to a-2"));
    }

    void explainsABadManifest_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto entry = [](const QString& keys) { return "{'models': [{'file': 'a.obj'}, {" + keys + "}]}"; };
        QTest::newRow("syntax") << "{\r\n'models': [\r\n{'file' 1}]}" << "line 3, column 9: ";
        QTest::newRow("comment") << "// mine\n{}"
                                 << "line 1, column 1: this is not plain JSON (it cannot have comments)";
        QTest::newRow("empty") << "\n" << "it is empty";
        QTest::newRow("list") << "[]" << "it must be an object";
        QTest::newRow("format") << "{'format': 'other'}" << "'format'";
        QTest::newRow("later") << "{'version': 2, 'models': 0}" << "version 2 needs a newer";
        QTest::newRow("models") << "{'models': {}}" << "'models'";
        QTest::newRow("no file") << entry("") << "model 2: 'file'";
        QTest::newRow("up") << entry("'file': 'x/../../b'") << "model 2 (x/../../b): 'file' must stay inside";
        QTest::newRow("root") << entry("'file': '/b'") << "model 2 (/b): 'file' must stay inside";
        QTest::newRow("drive") << entry("'file': 'C:/b'") << "model 2 (C:/b): 'file' must stay inside";
        QTest::newRow("scale") << entry("'file': 'b', 'name': 'imp', 'scale': 0") << "model 2 (imp): 'scale'";
        QTest::newRow("things") << entry("'file': 'b', 'things': [1.5]") << "model 2 (b): 'things'";
        QTest::newRow("offset") << entry("'file': 'b', 'offset': [1, 2]") << "model 2 (b): 'offset'";
        QTest::newRow("clips") << entry("'file': 'b', 'clips': {'walk': 1}") << "model 2 (b): 'clips' must give 'walk'";
        QTest::newRow("twice") << entry("'file': 'b', 'name': 'n'}, {'file': 'c', 'name': 'n'")
                               << "model 3 (n): 'name'";
    }

    void explainsABadManifest() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Folder folder;
        folder.write("a.obj", triangleObj);
        folder.write("pack.json", json(text.toUtf8()));
        VERIFY_ERROR(loadMeshPack(folder.path()), "pack.json: " + json(message.toUtf8()).toStdString());
    }

    void recognisesPacks() {
        Folder folder;
        QVERIFY(!isMeshPack(folder.write("maps/level.pk3", "PK")));
        QVERIFY(!isMeshPack(folder.path()));
        QVERIFY(!isMeshPack(folder.path("none.glb")));
        VERIFY_ERROR(loadMeshPack(folder.path()), "no model file");
        QVERIFY(isMeshPack(folder.write("deep/down/A.GLB", "?")));
        QVERIFY(isMeshPack(folder.path()));
        VERIFY_ERROR(loadMeshPack(folder.path()), "no usable model; deep/down/A.GLB");
        QVERIFY(isMeshPack(folder.write("maps/pack.json", "{}")));
        QVERIFY(isMeshPack(folder.path("maps")));
    }

    void guessesClipsFromNames() {
        QCOMPARE(guess({"Jump_Idle", "Death_A_Pose", "Running", "Idle", "Walking_A", "Death_A", "MeleeAttack2"}),
                 (Roles{3, 4, 6, 5}));
        QCOMPARE(guess({"Walk|Soldier", "Walk|RUN"}), (Roles{std::nullopt, 1}));
        QCOMPARE(guess({"Take 001", "Take 002"}), Roles{0});
        QCOMPARE(guess({"Block_Attack", "Sword_Attack_Chop"})[2], 1U);
        QCOMPARE(guess({}), Roles{});
    }
};

WADWRIGHT_TEST(MeshPackTest);
#include "mesh_pack_test.moc"
