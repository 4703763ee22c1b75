#include "core/project/project_definitions.h"
#include "tests/core/project/mod_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QBuffer>

#include <bit>

namespace wadwright::test {
namespace {

// Every model is one triangle with a corner 2 units forward, one 4 units to the left and one 6 units up. In a second
// frame it is twice as large.

QByteArray floatBytes(std::initializer_list<float> values) {
    QByteArray bytes;
    for (const float value : values)
        bytes += ints({std::bit_cast<std::int32_t>(value)});
    return bytes;
}

QByteArray md3Triangles() {
    const auto surface = [](std::string_view shader) {
        return "IDP3" + padded("", 64) + ints({0, 2, 1, 3, 1, 108, 120, 188, 212, 260}) + ints({0, 2, 1}) +
               padded(shader, 68) + floatBytes({0, 0, 1, 0, 0, 1}) +
               shorts({128, 0, 0, 0, 0, 256, 0, 0, 0, 0, 384, 0}) + shorts({256, 0, 0, 0, 0, 512, 0, 0, 0, 0, 768, 0});
    };
    return "IDP3" + ints({15}) + padded("", 64) + ints({0, 2, 0, 2, 0, 108, 220, 220, 740}) + padded("", 40) +
           padded("small", 16) + padded("", 40) + padded("large", 16) + surface("red.tga") + surface("red.tga");
}

QByteArray md2Triangle() {
    const auto frame = [](float scale) {
        return floatBytes({scale, scale, scale, 0, 0, 0}) + padded("", 16) + ints({2, 4 << 8, 6 << 16});
    };
    return "IDP2" + ints({8, 8, 8, 52, 0, 3, 3, 1, 0, 2, 68, 68, 80, 92, 196, 196}) + shorts({0, 0, 8, 0, 0, 8}) +
           shorts({0, 2, 1, 0, 2, 1}) + frame(1) + frame(2);
}

/// One joint moves all three vertices. The material and the animation share their name.
QByteArray iqmTriangle() {
    const QByteArray header =
        ints({2, 508, 0, 16, 124, 1, 140, 4, 3, 164, 1, 328, 0, 1, 340, 1, 388, 1, 476, 2, 3, 496});
    const QByteArray arrays = ints({0, 0, 7, 3, 244, 1, 0, 7, 2, 280, 4, 0, 1, 4, 304, 5, 0, 1, 4, 316});
    const QByteArray vertices =
        floatBytes({2, 0, 0, 0, 4, 0, 0, 0, 6, 0, 0, 1, 0, 0, 1}) + ints({0, 0, 0, 255, 255, 255});
    const QByteArray rest = floatBytes({0, 0, 0, 0, 0, 0, 1, 1, 1, 1});
    return padded("INTERQUAKEMODEL", 16) + header + padded("", 21) + padded("red.png", 15) + ints({0, 1, 0, 3, 0, 1}) +
           arrays + vertices + ints({0, 2, 1}) + ints({0, -1}) + rest + ints({-1, 0x380}) + rest + rest +
           ints({1, 0, 2, 0, 0}) + shorts({0, 0, 0, 1, 1, 1});
}

QByteArray pngOf(Qt::GlobalColor colour) {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

std::shared_ptr<const Project> openWithModel(const QByteArray& settings, const QByteArray& defaults = {}) {
    return openMod(
        {{"DECORATE", "actor Prop 15000 { " + defaults + " States { Spawn: AAAA B -1 } }\nactor Kin : Prop 15001 {}"},
         {"MODELDEF", "#include \"models/all.txt\""},
         {"models/all.txt", "Model Prop { Path \"models\" CorrectPixelStretch " + settings + " }"},
         {"models/a.md3", md3Triangles()},
         {"models/cut.md3", md3Triangles().first(400)},
         {"models/a.md2", md2Triangle()},
         {"models/a.iqm", iqmTriangle()},
         {"models/a.obj",
          "mtllib a.mtl\nv 2 0 0\nv 0 0 -4\nv 0 6 0\nvt 0 1\nvt 1 1\nvt 0 0\nusemtl red.png\nf 1/1 2/2 3/3\n"},
         {"models/a_d.3d", shorts({1, 3}) + padded("", 44) + shorts({0, 2, 1, 0, 0, 0xFF00, 0x00FF, 5})},
         {"models/a_a.3d", shorts({1, 12}) + ints({8, (2048 - 16) << 11, 12 << 22})},
         {"models/red.png", pngOf(Qt::red)},
         {"models/blue.png", pngOf(Qt::blue)}},
        {15000, 15001});
}

const BakedModel& propModel(const Project& project) {
    return project.models[project.models.modelFor(15000).value()];
}

/// Returns the corners of the model's bounds, with GZDoom's squashing undone.
std::string boundsText(const Project& project) {
    const Box3& bounds = propModel(project).bounds;
    const glm::ivec3 low = glm::round(bounds.low * glm::vec3(1, 1, 1.2F));
    const glm::ivec3 high = glm::round(bounds.high * glm::vec3(1, 1, 1.2F));
    return formatted("{} {} {} to {} {} {}", low.x, low.y, low.z, high.x, high.y, high.z);
}

} // namespace

class ModeldefTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatHasGZDoomsAxesWindingAndSkin_data() {
        QTest::addColumn<QByteArray>("settings");
        for (const char* settings : {"Model 0 a.md3", "Model 0 a.md2 Skin 0 red.pcx", "Model 0 a.iqm", "Model 0 a.obj",
                                     "Model 0 a_d.3d SurfaceSkin 0 5 red.png"})
            QTest::newRow(settings) << QByteArray(settings);
    }
    void everyFormatHasGZDoomsAxesWindingAndSkin() {
        QFETCH(const QByteArray, settings);
        const auto project = openWithModel(settings + " FrameIndex AAAA AB 0 0");
        QCOMPARE(warningsOf(*project), "");
        QCOMPARE(boundsText(*project), "0 0 0 to 2 4 6");
        const Model& model = *propModel(*project).model;
        QCOMPARE(model.parts.at(0).texture.pixelColor(0, 0), QColor(Qt::red));
        for (const ModelVertex& vertex : model.vertices) {
            QVERIFY(vertex.normal.x > 0 && vertex.normal.y > 0 && vertex.normal.z > 0);
            QCOMPARE(vertex.uv, glm::vec2(vertex.position.y > 0 ? 1 : 0, vertex.position.z > 0 ? 1 : 0));
        }
    }

