#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"

#include <QBuffer>

using namespace wadwright;
using namespace wadwright::test;

class MaterialsTest : public QObject {
    Q_OBJECT

    static constexpr QRgb red = 0xFFFF0000;
    static constexpr QRgb blue = 0xFF0000FF;

    static Gltf textured(const QByteArray& uri, const QByteArray& more = {}) {
        Gltf gltf("'nodes': [{'mesh': 0}], 'extensionsUsed': ['KHR_texture_transform'], 'images': [{'uri': '" + uri +
                  "'}], 'textures': [{'source': 0}],"
                  "'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0" +
                  more + "}}}]");
        return gltf.attribute("TEXCOORD_0", 2, {0.25F, 0.125F, 1, 0, 0, 1});
    }

private Q_SLOTS:
    void gltfColoursBecomeSrgb() {
        Gltf gltf("'nodes': [{'mesh': 0}], 'materials': [{'doubleSided': true,"
                  "'pbrMetallicRoughness': {'baseColorFactor': [0.5, 1, 0.002, 0.5]}}]");
        const auto model = loadOne(gltf.attribute("COLOR_0", 3, {0.5F, 0.5F, 1, 1, 1, 1, 1, 1, 1})).model;
        QCOMPARE(rounded(model->vertices[0].colour), "0.537 0.735 0.026");
        QCOMPARE(model->vertices[0].colour.a, 1.0F);
        QVERIFY(model->parts[0].twoSided);
        QVERIFY(model->parts[0].texture.isNull());
    }

    void objColoursStayAsTheyAre() {
        Folder folder;
        folder.write("a.mtl", "newmtl m\nKd 0.5 0.25 1\n");
        const auto model = loadOne(folder.write("a.obj", QByteArray("mtllib a.mtl\nusemtl m\n") + triangleObj)).model;
        QCOMPARE(rounded(model->vertices[0].colour), "0.5 0.25 1");
    }

    void readsADataUri() {
        const auto model = loadOne(textured("data:image/png;base64," + png(red).toBase64())).model;
        QCOMPARE(model->parts[0].texture.pixel(0, 0), red);
        QCOMPARE(rounded({model->vertices[0].uv, 0}), "0.25 0.125 0");
    }

    void appliesTheTextureTransform() {
        const auto model = loadOne(textured("a.png", ", 'extensions': {'KHR_texture_transform':"
                                                     "{'scale': [2, 4], 'offset': [0.1, 0.2]}}"))
                               .model;
        QCOMPARE(rounded({model->vertices[0].uv, 0}), "0.6 0.7 0");
    }

    void readsEscapedAndNonAsciiPaths() {
        Folder folder;
        Gltf gltf = textured("my%20skin.png");
        gltf.bufferUri = "d%C3%A4ta.bin";
        folder.write("модель/däta.bin", gltf.buffer());
        folder.write("модель/my skin.png", png(red));
        const PackModel entry = loadOne(folder.write("модель/ö.gltf", gltf.text()));
        QCOMPARE(entry.name, "ö");
        QCOMPARE(entry.model->parts[0].texture.pixel(0, 0), red);
    }

    void findsAWindowsPathByItsFileName() {
        Folder folder;
        folder.write("imp/a.mtl", "newmtl m\nKd 0 0 0\nmap_Kd C:\\Art\\Skin.PNG\n");
        const QString path = folder.write("imp/a.obj", QByteArray("mtllib a.mtl\nusemtl m\n") + triangleObj);
        folder.write("Textures/skin.png", png(blue));
        QCOMPARE(loadOne(path).model->parts[0].texture.pixel(0, 0), blue);
        folder.write("imp/maps/skin.png", png(red));
        const auto model = loadOne(folder.path()).model;
        QCOMPARE(model->parts[0].texture.pixel(0, 0), red);
        QCOMPARE(rounded(model->vertices[0].colour), "1 1 1");
    }

    void aHugeTextureIsScaledDownUpToALimit() {
        // A 1-bit format keeps the files small. Qt still counts four bytes per pixel.
        const auto blankPng = [](QSize size) {
            QImage image(size, QImage::Format_Mono);
            image.setColorTable({red, blue});
            image.fill(0);
            QBuffer file;
            image.save(&file, "png");
            return file.data();
        };
        const QByteArray huge = blankPng({8200, 8200});
        Folder folder;
        folder.write("huge.png", huge);
        for (const QByteArray& uri : {QByteArray("huge.png"), QByteArray("data:image/png;base64," + huge.toBase64())}) {
            const QImage texture = loadOne(folder.write("a.gltf", textured(uri).text())).model->parts[0].texture;
            QCOMPARE(texture.size(), QSize(4096, 4096));
            QCOMPARE(texture.pixel(4095, 4095), red);
        }
        folder.write("beyond.png", blankPng({16385, 16384}));
        QVERIFY(mentions(loadOne(folder.write("b.gltf", textured("beyond.png").text())).model->warnings,
                         "is 16385 x 16384, which unpacks to more than 1024 MiB"));
    }

    void staysInsideThePack() {
        Folder folder;
        const QString outside = folder.write("private/a.png", png(red));
        folder.write("pack/relative.gltf", textured("../private/a.png").text());
        folder.write("pack/absolute.gltf", textured(outside.toUtf8()).text());
        folder.write("pack/linked.gltf", textured("link.png").text());
        QVERIFY(QFile::link(outside, folder.path("pack/link.png")));
        Gltf gltf;
        gltf.bufferUri = "../private/a.bin";
        folder.write("private/a.bin", gltf.buffer());
        VERIFY_ERROR(loadMeshPack(folder.write("pack/buffer.gltf", gltf.text())), "a.bin");

        const auto pack = loadMeshPack(folder.path("pack"));
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 3U);
        for (const PackModel& entry : pack->models) {
            QVERIFY(entry.model->parts[0].texture.isNull());
            QVERIFY(mentions(entry.model->warnings, ".png\" was not found"));
        }
    }
};

WADWRIGHT_TEST(MaterialsTest);
#include "materials_test.moc"
