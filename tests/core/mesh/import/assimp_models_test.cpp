#include "core/mesh/baked_model.h"
#include "core/mesh/import/model_importer.h"
#include "core/mesh/pack/clip_names.h"
#include "tests/support/registry.h"

#include <QDir>
#include <assimp/Importer.hpp>

namespace wadwright::test {

/// Tests the importer on the files of Debian's assimp-testmodels package.
class AssimpModelsTest : public QObject {
    Q_OBJECT

    QDir m_root{"/usr/share/assimp/models"};

private Q_SLOTS:
    void loadsOrSaysWhyNot_data() {
        QTest::addColumn<QString>("path");
        if (!m_root.exists())
            QSKIP("assimp-testmodels is not installed");
        const Assimp::Importer assimp;
        for (const QString& path : listFiles(m_root.path()).files) {
            const QString name = m_root.relativeFilePath(path);
            if (!name.startsWith("invalid/") &&
                (isModelFile(path) || assimp.IsExtensionSupported(QFileInfo(path).suffix().toStdString())))
                QTest::newRow(qPrintable(name)) << path;
        }
    }

    void loadsOrSaysWhyNot() {
        QFETCH(const QString, path);
        auto read = ModelImporter(FileScope::forModel(path)).read(path);
        if (!read) {
            const QString message = QString::fromStdString(read.error().message);
            QVERIFY2(message.startsWith("it") && !message.endsWith("()") && !message.contains('\n') &&
                         !message.contains("the importer"),
                     qPrintable(message));
            return;
        }
        const auto model = std::make_shared<const Model>(std::move(*read));
        QCOMPARE_GT(model->triangleCount(), 0U);
        QCOMPARE_LT(std::ranges::max(model->indices), model->vertices.size());
        const BakedModel baked = bake({.model = model, .clips = guessClips(model->clips)}, 56);
        for (int axis = 0; axis < 3; ++axis)
            QVERIFY(std::isfinite(baked.bounds.size()[axis]));
        QCOMPARE_LT(baked.idleBounds.size().z, 56.1F);
    }

    void theCommonFormatsLoad() {
        if (!m_root.exists())
            QSKIP("assimp-testmodels is not installed");
        for (const char* name : {"glTF2/BoxTextured-glTF/BoxTextured.gltf", "FBX/spider.fbx", "OBJ/spider.obj",
                                 "Collada/duck.dae", "IQM/mrfixit.iqm", "MD2/sydney.md2", "MD5/SimpleCube.md5mesh"})
            VERIFY_OK(loadMeshPack(m_root.filePath(name)));
    }
};

WADWRIGHT_TEST(AssimpModelsTest);

} // namespace wadwright::test

#include "assimp_models_test.moc"
