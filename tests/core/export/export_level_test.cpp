#include "core/export/export_level.h"
#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QDir>

namespace wadwright::test {
namespace {

/// Returns one room with a sky ceiling. Its wall along y = 32 has a texture whose texel colours give their row.
std::unique_ptr<Scene> courtyard(const std::string& floor = "FLOOR") {
    MapBuilder builder;
    builder.box({0, 32}, {64, 160}, {.floor = 8, .ceiling = 80, .floorTexture = floor, .ceilingTexture = "F_SKY1"});
    builder.front({0, 32}, {64, 32}).middleTexture = builder.map.names.intern("ROWS");
    return sceneOf(builder.map);
}

} // namespace

class ExportLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExportReimportsWithItsShapeAndTextures_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("glb") << "glb/level é.glb";
        QTest::newRow("obj") << "obj/my level.v2.OBJ";
    }

    void anExportReimportsWithItsShapeAndTextures() {
        QFETCH(const QString, name);
        const QString path = writeScratch(name, "to be replaced");
        const ExportReport report = unwrap(exportLevel(courtyard()->level(), path));
        QCOMPARE(report.triangles, 10U);
        QCOMPARE(report.materials, 3U);

        const auto model = unwrap(loadMeshPack(path)).models.at(0).model;
        QCOMPARE(model->triangleCount(), 10U);
        QCOMPARE(boundsAtRest(*model).low, glm::vec3(0, 8, -160));
        QCOMPARE(boundsAtRest(*model).high, glm::vec3(64, 80, -32));
        QCOMPARE(model->parts.size(), 3U);
        int rowsWalls = 0;
        for (const ModelPart& part : model->parts) {
            QVERIFY(!part.texture.isNull());
            const auto corner = [&](std::uint32_t n) {
                return model->vertices[model->indices[part.indices.first + n]];
            };
            const glm::vec3 facing =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            QCOMPARE_GT(glm::dot(facing, boundsAtRest(*model).centre() - corner(0).position), 0.0F);
            if (part.texture.height() != 72)
                continue;
            ++rowsWalls;
            QCOMPARE(part.texture.pixelColor(0, 30).red(), 30);
            for (std::uint32_t n = 0; n < 3; ++n)
                QCOMPARE(std::round(corner(n).uv.y * 72), 80 - corner(n).position.y);
        }
        QCOMPARE(rowsWalls, 1);
    }

    void aTexturesNameCannotLeaveTheFolder() {
        const QString path = writeScratch("safe/level.obj", "");
        for (const QString& file : unwrap(exportLevel(courtyard("/../../X")->level(), path)).files)
            QVERIFY2(QFileInfo(file).canonicalFilePath().startsWith(QFileInfo(path).canonicalPath() + "/level"),
                     qPrintable(file));
    }

    void refusesWithoutWritingAnything() {
        VERIFY_ERROR(exportLevel(courtyard()->level(), scratchPath("level.fbx")), "must end in .glb or .obj");
        VERIFY_ERROR(exportLevel(courtyard()->level(), scratchPath("absent/level.obj")), "its folder does not exist");
        VERIFY_ERROR(exportLevel(sceneOf(MapBuilder().map)->level(), scratchPath("empty.glb")), "no walls or floors");
        QVERIFY(QDir(scratchPath("")).entryList({"level.*", "absent", "empty.*"}).isEmpty());
    }
};

WADWRIGHT_TEST(ExportLevelTest);

} // namespace wadwright::test

#include "export_level_test.moc"
