#include "core/mesh/pack/pack_changes.h"
#include "core/mesh/pack/pack_manifest.h"
#include "core/mesh/pack/save_pack.h"
#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/zip_builder.h"

#include <QStringEncoder>

namespace wadwright::test {
namespace {

const QByteArray texturedObj = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nf 1/1 2/1 3/1\n";

OpenPack opened(const QString& path) {
    return {std::make_shared<const MeshPack>(unwrap(loadMeshPack(path)))};
}

void edit(OpenPack& pack, std::size_t index, const std::function<void(PackModel&)>& change) {
    PackModel model = pack.edited().models.at(index);
    change(model);
    pack.set(model);
}

void doubleScale(PackModel& model) {
    model.scale = 2;
}

} // namespace

class PackFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAndSavesAZip_data() {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<bool>("hasManifest");
        QTest::newRow("flat") << QByteArray() << true;
        QTest::newRow("in a folder") << QByteArray("my pack/") << true;
        QTest::newRow("in a folder, without pack.json") << QByteArray("my pack/") << false;
    }

    void readsAndSavesAZip() {
        QFETCH(const QByteArray, root);
        QFETCH(const bool, hasManifest);
        QList<ZipItem> items{{root + "m/a.obj", texturedObj},
                             {root + "m/a.mtl", "newmtl m\nmap_Kd ../t/red.png\n"},
                             {root + "t/red.png", png(qRgb(255, 0, 0))},
                             {root + "m/bad.glb", "?"},
                             {root + "m/damaged.obj", triangleObj, 3},
                             {"__MACOSX/" + root + "m/._a.obj", "?"}};
        if (hasManifest)
            items += {{root + "Pack.json", json("{'models': [{'file': 'm/a.obj', 'things': [9]}]}")}, {"README", "!"}};
        Folder folder;
        const QString path = folder.write("pack.ZIP", zipOf(items));
        QVERIFY(isMeshPack(path));
        OpenPack pack = opened(path);
        QCOMPARE(pack.saved->models.size(), 1U);
        QCOMPARE(pack.saved->models[0].model->parts[0].texture.pixel(0, 0), qRgb(255, 0, 0));
        QCOMPARE(pack.saved->warnings.size(), 2U);
        QVERIFY(!mentions(pack.saved->warnings, "wadwright-pack-"));
        QVERIFY(!hasChanged(*pack.saved));

        edit(pack, 0, doubleScale);
        VERIFY_OK(savePack(pack));
        QVERIFY(hasChanged(*pack.saved));
        const PackModel again = loadOne(path);
        QCOMPARE(again.scale, 2.0F);
        QCOMPARE(again.things.size(), hasManifest ? 1U : 0U);
        QVERIFY(!again.model->parts[0].texture.isNull());
    }

    void explainsAZipThatIsNoPack() {
        Folder folder;
        QVERIFY(!isMeshPack(folder.write("maps.zip", zipOf({{"a.wad", "PWAD"}}))));
        QVERIFY(isMeshPack(folder.write("cut.zip", zipOf({{"a.obj", triangleObj}}).chopped(30))));
        VERIFY_ERROR(loadMeshPack(folder.path("cut.zip")), "cut.zip: this is not a zip archive, or it is cut off");
        VERIFY_ERROR(loadMeshPack(folder.write("bad.zip", zipOf({{"a.obj", triangleObj}, {"pack.json", "{"}}))),
                     "bad.zip: pack.json: line 1");
    }

