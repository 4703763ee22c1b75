#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/zip_builder.h"

#include <QJsonDocument>
#include <QtEndian>

using namespace wadwright;
using namespace wadwright::test;

class ModelImportTest : public QObject {
    Q_OBJECT

    static glm::vec3 faceNormal(const Model& model) {
        return glm::normalize(glm::cross(corner(model, 1) - corner(model, 0), corner(model, 2) - corner(model, 0)));
    }

    static QByteArray glbOf(QJsonObject root, const QByteArray& buffer) {
        const auto word = [](qsizetype number) {
            const quint32_le bytes(static_cast<quint32>(number));
            return QByteArray(reinterpret_cast<const char*>(&bytes), sizeof bytes);
        };
        root["buffers"] = QJsonArray{QJsonObject{{"byteLength", buffer.size()}}};
        QByteArray text = QJsonDocument(root).toJson();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const QByteArray chunks =
            word(text.size()) + "JSON" + text + word(buffer.size()) + QByteArray("BIN", 4) + buffer;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private Q_SLOTS:
    void bakesNodeTransformsIntoAStaticModel() {
        const auto model = loadOne(Gltf("'nodes': [{'translation': [0, 0, 5], 'children': [1, 2]}, {'mesh': 0},"
                                        "{'mesh': 0, 'scale': [3, 3, 3]}]"))
                               .model;
        QVERIFY(!model->skinned());
        QCOMPARE(model->triangleCount(), 2U);
        QCOMPARE(model->vertices.size(), 5U);
        QCOMPARE(model->parts.size(), 1U);
        QCOMPARE(model->parts[0].indices, (Range{0, 6}));
        QCOMPARE(rounded(boundsAtRest(*model).low), "0 0 5");
        QCOMPARE(rounded(boundsAtRest(*model).high), "3 6 5");
        QCOMPARE(rounded(model->vertices[0].normal), "0 0 1");
    }

    // A 3MF file is a zip archive, and Assimp's zip functions have the same names as some of libzip's.
    void reads3mf() {
        const QByteArray relationships =
            "<Relationships><Relationship Id='r' Target='/3D/3dmodel.model' "
            "Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>";
        const QByteArray triangle =
            "<model><resources><object id='1' type='model'><mesh><vertices><vertex x='0' y='0' z='0'/>"
            "<vertex x='1' y='0' z='0'/><vertex x='0' y='2' z='0'/></vertices><triangles>"
            "<triangle v1='0' v2='1' v3='2'/></triangles></mesh></object></resources>"
            "<build><item objectid='1'/></build></model>";
        Folder folder;
        const auto model =
            loadOne(folder.write("a.3mf", zipOf({{"_rels/.rels", relationships}, {"3D/3dmodel.model", triangle}})))
                .model;
        QCOMPARE(model->triangleCount(), 1U);
        QCOMPARE(rounded(boundsAtRest(*model).high), "1 2 0");
    }

    void keepsNormalsPerpendicularUnderNonUniformScale() {
        Gltf gltf("'nodes': [{'mesh': 0, 'scale': [4, 3, 1]}]");
        gltf.attribute("NORMAL", 3, {1, 1, 0, 1, 1, 0, 1, 1, 0});
        QCOMPARE(rounded(loadOne(gltf).model->vertices[0].normal), "0.6 0.8 0");
    }

    void mirroringKeepsTheFrontFacesFacingOut() {
        Gltf gltf("'nodes': [{'mesh': 0, 'scale': [-1, 1, 1]}]");
        const auto still = loadOne(gltf).model;
        const auto moving = loadOne(gltf.clip("a", 0, "translation", {0, 1}, {0, 0, 0, 1, 0, 0})).model;
        for (const auto& model : {still, moving}) {
            QCOMPARE(rounded(boundsAtRest(*model).low), "-1 0 0");
            QCOMPARE(rounded(corner(*model, 1)), "0 2 0");
            QCOMPARE(rounded(faceNormal(*model)), "0 0 1");
            QCOMPARE(rounded(model->vertices[0].normal), "0 0 1");
        }
    }

    void nodeAnimationBecomesASkin() {
        Gltf gltf("'nodes': [{'children': [1]}, {'mesh': 0, 'translation': [1, 0, 0]}]");
        const auto model =
            loadOne(gltf.clip("turn", 0, "rotation", {0, 2}, {0, 0, 0, 1, 0, 0, 0.70711F, 0.70711F})).model;
        QCOMPARE(model->skeleton.jointCount(), 1U);
        QCOMPARE(model->clips[0].duration, 2.0F);
        QVERIFY(model->vertices[0].weights == glm::vec4(1, 0, 0, 0));
        QCOMPARE(rounded(corner(*model, 1, 1)), "1.414 1.414 0");
        QCOMPARE(rounded(corner(*model, 1, 9)), "0 2 0");
    }

    void skinsThroughWeightlessJointsAndIgnoresTheMeshNode() {
        Gltf gltf("'nodes': [{'children': [1, 2]}, {'name': 'arm', 'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]},"
                  "{'children': [3]}, {'name': 'arm', 'translation': [0, 2, 0]}]");
        gltf.skin({0, 2, 3}, {{}, {}, {0, 2, 0}})
            .attribute("JOINTS_0", 4, {0, 0, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0})
            .attribute("WEIGHTS_0", 4, {1, 0, 0, 0, 0.75F, 0.25F, 0, 0, 1, 0, 0, 0})
            .clip("push", 2, "translation", {0, 1}, {0, 0, 0, 0, 0, 4});
        const auto model = loadOne(gltf).model;
        QCOMPARE(model->skeleton.jointCount(), 2U);
        QCOMPARE(rounded(boundsAtRest(*model).high), "1 2 0");
        QCOMPARE(rounded(corner(*model, 0, 1)), "0 0 0");
        QCOMPARE(rounded(corner(*model, 1, 1)), "1 0 1");
        QCOMPARE(rounded(corner(*model, 2, 1)), "0 2 4");
    }

    void aSkinWithoutInverseBindMatricesHasIdentityMatrices() {
        Gltf gltf("'nodes': [{'children': [1, 2, 3]}, {'mesh': 0, 'skin': 0}, {'translation': [0, 0, 7]},"
                  "{'translation': [5, 0, 0]}], 'skins': [{'joints': [2, 3]}]");
        gltf.attribute("JOINTS_0", 4, {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0})
            .attribute("WEIGHTS_0", 4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
        Folder folder;
        const QByteArray glb = glbOf(QJsonDocument::fromJson(gltf.text()).object(), gltf.buffer());
        for (const QString& path : {folder.write("a.gltf", gltf.text()), folder.write("a.glb", glb)}) {
            const auto model = loadOne(path).model;
            QCOMPARE(rounded(corner(*model, 0)), "0 0 7");
            QCOMPARE(rounded(corner(*model, 1)), "6 0 0");
        }
    }

    void keepsTheFourLargestWeights() {
        Gltf gltf("'nodes': [{'children': [1, 2, 3, 4, 5, 6]}, {'mesh': 0, 'skin': 0},"
                  "{'translation': [100, 0, 0]}, {}, {}, {}, {'translation': [0, 0, 9]}]");
        gltf.skin({2, 3, 4, 5, 6}, std::vector<glm::vec3>(5))
            .attribute("JOINTS_0", 4, {0, 1, 2, 3, 1, 0, 0, 0, 1, 0, 0, 0})
            .attribute("WEIGHTS_0", 4, {0.1F, 0.2F, 0.2F, 0.2F, 1, 0, 0, 0, 1, 0, 0, 0})
            .attribute("JOINTS_1", 4, {4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
            .attribute("WEIGHTS_1", 4, {0.3F, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        QCOMPARE(rounded(corner(*loadOne(gltf).model, 0)), "0 0 3");
    }

    void followsStepAndSplineKeys() {
        const auto step = loadOne(Gltf().clip("a", 0, "translation", {0, 1}, {0, 0, 0, 4, 0, 0}, "STEP")).model;
        QCOMPARE(rounded(corner(*step, 0, 0.9F)), "0 0 0");
        QCOMPARE(rounded(corner(*step, 0, 1)), "4 0 0");
        const std::vector<float> keys{9, 9, 9, 2, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9};
        const auto spline = loadOne(Gltf().clip("a", 0, "translation", {0, 1}, keys, "CUBICSPLINE")).model;
        QCOMPARE(rounded(corner(*spline, 0, 0.5F)), "3 0 0");
        QCOMPARE(rounded(corner(*spline, 0, 1)), "4 0 0");
    }

    void dropsNumbersThatAreNotFinite() {
        const float nan = std::numeric_limits<float>::quiet_NaN();
        Gltf gltf;
        gltf.attribute("POSITION", 3, {nan, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0})
            .clip("odd", 0, "translation", {0, 1, 2}, {0, 0, 0, nan, 0, 0, 4, 0, 0});
        const auto model = loadOne(gltf).model;
        QCOMPARE(model->triangleCount(), 1U);
        QCOMPARE(rounded(corner(*model, 2, 1)), "2 2 0");
        QVERIFY(mentions(model->warnings, "triangles left out"));
        QVERIFY(mentions(model->warnings, "clip \"odd\""));
    }

    void refusesDeepTrees() {
        for (const int depth : {300, 50'000}) {
            QByteArray nodes = "'nodes': [";
            for (int i = 1; i < depth; ++i)
                nodes += "{'children': [" + QByteArray::number(i) + "]},";
            VERIFY_ERROR(loadMeshPack(Folder().write("deep.gltf", Gltf(nodes + "{'mesh': 0}]").text())),
                         "deep.gltf: its nodes are nested more than 256 deep");
        }
    }

    void refusesANodeWithTwoParents() {
        const Gltf tangled("'nodes': [{'children': [1]}, {'children': [2]}, {'mesh': 0}, {'children': [0, 2]}]");
        VERIFY_ERROR(loadMeshPack(Folder().write("two.gltf", tangled.text())), "node 2 has two parents");
    }

    void explainsFilesItCannotUse() {
        Folder folder;
        VERIFY_ERROR(loadMeshPack(folder.write("line.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nl 1 2 3\n")),
                     "line.obj: it has no triangles");
        VERIFY_ERROR(loadMeshPack(folder.write("dots.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\n")), "it has no triangles");
        VERIFY_ERROR(loadMeshPack(folder.write("bad.glb", "not a model")), "bad.glb: it cannot be read as a model");
        VERIFY_ERROR(loadMeshPack(folder.path("none.glb")), "none.glb: there is no such file");
    }
};

WADWRIGHT_TEST(ModelImportTest);
#include "model_import_test.moc"
