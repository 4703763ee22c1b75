#include "core/mesh/import/model_importer.h"
#include "core/mesh/pack/pack_changes.h"
#include "core/project/project.h"
#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

/// Assimp 6.0 reads past the end of this truncated MD5 model, and crashes.
constexpr const char* cutOffMd5 = "MD5Version 10\ncommandline \"\"\n\nnumJoints 1\nnumMeshes 1\n\n"
                                  "joints {\n\t\"hip\"\t-1 ( 0 0 0 ) ( 0 0 0 )\n}\n\n"
                                  "mesh {\n\tnumverts 1\n\tvert 0 ( 0 0 ) 0 1\n\n\tnumtris 1\n\ttr";

/// Returns the process ids of this thread's children.
QByteArray childProcesses() {
    QFile children("/proc/thread-self/children");
    return children.open(QIODevice::ReadOnly) ? children.readAll().trimmed() : "unknown";
}

Model animatedModel() {
    Model model = *loadOne(Gltf().clip("slide", 0, "translation", {0, 1}, {0, 0, 0, 4, 0, 0})).model;
    model.parts[0].texture = QImage::fromData(png(qRgba(1, 2, 3, 4)));
    return model;
}

} // namespace

class ModelWorkerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileThatCrashesAssimpDoesNotAffectTheOthers() {
        Folder folder;
        folder.write("a.obj", triangleObj);
        folder.write("b.md5mesh", cutOffMd5);
        folder.write("c.obj", triangleObj);
        const auto pack = loadMeshPack(folder.path());
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 2U);
        QCOMPARE(pack->warnings.size(), 1U);
        QVERIFY2(pack->warnings[0].starts_with("b.md5mesh: it cannot be read as a model"), pack->warnings[0].c_str());
    }

    void aLoneBadModelDoesNotKeepTheMapFromOpening() {
        Folder folder;
        const QString model = folder.write("cut.md5mesh", cutOffMd5);
        VERIFY_ERROR(openProject({.files = {model}}), "cut.md5mesh: it cannot be read");
        const auto project = openProject({.files = {demoWad, model}});
        VERIFY_OK(project);
        VERIFY_OK((*project)->findMap({}));
        QVERIFY(mentions((*project)->warnings, "cut.md5mesh: it cannot be read"));
    }

    void theFilesThatTheWorkerReadsAreWatched() {
        Folder folder;
        Gltf gltf;
        gltf.bufferUri = "mesh.bin";
        folder.write("mesh.bin", gltf.buffer());
        const auto pack = loadMeshPack(folder.write("a.gltf", gltf.text()));
        VERIFY_OK(pack);
        QVERIFY(!hasChanged(*pack));
        folder.write("mesh.bin", gltf.buffer() + "more");
        QVERIFY(hasChanged(*pack));
    }

    void oneWorkerReadsAllModelsAndTheBuiltInOnesNeedNone() {
        if (childProcesses() == "unknown")
            QSKIP("the kernel does not list child processes");
        ModelImporter builtIn(FileScope::forPack(":/demo/pack"));
        VERIFY_OK(builtIn.read(QDirIterator(":/demo/pack", {"*.glb", "*.gltf"}).next()));
        QCOMPARE(childProcesses(), "");

        Folder folder;
        ModelImporter importer(FileScope::forPack(folder.path()));
        VERIFY_OK(importer.read(folder.write("a.obj", triangleObj)));
        const QByteArray worker = childProcesses();
        QVERIFY(!worker.isEmpty());
        VERIFY_ERROR(importer.read(folder.write("b.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\n")), "no triangles");
        VERIFY_OK(importer.read(folder.write("c.obj", triangleObj)));
        QCOMPARE(childProcesses(), worker);
    }

    void aSharedTextureIsSentOnce() {
        const Model model = animatedModel();
        ModelEncoder encoder;
        ModelDecoder decoder;
        const auto first = decoder.decode(encoder.encode(model));
        const auto second = decoder.decode(encoder.encode(model));
        QVERIFY(first && second);
        QCOMPARE(first->parts[0].texture.pixel(1, 1), qRgba(1, 2, 3, 4));
        QCOMPARE(first->parts[0].texture.cacheKey(), second->parts[0].texture.cacheKey());
    }

    void aDamagedModelIsRefused() {
        const Model valid = animatedModel();
        const QByteArray whole = ModelEncoder().encode(valid);
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!ModelDecoder().decode(whole.first(size)));
        for (const auto& damage : std::initializer_list<std::function<void(Model&)>>{
                 [](Model& model) { model.indices[2] = 3; }, [](Model& model) { model.parts[0].indices.first = ~0U; },
                 [](Model& model) { model.vertices[0].joints[3] = 1; },
                 [](Model& model) { model.skeleton.nodes[0].parent = 0; },
                 [](Model& model) { model.skeleton.joints[0].node = 9; },
                 [](Model& model) { model.clips[0].tracks[0].node = 9; },
                 [](Model& model) { model.clips[0].tracks[0].scale.clear(); },
                 [](Model& model) { model.clips[0].duration = std::numeric_limits<float>::quiet_NaN(); }}) {
            Model model = valid;
            damage(model);
            QVERIFY(!ModelDecoder().decode(ModelEncoder().encode(model)));
        }
    }
};

WADWRIGHT_TEST(ModelWorkerTest);

} // namespace wadwright::test

#include "model_worker_test.moc"
