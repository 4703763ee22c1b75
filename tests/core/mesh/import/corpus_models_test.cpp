#include "core/mesh/pack/clip_names.h"
#include "core/mesh/skinning.h"
#include "tests/core/mesh/mesh_fixtures.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class CorpusModelsTest : public QObject {
    Q_OBJECT

    QString m_models;

private Q_SLOTS:
    // This is not initTestCase(), because a skip there would also skip every class that runs after this one.
    void init() {
        if (qEnvironmentVariableIsEmpty("WADWRIGHT_CORPUS"))
            QSKIP("WADWRIGHT_CORPUS is not set");
        m_models = qEnvironmentVariable("WADWRIGHT_CORPUS") + "/models/";
    }

    void posesAnFbxAsBlenderDoes_data() {
        QTest::addColumn<QString>("clip");
        QTest::addColumn<int>("frame");
        QTest::newRow("base") << "base" << 0;
        QTest::newRow("spin") << "spin" << 15;
        QTest::newRow("wiggle") << "wiggle" << 20;
    }

    void posesAnFbxAsBlenderDoes() {
        QFETCH(const QString, clip);
        QFETCH(const int, frame);
        const QString stem = m_models + "fbx_skinned/blender_279_sausage_";
        const auto model = loadOne(stem + "7400_binary.fbx").model;
        const auto expected = loadOne(stem + QString("%1_%2.obj").arg(clip).arg(frame)).model;
        const Clip& found = model->clips[findClip(model->clips, clip.toStdString()).value()];
        const auto pose = model->skeleton.pose(found, static_cast<float>(frame) / 24);
        QCOMPARE(model->triangleCount(), expected->triangleCount());
        for (const ModelVertex& vertex : model->vertices) {
            const glm::vec3 position = posedPosition(vertex, pose);
            float nearest = std::numeric_limits<float>::max();
            for (const ModelVertex& other : expected->vertices)
                nearest = std::min(nearest, glm::distance(position, other.position));
            QCOMPARE_LT(nearest, 0.01F);
        }
    }

    void bakesAKnightWithRigidParts() {
        const PackModel knight = loadOne(m_models + "kaykit_characters/Knight.glb");
        QCOMPARE(knight.model->clips[knight.clips[0].value()].name, "Idle");
        QCOMPARE(knight.model->clips[knight.clips[3].value()].name, "Death_A");
        QCOMPARE(knight.model->parts.size(), 1U);
        QVERIFY(!knight.model->parts[0].texture.isNull());

        const BakedModel baked = bake(knight, 56);
        QCOMPARE(baked.idleBounds.size().z, 56.0F);
        const std::size_t joints = knight.model->skeleton.jointCount();
        for (std::size_t first = 0; first < baked.joints.size(); first += joints) {
            const Box3 box =
                posedBounds(*knight.model, std::span(baked.joints).subspan(first, joints), baked.placement);
            QVERIFY(baked.bounds.contains(box.low + 0.01F) && baked.bounds.contains(box.high - 0.01F));
        }
    }

    void findsTheTexturesOfProps() {
        const auto pack = loadMeshPack(m_models + "kaykit_dungeon");
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 7U);
        for (const PackModel& entry : pack->models)
            QVERIFY2(!entry.model->parts[0].texture.isNull(), entry.name.c_str());
    }

    void saysThatIqmIsStatic() {
        const auto pack = loadMeshPack(m_models + "iqm_guy");
        VERIFY_OK(pack);
        QCOMPARE(pack->models.size(), 1U);
        QVERIFY(mentions(pack->models[0].model->warnings, "IQM animation is not read"));
        QVERIFY(!pack->models[0].model->parts[0].texture.isNull());
        QVERIFY(mentions(pack->warnings, "guyanim.iqm"));
    }
};

WADWRIGHT_TEST(CorpusModelsTest);
#include "corpus_models_test.moc"
