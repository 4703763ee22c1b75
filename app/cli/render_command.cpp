#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/force.h"
#include "app/cli/output.h"
#include "core/base/sorted.h"
#include "core/scene/camera/start_camera.h"
#include "views/render/offscreen_view.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <numeric>

namespace wadwright {
namespace {

const QCommandLineOption outputOption({"o", "output"}, "The image file to write.", "OUT.png");
const QCommandLineOption cameraOption("camera",
                                      "Yaw 0 is east and 90 north; positive pitch looks up. Default: player 1's start.",
                                      "X,Y,Z,YAW,PITCH");
const QCommandLineOption sizeOption("size", "The image size in pixels. Default: 1280x720.", "WxH", "1280x720");
const QCommandLineOption noThingsOption("no-things", "Draw no models and no sprites.");
const QCommandLineOption standInsOption("stand-in-models",
                                        "Draw the built-in models in place of the game's monsters and some props.");
const QCommandLineOption noCullOption("no-cull", "Turn culling off: draw all batches and all things.");
const QCommandLineOption smoothOption("smooth", "Filter the level's textures.");
const QCommandLineOption paletteOption("palette", "Use COLORMAP lighting, as the game's software renderer does.");
const QCommandLineOption turnOption("turn", "Time N frames while the camera turns a full circle; save the first.", "N",
                                    "1");

constexpr int maxImageSide = 16384;
constexpr int maxTurnFrames = 1'000'000;
constexpr float maxCameraCoordinate = 1e7F;

struct RenderJob {
    std::optional<Camera> camera;
    QSize size;
    int frames = 1;
    ViewOptions options;
};

Result<Camera> parseCamera(const QString& text) {
    std::vector<float> numbers;
    const QStringList words = text.split(',');
    for (const QString& word : words) {
        bool isNumber = false;
        if (const float number = word.toFloat(&isNumber); isNumber && std::abs(number) <= maxCameraCoordinate)
            numbers.push_back(number);
    }
    if (words.size() != 5 || numbers.size() != 5)
        return fail("--camera needs five numbers, X,Y,Z,YAW,PITCH, not \"{}\"", text.toStdString());
    if (std::abs(numbers[4]) > 90)
        return fail("--camera needs a pitch from -90 to 90, not {}", numbers[4]);
    return Camera{{numbers[0], numbers[1], numbers[2]}, std::fmod(numbers[3], 360.0F), numbers[4]};
}

Result<RenderJob> parseRenderJob(const CommandLine& commandLine) {
    if (commandLine.value(outputOption).isEmpty())
        return fail("specify the output image with -o OUT.png");
    if (const auto nameCheck = checkPictureName(commandLine.value(outputOption), commandLine.has(forceOption()));
        !nameCheck)
        return std::unexpected(nameCheck.error());
    const QStringList sides = commandLine.value(sizeOption).toLower().split('x');
    RenderJob job{.size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize(),
                  .frames = commandLine.value(turnOption).toInt(),
                  .options = {.cull = !commandLine.has(noCullOption),
                              .things = !commandLine.has(noThingsOption),
                              .smooth = commandLine.has(smoothOption),
                              .paletteLight = commandLine.has(paletteOption)}};
    if (job.size.isEmpty() || job.size.width() > maxImageSide || job.size.height() > maxImageSide)
        return fail("--size needs WxH with sides from 1 to {}, not \"{}\"", maxImageSide,
                    commandLine.value(sizeOption).toStdString());
    if (job.frames < 1 || job.frames > maxTurnFrames)
        return fail("--turn needs a number of frames from 1 to {}, not \"{}\"", maxTurnFrames,
                    commandLine.value(turnOption).toStdString());
    if (!commandLine.has(cameraOption))
        return job;
    return parseCamera(commandLine.value(cameraOption)).transform([&](const Camera& camera) {
        job.camera = camera;
        return job;
    });
}

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Result<std::vector<double>> timeTurn(OffscreenView& view, const Scene& scene, const Camera& start,
                                     const RenderJob& job) {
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

Json summaryOf(std::vector<double> times) {
    std::ranges::sort(times);
    const std::size_t count = times.size();
    return Json::object({{"mean", std::reduce(times.begin(), times.end()) / static_cast<double>(count)},
                         {"median", medianOfSorted(times)},
                         {"p95", times[(count * 95 + 99) / 100 - 1]}});
}

Result<> render(const CommandLine& commandLine, const RenderJob& job) {
    const auto device = GraphicsDevice::open(commandLine.chosenApi());
    const auto view = device.and_then([&](const auto& opened) { return OffscreenView::make(*opened, job.size); });
    if (!view)
        return std::unexpected(view.error());

    QElapsedTimer clock;
    clock.start();
    const auto scene = commandLine.openScene();
    if (!scene)
        return std::unexpected(scene.error());
    (*scene)->setStandIns(commandLine.has(standInsOption));
    // The first frame uploads the level and compiles the shaders, so it counts as loading.
    const Camera camera = job.camera.value_or(startCameraOf(**scene));
    const auto stats = (*view)->draw(**scene, camera, job.options);
    const double loadTime = millisecondsOf(clock);
    const auto picture = stats.and_then([&](const FrameStats&) { return (*view)->picture(); });
    const auto times = picture.and_then([&](const QImage&) { return timeTurn(**view, **scene, camera, job); });
    if (auto saved =
            times.and_then([&](const auto&) { return savePicture(*picture, commandLine.value(outputOption)); });
        !saved)
        return saved;

    const Json frameTime = summaryOf(*times);
    if (commandLine.has(CommandLine::json))
        printJson(Json::object({{"api", nameOf((*device)->api()).toStdString()},
                                {"device", (*device)->name().toStdString()},
                                {"draws", stats->draws()},
                                {"level_draws", stats->levelDraws},
                                {"texture_binds", stats->textureBinds},
                                {"triangles", stats->triangles},
                                {"load_ms", loadTime},
                                {"frame_ms", frameTime}}));
    else
        printText(formatted("{}: {}, {}; loaded in {:.0f} ms, {:.2f} ms a frame on {} ({})\n", (*scene)->map().name,
                            counted(stats->draws(), "draw"), counted(stats->triangles, "triangle"), loadTime,
                            frameTime["median"].number().value_or(0), nameOf((*device)->api()).toStdString(),
                            (*device)->name().toStdString()));
    return {};
}

} // namespace

Result<> runRender(CommandLine& commandLine) {
    return commandLine
        .parse({outputOption, CommandLine::map, CommandLine::game, CommandLine::port, cameraOption, sizeOption,
                CommandLine::strategy, CommandLine::api, noThingsOption, standInsOption, noCullOption, smoothOption,
                paletteOption, turnOption, forceOption(), CommandLine::json})
        .and_then([&] { return parseRenderJob(commandLine); })
        .and_then([&](const RenderJob& job) {
            prepareDisplay(true);
            const auto application = commandLine.start<QGuiApplication>();
            return render(commandLine, job);
        });
}

} // namespace wadwright
