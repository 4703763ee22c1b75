// This benchmark measures what the recorder adds to one frame of an engine that has 100,000 instances and moves a tenth
// of them. It includes the wwt_move calls and writing the files. It also measures `inspect` on the resulting trace.

#include "core/base/text.h"
#include "core/trace/replay/trace_report.h"
#include "core/trace/wadwright_trace.h"
#include "tests/bench/benchmark_map.h"

#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <numeric>
#include <random>

namespace wadwright::bench {
namespace {

constexpr std::uint32_t instanceCount = 100'000;
constexpr std::uint32_t moverCount = instanceCount / 10;
constexpr int recordedFrames = 200;

/// How the engine tells the recorder what it has written.
enum class Calls { Frame, Slots, Writes, LabelledWrites, Ring };

struct Workload {
    const char* name = "";
    bool isScattered = true;
    bool rotates = false;
    bool isRowMajor = false;
    std::size_t floatsPerSlot = 16;
};

class RecordedEngine {
public:
    RecordedEngine(const Workload& workload, Calls calls, const QString& path) : m_workload(workload), m_calls(calls) {
        const QByteArray name = QFile::encodeName(path);
        const wwt_options options{.path = name, .flags = WWT_RAW_DUMPS, .last_frames = calls == Calls::Ring ? 60U : 0U};
        const wwt_buffer_info buffer{
            .count = instanceCount, .stride = stride(), .layout = workload.isRowMajor ? WWT_MAT4_ROWS : WWT_MAT4};
        if (!wwt_open_with(&m_trace, &options))
            throw std::runtime_error("The trace cannot be written.");
        wwt_buffer(&m_trace, &buffer);
        for (std::uint32_t slot = 0; slot < instanceCount; ++slot) {
            for (std::size_t diagonal = 0; diagonal < 16; diagonal += 5)
                matrixOf(slot)[diagonal] = 1;
            wwt_spawn(&m_trace, slot, "imp", WWT_STATIC, 0, 0, 0);
        }
        recordWholeBuffer();
    }
    ~RecordedEngine() { wwt_close(&m_trace); }
    Q_DISABLE_COPY_MOVE(RecordedEngine)

    /// Picks new movers, and changes their matrices.
    void update() {
        std::uniform_real_distribution<float> coordinate(-4096, 4096);
        const auto first = static_cast<std::uint32_t>(m_random() % (instanceCount - moverCount));
        for (std::uint32_t index = 0; index < moverCount; ++index) {
            const auto [x, y, z] = m_positions[index] = {coordinate(m_random), coordinate(m_random), 0};
            m_movers[index] =
                m_workload.isScattered ? index * 10 + static_cast<std::uint32_t>(m_random() % 10) : first + index;
            float* matrix = matrixOf(m_movers[index]);
            matrix[m_workload.isRowMajor ? 3 : 12] = x;
            matrix[m_workload.isRowMajor ? 7 : 13] = y;
            if (m_workload.rotates) {
                matrix[0] = matrix[5] = x / std::hypot(x, y);
                matrix[1] = y / std::hypot(x, y);
                matrix[4] = -matrix[1];
            }
        }
    }

    void record() {
        for (std::uint32_t index = 0; index < moverCount; ++index) {
            const std::uint32_t slot = m_movers[index];
            const auto [x, y, z] = m_positions[index];
            wwt_move(m_calls == Calls::LabelledWrites ? WWT_HERE(&m_trace) : &m_trace, slot, x, y, z);
            if (m_calls == Calls::Writes || m_calls == Calls::LabelledWrites)
                wwt_write(m_calls == Calls::Writes ? &m_trace : WWT_HERE(&m_trace), nullptr, slot, 1, matrixOf(slot));
        }
        if (m_calls == Calls::Frame)
            return recordWholeBuffer();
        if (m_calls == Calls::Slots || m_calls == Calls::Ring)
            wwt_write_slots(&m_trace, nullptr, m_movers.data(), moverCount, m_matrices.data());
        wwt_range(&m_trace, "imp", 0, instanceCount);
        wwt_end_frame(&m_trace);
    }

    [[nodiscard]] const std::vector<float>& matrices() const { return m_matrices; }

private:
    [[nodiscard]] std::size_t stride() const { return m_workload.floatsPerSlot * sizeof(float); }
    float* matrixOf(std::uint32_t slot) { return &m_matrices[slot * m_workload.floatsPerSlot]; }

