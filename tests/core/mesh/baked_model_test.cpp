#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class BakedModelTest : public QObject {
    Q_OBJECT

    static glm::vec3 placed(const BakedModel& baked, glm::vec3 point) { return baked.placement * glm::vec4(point, 1); }

    /// Bakes a model with one clip, which moves it forward by 35 units.
    static BakedModel sliding(const QString& clip, float seconds) {
        PackModel entry = loadOne(Gltf().clip(clip, 0, "translation", {0, seconds}, {0, 0, 0, 0, 0, 35}));
        entry.scale = 1;
        return bake(entry, 56);
    }

private Q_SLOTS:
    void fitsAModelToItsThing() {
        const BakedModel baked = bake(loadOne(Gltf("'nodes': [{'mesh': 0, 'translation': [0, -1, 0]}]")), 56);
        QVERIFY(baked.joints.empty());
        QCOMPARE(rounded(baked.idleBounds.low), "0 0 0");
        QCOMPARE(rounded(baked.bounds.high), "0 28 56");
        QCOMPARE(rounded(placed(baked, {0, -1, 1})), "28 0 0");
    }

    void centresAnOffsetModelAndScalesAFlatOne() {
        const BakedModel baked = bake(loadOne(Gltf().attribute("POSITION", 3, {100, 0, 0, 102, 0, 0, 100, 0, 1})), 10);
        QCOMPARE(rounded(baked.bounds.low), "-20 -40 0");
        QCOMPARE(rounded(baked.bounds.high), "20 40 0");
    }

    void appliesRotationThenScaleThenOffset() {
        PackModel entry = loadOne(Gltf());
        entry.scale = 10;
        entry.rotation = {90, 90, 0};
        entry.offset = {1, 2, 3};
        const BakedModel baked = bake(entry, 56);
        QCOMPARE(rounded(placed(baked, {0, 2, 0})), "1 22 3");
        QCOMPARE(rounded(placed(baked, {1, 0, 0})), "-9 2 3");
    }

    void samplesALoopingClipOncePerTic() {
        const BakedModel baked = sliding("idle", 1);
        QCOMPARE(baked.poses, (std::array{Range{0, 35}, Range{0, 35}, Range{0, 35}, Range{0, 1}}));
        QCOMPARE(baked.joints.size(), 35U);
        QCOMPARE(rounded(baked.joints[10][3]), "0 0 10");
        QCOMPARE(rounded(baked.bounds.low), "0 0 0");
        QCOMPARE(rounded(baked.bounds.high), "34 1 2");
        QCOMPARE(rounded(baked.idleBounds.high), "0 1 2");
    }

    void aDeathClipIncludesItsLastPose() {
        const BakedModel baked = sliding("death", 1);
        QCOMPARE(baked.poses, (std::array{Range{0, 1}, Range{0, 1}, Range{0, 1}, Range{1, 36}}));
        QCOMPARE(rounded(baked.joints.back()[3]), "0 0 35");
        QVERIFY(baked.warnings.empty());
    }

    void truncatesAVeryLongClip() {
        const BakedModel baked = sliding("death", 1e9F);
        QCOMPARE(baked.poses[3].count, 60U * 35 + 1);
        QCOMPARE(rounded(baked.joints.back()[3]), "0 0 35");
        QVERIFY(mentions(baked.warnings, "first 60.0 seconds"));
    }
};

WADWRIGHT_TEST(BakedModelTest);
#include "baked_model_test.moc"