    void savingChangesOnlyWhatWasEdited() {
        Folder folder;
        Gltf gltf;
        for (const char* name : {"Idle", "Run", "Run"})
            gltf.clip(name, 0, "translation", {0}, {0, 0, 0});
        folder.write("a.gltf", gltf.text());
        folder.write("b.obj", triangleObj);
        const auto manifest = [](const char* author) {
            return json(
                "{'by': '" + QByteArray(author) +
                "', 'models': [{'file': 'gone.glb', 'id': 9007199254740993}, {'file': 'a.gltf', 'things': [1, 2]},"
                "{'file': 'a.gltf', 'scale': 3, 'clips': {'pain': 'Ouch'}}]}");
        };
        folder.write("pack.json", manifest("me"));
        OpenPack pack = opened(folder.path());
        edit(pack, 1, [](PackModel& model) {
            model.scale.reset();
            model.offset.z = 0.1F;
            model.clips = {std::nullopt, 2};
        });
        edit(pack, 2, [](PackModel& model) { model.things = {2}; });
        folder.write("pack.json", manifest("you"));
        VERIFY_OK(savePack(pack));
        QCOMPARE(unwrap(readPackFile(folder.path("pack.json"))), QByteArray(R"json({
  "format": "wadwright-pack",
  "version": 1,
  "by": "you",
  "models": [
    {
      "file": "gone.glb",
      "id": 9007199254740993
    },
    {
      "file": "a.gltf",
      "things": [1]
    },
    {
      "file": "a.gltf",
      "clips": {
        "pain": "Ouch",
        "idle": "",
        "walk": "Run (3)"
      },
      "offset": [0, 0, 0.1]
    },
    {
      "name": "b",
      "file": "b.obj",
      "things": [2]
    }
  ]
}
)json"));
        QCOMPARE(opened(folder.path()).saved->models[1].clips, pack.edited().models[1].clips);
    }

    void aRevertedEditIsNotAnEdit() {
        Folder folder;
        OpenPack pack = opened(folder.write("a.obj", triangleObj));
        edit(pack, 0, doubleScale);
        QCOMPARE(pack.edits.size(), 1U);
        edit(pack, 0, [](PackModel& model) { model.scale.reset(); });
        QVERIFY(pack.edits.empty());
    }

    void loneModelsShareThePackJsonBesideThem() {
        Folder folder;
        for (const char* name : {"a.obj", "b.obj"}) {
            OpenPack pack = opened(folder.write(name, triangleObj));
            edit(pack, 0, doubleScale);
            VERIFY_OK(savePack(pack));
        }
        QCOMPARE(loadOne(folder.path("a.obj")).scale, 2.0F);
        QCOMPARE(loadOne(folder.path("b.obj")).scale, 2.0F);
    }

    void aBrokenPackJsonDoesNotDropTheSettingsOfAModelWithWarnings() {
        Folder folder;
        folder.write("pack.json", json("{'version': 1, 'models': [{'file': 'a.obj', 'clips': {'walk': 'nosuch'}}]}"));
        const MeshPack before = unwrap(loadMeshPack(folder.write("a.obj", triangleObj)));
        QVERIFY(mentions(before.warnings, "nosuch"));
        folder.write("pack.json", "{");
        VERIFY_ERROR(reloadMeshPack(before), "pack.json");
    }

    void aPackJsonThatCannotBeReadIsNeverReplaced() {
        Folder folder;
        const QString manifest = folder.write("pack.json", json("{'version': 2}"));
        OpenPack pack = opened(folder.write("a.obj", triangleObj));
        QVERIFY(mentions(pack.saved->warnings, "pack.json: version 2"));
        edit(pack, 0, doubleScale);
        VERIFY_ERROR(savePack(pack), "pack.json: version 2");
        QCOMPARE(unwrap(readPackFile(manifest)), json("{'version': 2}"));
    }

    void readsUtf16AndRefusesLatin1() {
        Folder folder;
        folder.write("a.obj", triangleObj);
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        folder.write("pack.json", utf16(uR"({"models": [{"file": "a.obj", "name": "é"}]})"));
        QCOMPARE(loadOne(folder.path()).name, "é");
        folder.write("pack.json", json("{'models': [\n{'file': 'a.obj', 'name': '\xE9'}]}"));
        VERIFY_ERROR(loadMeshPack(folder.path()), "pack.json: line 2: it has a character in another encoding");
    }

    void opensTheInvalidStringsThatTheFirstReleaseAccepted() {
        Folder folder;
        folder.write("a.obj", triangleObj);
        folder.write("pack.json", json("{'models': [{'name': 'a\tb\nC:\\My \\'\\\\',\n'file': 'a.obj'}]}"));
        QCOMPARE(loadOne(folder.path()).name, "a\tb\nC:My \"\\");
        folder.write("pack.json",
                     json(R"({'models': [{'name': 'a\ud800b\uDC00\ud800\ud83d\ude00\\ud800', 'file': 'a.obj'}]})"));
        QCOMPARE(loadOne(folder.path()).name, "ab\U0001F600\\ud800");
    }