    void recordWholeBuffer() {
        wwt_range(&m_trace, "imp", 0, instanceCount);
        wwt_frame(&m_trace, m_matrices.data(), instanceCount, stride(),
                  m_workload.isRowMajor ? WWT_ROW_MAJOR : WWT_COLUMN_MAJOR);
    }

    Workload m_workload;
    Calls m_calls;
    wwt_trace m_trace{};
    std::minstd_rand m_random{1};
    std::vector<float> m_matrices = std::vector<float>(instanceCount * m_workload.floatsPerSlot);
    std::vector<std::uint32_t> m_movers = std::vector<std::uint32_t>(moverCount);
    std::vector<std::array<float, 3>> m_positions = std::vector<std::array<float, 3>>(moverCount);
};

double millisecondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void recordFrames(benchmark::State& state, const Workload& workload, Calls calls) {
    const QTemporaryDir folder;
    const auto bytesWritten = [&] {
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        return std::transform_reduce(files.begin(), files.end(), 0.0, std::plus(),
                                     [](const QFileInfo& file) { return static_cast<double>(file.size()); });
    };
    RecordedEngine engine(workload, calls, folder.filePath("bench.jsonl"));
    // The ring is measured once it is full, because only then does it do all its work.
    for (int frame = 0; frame < (calls == Calls::Ring ? 130 : 2); ++frame) {
        engine.update();
        engine.record();
    }
    const double bytesBefore = bytesWritten();
    std::vector<double> times;
    times.reserve(recordedFrames);
    for ([[maybe_unused]] auto iteration : state) {
        engine.update();
        times.push_back(millisecondsFor([&] { engine.record(); }));
        state.SetIterationTime(times.back() / 1000);
    }
    state.counters["median_ms"] = medianOf(times);
    state.counters["bytes"] = {bytesWritten() - bytesBefore, benchmark::Counter::kAvgIterations};

    // The copy takes the recorder's place in the same loop.
    std::vector<float> copy = engine.matrices();
    for (double& time : times) {
        engine.update();
        time = millisecondsFor([&] {
            std::memcpy(copy.data(), engine.matrices().data(), copy.size() * sizeof(float));
            benchmark::DoNotOptimize(copy.data());
            benchmark::ClobberMemory();
        });
    }
    state.counters["memcpy_ms"] = medianOf(times);
}

/// Measures `inspect` on such a trace, including the first frame, which spawns everything.
void inspectFrames(benchmark::State& state, const Workload& workload) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("bench.jsonl");
    {
        RecordedEngine engine(workload, Calls::Frame, path);
        for (int frame = 1; frame < recordedFrames; ++frame) {
            engine.update();
            engine.record();
        }
    }
    for ([[maybe_unused]] auto iteration : state)
        if (const auto report = inspectTrace(path.toStdU16String()); !report || report->firstBadFrame)
            state.SkipWithError(report ? report->explanation : report.error().message);
    state.counters["frames_per_second"] = {recordedFrames, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace

void addRecorderBenchmarks() {
    for (const Workload& workload : {Workload{.name = "scattered"}, {.name = "scattered-rotating", .rotates = true}})
        benchmark::RegisterBenchmark(formatted("recorder/inspect/{}", workload.name), inspectFrames, workload)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    using enum Calls;
    for (const auto& [name, calls] : {std::pair{"frame", Frame},
                                      {"slots", Slots},
                                      {"writes", Writes},
                                      {"labelled", LabelledWrites},
                                      {"ring", Ring}})
        for (const Workload& workload : {Workload{.name = "scattered"},
                                         {.name = "scattered-rotating", .rotates = true},
                                         {.name = "contiguous", .isScattered = false},
                                         {.name = "contiguous-rotating", .isScattered = false, .rotates = true},
                                         {.name = "rows", .isRowMajor = true},
                                         {.name = "rows-rotating", .rotates = true, .isRowMajor = true},
                                         {.name = "wide", .floatsPerSlot = 20},
                                         {.name = "wide-rotating", .rotates = true, .floatsPerSlot = 20}})
            benchmark::RegisterBenchmark(formatted("recorder/{}/{}", name, workload.name), recordFrames, workload,
                                         calls)
                ->Iterations(recordedFrames)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
}

} // namespace wadwright::bench