    void theSpawnFrameSelectsTheModelsFrame() {
        for (const char* settings :
             {"Model 0 a.md3 FrameIndex AAAA B 0 1 FrameIndex AAAA A 0 0",
              "Model 0 a.md3 Frame AAAA B 0 Large Scale 9 9 9", "Model 0 a.md2 FrameIndex AAAA B 0 1",
              "Model 0 a.iqm Frame AAAA B 0 \"red.png:1\""})
            QCOMPARE(boundsText(*openWithModel(settings)), "0 0 0 to 4 8 12");
        QVERIFY(!openWithModel("Model 0 a.md3 FrameIndex AAAA A 0 0")->models.modelFor(15000));
    }

    void scaleOffsetAndAnglesPlaceTheModel() {
        const auto placed = [](const QByteArray& settings, const QByteArray& defaults = {}) {
            return boundsText(*openWithModel("Model 0 a.md3 " + settings + " FrameIndex AAAA B 0 0", defaults));
        };
        QCOMPARE(placed("Scale 2 3 4 Offset 10 20 5"), "10 20 6 to 14 32 30");
        QCOMPARE(placed("Offset 10 0 0", "Scale 2"), "20 0 0 to 24 8 12");
        QCOMPARE(placed("AngleOffset 90"), "-4 0 0 to 0 2 6");
        QCOMPARE(placed("PitchOffset 90"), "-6 0 0 to 0 4 2");
        QCOMPARE(placed("RollOffset 90"), "0 -6 0 to 2 0 4");
    }

    void severalFilesAndSurfaceSkinsMakeOneInstancedModel() {
        const auto project =
            openWithModel("Model 0 a.md3 SurfaceSkin 0 1 blue.png Model 1 a.obj FrameIndex AAAA B 0 0");
        const BakedModel& baked = propModel(*project);
        QCOMPARE(baked.file, "models/a.md3");
        QCOMPARE(baked.model->triangleCount(), 3U);
        QCOMPARE(baked.model->parts.at(0).texture.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(baked.model->parts.at(1).texture.pixelColor(0, 0), QColor(Qt::blue));
        // A class does not inherit its parent's model.
        const auto scene = unwrap(Scene::load(project, "MAP01", Strategy::Merged));
        QVERIFY(scene->actorOf({1}) && !scene->actorOf({2}));
        QCOMPARE(withPacks(*project, project->packs)->models.modelFor(15000), project->models.modelFor(15000));
    }

    void aBadModelLeavesTheSpriteAndAWarning() {
        for (const auto& [settings, reason] :
             {std::pair{"Model 0 cut.md3 FrameIndex AAAA B 0 0", "cut.md3 is not drawn: it is damaged or cut off"},
              {"Model 0 a.md3 FrameIndex AAAA B 0 2", "a.md3 is not drawn: it has no frame 2"},
              {"Model 0 b.md3 FrameIndex AAAA B 0 0", "b.md3 is not drawn: no open file has models/b.md3"}}) {
            const auto project = openWithModel(settings);
            QCOMPARE(warningsOf(*project), QString("models/all.txt: line 1: the model models/") + reason);
            QVERIFY(!project->models.modelFor(15000));
        }
    }
};

WADWRIGHT_TEST(ModeldefTest);

} // namespace wadwright::test

#include "modeldef_test.moc"