    void theBuiltInPackIsSavedAsACopy() {
        OpenPack pack = opened(demoPack);
        edit(pack, 0, doubleScale);
        VERIFY_ERROR(savePack(pack), "save a copy");
        const Folder folder;
        VERIFY_OK(savePackCopy(pack, folder.path()));
        const MeshPack copy = unwrap(loadMeshPack(folder.path()));
        QCOMPARE(copy.models.size(), pack.saved->models.size());
        QCOMPARE(copy.models[0].scale, 2.0F);
        QCOMPARE(copy.models[0].things, pack.saved->models[0].things);
        VERIFY_ERROR(savePackCopy(pack, folder.path()), "it already has a");
    }

    void watchesOnlyItsOwnFilesAndSurvivesBrokenOnes() {
        Folder folder;
        folder.write("a.obj", texturedObj);
        MeshPack pack = unwrap(loadMeshPack(folder.path()));
        folder.write("level.wad", "PWAD");
        QVERIFY(!hasChanged(pack));
        for (const auto& [name, contents] :
             {std::pair("a.mtl", QByteArray("newmtl m\nmap_Kd red.png\n")),
              std::pair("sub/red.png", png(qRgb(255, 0, 0))), std::pair("b.gltf", Gltf().text()),
              std::pair("b.gltf", QByteArray("{")), std::pair("sub/red.png", QByteArray("?"))}) {
            const QString path = QFileInfo(folder.write(name, contents)).canonicalFilePath();
            QVERIFY2(hasChanged(pack), name);
            pack = unwrap(reloadMeshPack(pack));
            QVERIFY2(!hasChanged(pack) && pathsToWatch(pack).contains(path), name);
        }
        QCOMPARE(pack.models.size(), 2U);
        QCOMPARE(pack.models[0].model->parts[0].texture.pixel(0, 0), qRgb(255, 0, 0));
        QCOMPARE(pack.warnings.size(), 2U);
        QVERIFY(mentions(pack.warnings, "the previous version is kept"));
        QVERIFY(QFile::remove(folder.path("b.gltf")));
        QCOMPARE(unwrap(reloadMeshPack(pack)).models.size(), 1U);
    }

    void readsUncompressedAndRleTga() {
        Folder folder;
        const QString model = folder.write("a.obj", texturedObj);
        folder.write("a.mtl", "newmtl m\nmap_Kd skin.tga\n");
        const auto texture = [&](const char* hex) {
            folder.write("skin.tga", QByteArray::fromHex(hex));
            return loadOne(model).model->parts[0].texture;
        };
        // Each image is one pixel wide and three high, with a red pixel at the bottom and two blue ones above it.
        for (const char* hex : {"000002 0000000000 00000000 0100 0300 1800 0000ff ff0000 ff0000",
                                "00000a 0000000000 00000000 0100 0300 2028 81ff0000ff 000000ffff",
                                "010101 0000020018 00000000 0100 0300 0800 99 ff0000 0000ff 010000"}) {
            const QImage image = texture(hex);
            QCOMPARE(image.size(), QSize(1, 3));
            QCOMPARE(image.pixel(0, 1), qRgb(0, 0, 255));
            QCOMPARE(image.pixel(0, 2), qRgb(255, 0, 0));
        }
        QVERIFY(texture("00000a 0000000000 00000000 0100 0300 1800 81ff0000").isNull());
    }

    void aMaterialWithoutAPictureTakesTheOneNamedAfterTheModel() {
        Folder folder;
        const QString model = folder.write("a.obj", texturedObj);
        folder.write("a.mtl", "newmtl m\nmap_Kd Material\n");
        folder.write("a_skin.png", png(qRgb(255, 0, 0)));
        QCOMPARE(loadOne(model).model->parts[0].texture.pixel(0, 0), qRgb(255, 0, 0));
        folder.write("a_normals.png", png(qRgb(0, 0, 255)));
        QVERIFY(mentions(loadOne(model).model->warnings, "was not found"));
    }
};

WADWRIGHT_TEST(PackFilesTest);

} // namespace wadwright::test

#include "pack_files_test.moc"
