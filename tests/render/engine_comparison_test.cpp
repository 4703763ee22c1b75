#include "core/scene/camera/start_camera.h"
#include "tests/render/offscreen_renderer.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <numeric>

namespace wadwright::test {
namespace {

/// Writes a copy of the map with no sector specials and no things except player 1. `shift` moves every wall texture
/// sideways.
QString stillMap(const QString& iwad, const std::string& name, int shift = 0) {
    const MapEntry entry = unwrap(unwrap(openProject({{iwad}}))->findMap(name));
    WadBuilder wad;
    wad.add(name);
    for (const Lump& lump : entry.lumps)
        wad.add(lump.name, {reinterpret_cast<const char*>(lump.bytes.data()), std::ssize(lump.bytes)});
    QByteArray start;
    for (qsizetype at = 0; at < wad["THINGS"].size(); at += 10)
        if (wad["THINGS"].mid(at + 6, 2) == shorts({1}))
            start = wad["THINGS"].mid(at, 10);
    wad["THINGS"] = start;
    for (qsizetype at = 22; at < wad["SECTORS"].size(); at += 26)
        wad["SECTORS"].replace(at, 2, shorts({0}));
    for (qsizetype at = 0; at < wad["SIDEDEFS"].size(); at += 30)
        wad["SIDEDEFS"][at] = static_cast<char>(wad["SIDEDEFS"][at] + shift);
    return wad.write(QString("still%1.wad").arg(shift));
}

/// Returns a screenshot from dsda-doom. The engine plays a demo of standing still, and SDL's dummy driver saves each
/// frame.
QImage enginePicture(const QString& iwad, const QString& wad, const std::string& map) {
    const bool episodic = map[0] == 'E';
    QByteArray demo(13 + 4 * 4, '\0');
    demo[0] = 109;
    demo[2] = static_cast<char>(episodic ? map[1] - '0' : 1);
    demo[3] = static_cast<char>(std::stoi(map.substr(3)));
    demo[9] = 1;
    const QString folder = QString::fromStdString(map);
    writeScratch(folder + "/still.lmp", demo + '\x80');
    writeScratch(folder + "/bare.cfg", "screenblocks 11\nhud_displayed 0\ndsda_hide_weapon 1\nshow_messages 0\n"
                                       "hudadd_demoprogressbar 0\nrender_wipescreen 0\nuncapped_framerate 0\n");
    const QString onPath = QStandardPaths::findExecutable("dsda-doom");
    QProcess engine;
    engine.setWorkingDirectory(scratchPath(folder));
    engine.setEnvironment({"HOME=" + scratchPath(folder), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                           "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
                           "SDL_VIDEO_DUMMY_SAVE_FRAMES=1"});
    engine.start(onPath.isEmpty() ? "/usr/games/dsda-doom" : onPath,
                 {"-iwad", iwad, "-file", wad, "-config", "bare.cfg", "-vidmode", "sw", "-geom", "640x480w", "-nosound",
                  "-timedemo", "still.lmp"});
    engine.waitForFinished(120'000);
    const QFileInfoList frames = QDir(scratchPath(folder)).entryInfoList({"SDL_window*.bmp"}, QDir::Files, QDir::Name);
    if (frames.isEmpty())
        throw std::runtime_error("dsda-doom drew nothing: " + engine.errorString().toStdString());
    return QImage(frames.back().filePath()).convertToFormat(QImage::Format_RGB32);
}

QImage downscaled(const QImage& picture, int factor) {
    return picture.scaled(picture.size() / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Measures how similar the textures are, regardless of lighting. It divides each image's fine brightness by its coarse
/// brightness, and returns the correlation of the results.
double detailSimilarity(const QImage& a, const QImage& b) {
    const auto detail = [](const QImage& picture) {
        const QImage fine = downscaled(picture, 4);
        const QImage coarse =
            downscaled(picture, 20).scaled(fine.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        std::vector<double> values;
        for (int y = 0; y < fine.height(); ++y)
            for (int x = 0; x < fine.width(); ++x)
                values.push_back((qGray(fine.pixel(x, y)) + 16.0) / (qGray(coarse.pixel(x, y)) + 16.0) - 1);
        return values;
    };
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const std::vector<double> first = detail(a);
    const std::vector<double> second = detail(b);
    return dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

double colourError(const QImage& a, const QImage& b) {
    const QImage first = downscaled(a, 16).convertToFormat(QImage::Format_RGB888);
    const QImage second = downscaled(b, 16).convertToFormat(QImage::Format_RGB888);
    double sum = 0;
    for (qsizetype i = 0; i < first.sizeInBytes(); ++i)
        sum += std::abs(first.constBits()[i] - second.constBits()[i]);
    return sum / static_cast<double>(first.sizeInBytes());
}

} // namespace

class EngineComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePictureAgreesWithDsdaDoom_data() {
        QTest::addColumn<QString>("game");
        for (const char* map : {"MAP01", "MAP12", "MAP24"})
            QTest::newRow(map) << "freedoom2";
        for (const char* map : {"E1M1", "E3M3"})
            QTest::newRow(map) << "freedoom1";
    }

    void thePictureAgreesWithDsdaDoom() {
        QFETCH(const QString, game);
        const std::string map = QTest::currentDataTag();
        const QString iwad = freedoomIwad(game);
        const QImage engine = enginePicture(iwad, stillMap(iwad, map), map);
        OffscreenRenderer renderer(GraphicsApi::OpenGl);
        const auto ours = [&](int shift, bool paletteLight) {
            const auto scene = unwrap(Scene::open({{iwad, stillMap(iwad, map, shift)}}, Strategy::Merged));
            return renderer.render(*scene, startCameraOf(*scene), {.things = false, .paletteLight = paletteLight});
        };
        const QImage picture = ours(0, false);
        const double similarity = detailSimilarity(engine, picture);
        qInfo("detail %.3f, colour error %.2f", similarity, colourError(engine, picture));
        QCOMPARE_GE(similarity, 0.88);
        QCOMPARE_LE(colourError(engine, picture), 6.0);
        QCOMPARE_GT(detailSimilarity(engine, ours(0, true)), similarity);
        // This confirms that the measure detects a wrong image.
        QCOMPARE_LT(detailSimilarity(engine, ours(11, false)), similarity - 0.05);
    }
};

WADWRIGHT_TEST(EngineComparisonTest);

} // namespace wadwright::test

#include "engine_comparison_test.moc"
