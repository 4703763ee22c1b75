#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "core/base/sorted.h"
#include "core/scene/start_camera.h"
#include "views/render/offscreen_view.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <numeric>

namespace wadwright {
namespace {

const QCommandLineOption outputOption({"o", "output"}, "The picture to write.", "OUT.png");
const QCommandLineOption cameraOption("camera", "Yaw 0 is east and 90 north; pitch is up. Default: player 1's start.",
                                      "X,Y,Z,YAW,PITCH");
const QCommandLineOption sizeOption("size", "In pixels. Default: 1280x720.", "WxH", "1280x720");
const QCommandLineOption noThingsOption("no-things", "Draw no models and no sprites.");
const QCommandLineOption standInsOption("stand-in-models",
                                        "Draw the built-in models in place of the game's monsters and some props.");
const QCommandLineOption noCullOption("no-cull", "Draw every batch whole, and every thing.");
const QCommandLineOption smoothOption("smooth", "Filter the level's textures.");
const QCommandLineOption paletteOption("palette", "Light through the COLORMAP, as the game's software renderer does.");
const QCommandLineOption turnOption("turn", "Draw N frames through one full turn, waiting for each; save the first.",
                                    "N", "1");

constexpr int largestSide = 16384;
constexpr int mostFrames = 1'000'000;
constexpr float farthestCamera = 1e7F;

struct Job {
    std::optional<Camera> camera;
    QSize size;
    int frames = 1;
    ViewOptions options;
};

Result<Camera> cameraIn(const QString& text) {
    std::vector<float> numbers;
    const QStringList words = text.split(',');
    for (const QString& word : words) {
        bool isNumber = false;
        if (const float number = word.toFloat(&isNumber); isNumber && std::abs(number) <= farthestCamera)
            numbers.push_back(number);
    }
    if (words.size() != 5 || numbers.size() != 5)
        return fail("--camera needs five numbers, X,Y,Z,YAW,PITCH, not \"{}\"", text.toStdString());
    if (std::abs(numbers[4]) > 90)
        return fail("--camera needs a pitch from -90 to 90, not {}", numbers[4]);
    return Camera{{numbers[0], numbers[1], numbers[2]}, std::fmod(numbers[3], 360.0F), numbers[4]};
}

Result<Job> jobIn(const CommandLine& line) {
    if (line.value(outputOption).isEmpty())
        return fail("say where to write the picture with -o OUT.png");
    if (const auto named = checkPictureName(line.value(outputOption), line.has(forceOption())); !named)
        return std::unexpected(named.error());
    const QStringList sides = line.value(sizeOption).toLower().split('x');
    Job job{.size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize(),
            .frames = line.value(turnOption).toInt(),
            .options = {.cull = !line.has(noCullOption),
                        .things = !line.has(noThingsOption),
                        .smooth = line.has(smoothOption),
                        .paletteLight = line.has(paletteOption)}};
    if (job.size.isEmpty() || job.size.width() > largestSide || job.size.height() > largestSide)
        return fail("--size needs WxH with sides from 1 to {}, not \"{}\"", largestSide,
                    line.value(sizeOption).toStdString());
    if (job.frames < 1 || job.frames > mostFrames)
        return fail("--turn needs a number of frames from 1 to {}, not \"{}\"", mostFrames,
                    line.value(turnOption).toStdString());
    if (!line.has(cameraOption))
        return job;
    return cameraIn(line.value(cameraOption)).transform([&](const Camera& camera) {
        job.camera = camera;
        return job;
    });
}

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Result<std::vector<double>> timeTurn(OffscreenView& view, const Scene& scene, const Camera& start, const Job& job) {
    std::vector<double> times;
    for (int frame = 0; frame < job.frames; ++frame) {
        Camera camera = start;
        camera.yaw += 360.0F * static_cast<float>(frame) / static_cast<float>(job.frames);
        QElapsedTimer clock;
        clock.start();
        if (const auto drawn = view.draw(scene, camera, job.options); !drawn)
            return std::unexpected(drawn.error());
        times.push_back(millisecondsOf(clock));
    }
    return times;
}

QJsonObject summaryOf(std::vector<double> times) {
    std::ranges::sort(times);
    const std::size_t count = times.size();
    return {{"mean", std::reduce(times.begin(), times.end()) / static_cast<double>(count)},
            {"median", medianOfSorted(times)},
            {"p95", times[(count * 95 + 99) / 100 - 1]}};
}

Result<> render(const CommandLine& line, const Job& job) {
    const auto device = GraphicsDevice::open(line.chosenApi());
    const auto view = device.and_then([&](const auto& opened) { return OffscreenView::make(*opened, job.size); });
    if (!view)
        return std::unexpected(view.error());

    QElapsedTimer clock;
    clock.start();
    const auto scene = line.openScene();
    if (!scene)
        return std::unexpected(scene.error());
    (*scene)->setStandIns(line.has(standInsOption));
    // The first frame uploads the level and compiles the shaders, so it counts as loading.
    const Camera camera = job.camera.value_or(startCameraOf(**scene));
    const auto stats = (*view)->draw(**scene, camera, job.options);
    const double loadTime = millisecondsOf(clock);
    const auto picture = stats.and_then([&](const FrameStats&) { return (*view)->picture(); });
    const auto times = picture.and_then([&](const QImage&) { return timeTurn(**view, **scene, camera, job); });
    if (auto saved = times.and_then([&](const auto&) { return savePicture(*picture, line.value(outputOption)); });
        !saved)
        return saved;

    const QJsonObject frameTime = summaryOf(*times);
    if (line.has(CommandLine::json))
        printJson({{"api", nameOf((*device)->api())},
                   {"device", (*device)->name()},
                   {"draws", qint64{stats->draws()}},
                   {"level_draws", qint64{stats->levelDraws}},
                   {"texture_binds", qint64{stats->textureBinds}},
                   {"triangles", static_cast<qint64>(stats->triangles)},
                   {"load_ms", loadTime},
                   {"frame_ms", frameTime}});
    else
        printText(formatted("{}: {}, {}; loaded in {:.0f} ms, {:.2f} ms a frame on {} ({})\n", (*scene)->map().name,
                            counted(stats->draws(), "draw"), counted(stats->triangles, "triangle"), loadTime,
                            frameTime["median"].toDouble(), nameOf((*device)->api()).toStdString(),
                            (*device)->name().toStdString()));
    return {};
}

} // namespace

Result<> runRender(CommandLine& line) {
    return line
        .parse({outputOption, CommandLine::map, CommandLine::game, CommandLine::port, cameraOption, sizeOption,
                CommandLine::strategy, CommandLine::api, noThingsOption, standInsOption, noCullOption, smoothOption,
                paletteOption, turnOption, forceOption(), CommandLine::json})
        .and_then([&] { return jobIn(line); })
        .and_then([&](const Job& job) {
            prepareDisplay(true);
            const auto application = line.start<QGuiApplication>();
            return render(line, job);
        });
}

} // namespace wadwright
