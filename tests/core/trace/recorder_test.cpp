#include "core/trace/file/trace_reader.h"
#include "core/trace/wadwright_trace.h"
#include "tests/support/decimal_comma.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <cmath>

namespace wadwright::test {
namespace {

struct Recording {
    explicit Recording(const QString& name, int flags = 0, const float* bounds = nullptr, const char* map = nullptr)
        : path(scratchPath(name)), opened(wwt_open(&trace, QFile::encodeName(path), bounds, map, flags) != 0),
          reader(unwrap(TraceReader::open(path.toStdU16String(), TraceParts::All, TraceEnd::Growing))) {}
    ~Recording() { wwt_close(&trace); }

    /// Records a frame and reads it back while the file is still open, as a reader of a live trace would.
    FrameRecord frame(std::span<const glm::mat4> matrices) {
        wwt_frame(&trace, matrices.data(), matrices.size(), 0, WWT_COLUMN_MAJOR);
        return unwrap(reader.next()).value();
    }

    wwt_trace trace{};
    QString path;
    bool opened;
    TraceReader reader;
};

glm::mat4 matrixWrittenTo(std::uint32_t slot, const FrameRecord& frame) {
    for (const MatrixRun& run : frame.writes)
        for (std::uint32_t index = 0; index < run.size(); ++index)
            if (run.slotAt(index) == slot)
                return run.matrices.at(index);
    throw std::runtime_error("The slot was not written.");
}

std::vector<Range> runsOf(const FrameRecord& frame) {
    std::vector<Range> runs;
    for (const MatrixRun& run : frame.writes)
        for (std::uint32_t index = 0; index < run.size(); ++index)
            runs.push_back({static_cast<std::uint32_t>(run.slotAt(index)), 1});
    return mergeRanges(std::move(runs), 0);
}

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsTheHeaderAndEveryEvent() {
        const std::array bounds{-1.5F, -2.0F, -3.0F, 4.0F, 5.0F, 6.0F};
        Recording recording("events.jsonl", WWT_Y_UP, bounds.data(), "E1M1");
        const TraceHeader& header = recording.reader.header();
        QVERIFY(recording.opened && header.up == UpAxis::Y && header.map == "E1M1");
        QVERIFY(header.bounds->low == glm::vec3(-1.5, -2, -3) && header.bounds->high == glm::vec3(4, 5, 6));

        const std::string name = "models\\a \"b\"\n\x1F\xC3\xA9";
        wwt_spawn(&recording.trace, INT64_MIN, name.c_str(), WWT_SKINNED, 0.1F, 1e-30F, 3e20F);
        wwt_spawn(&recording.trace, INT64_MAX, nullptr, WWT_STATIC, 0, 1, -1);
        wwt_move(&recording.trace, 0, 4, 5, 6);
        wwt_kill(&recording.trace, -7);
        wwt_room(&recording.trace);
        wwt_floor(&recording.trace);
        QVERIFY(recording.frame({}).events ==
                (std::vector<GameEvent>{{EventKind::Spawn, INT64_MIN, {0.1F, 1e-30F, 3e20F}, 0, InstanceKind::Skinned},
                                        {EventKind::Spawn, INT64_MAX, {0, 1, -1}, 1, InstanceKind::Static},
                                        {EventKind::Move, 0, {4, 5, 6}},
                                        {EventKind::Kill, -7},
                                        {EventKind::Room},
                                        {EventKind::Floor}}));
        QCOMPARE(recording.reader.modelNames(), (std::vector<std::string>{name, ""}));
        QVERIFY(recording.frame({}).events.empty());
    }

    void writesOnlyTheMatricesThatChanged() {
        for (const int flags : {WWT_Z_UP, WWT_RAW_DUMPS}) {
            Recording recording("ru\"ns.jsonl", flags);
            std::vector matrices(6, glm::mat4(1));
            matrices[3][3] = {NAN, INFINITY, -INFINITY, 1.0F / 3};
            const FrameRecord first = recording.frame(matrices);
            QVERIFY(runsOf(first) == (std::vector<Range>{{0, 6}}));
            const glm::vec4 odd = matrixWrittenTo(3, first)[3];
            QVERIFY(std::isnan(odd.x) && odd.y == INFINITY && odd.z == -INFINITY && odd.w == 1.0F / 3);
            QVERIFY(recording.frame(matrices).writes.empty());

            matrices[1] = matrices[2] = glm::mat4(2);
            matrices[5] = glm::mat4(0.7F);
            const FrameRecord changed = recording.frame(matrices);
            QVERIFY(runsOf(changed) == (std::vector<Range>{{1, 2}, {5, 1}}));
            QVERIFY(matrixWrittenTo(5, changed) == matrices[5]);

            // The reader discards the slots beyond the count.
            QVERIFY(recording.frame(std::span(matrices).first(4)).count == 4U);
            QVERIFY(runsOf(recording.frame(matrices)) == (std::vector<Range>{{4, 2}}));
            // Six of the matrices are affine and take 48 bytes, five are not, and eight slots are in lists.
            QCOMPARE(QFile(recording.path + ".bin").size(), flags == WWT_RAW_DUMPS ? 6 * 48 + 5 * 64 + 8 * 4 : 0);
        }
    }

    void writesTheRangesWhenTheyChange() {
        Recording recording("ranges.jsonl");
        for (const auto& [count, isNew] : {std::pair{3U, true}, {3U, false}, {3U, false}, {4U, true}, {~0U, true}}) {
            wwt_range(&recording.trace, "imp", 0, 2);
            wwt_range(&recording.trace, "lamp", 2, count);
            const DrawCalls draws = recording.frame({}).draws;
            QCOMPARE(draws != nullptr, isNew);
            QVERIFY(!draws || draws->at(1).instances == (ElementRange{0, 2, count}));
        }
        const DrawCalls none = recording.frame({}).draws;
        QVERIFY(none && none->empty());
    }

    void acceptsRowMajorMatricesAndAStride() {
        Recording recording("rows.jsonl");
        std::vector<float> numbers(36);
        std::ranges::generate(numbers, [next = 0.0F]() mutable { return next++; });
        wwt_frame(&recording.trace, numbers.data(), 2, 80, WWT_ROW_MAJOR);
        QVERIFY(unwrap(recording.reader.next())->writes.at(0).matrices.at(1)[3] == glm::vec4(23, 27, 31, 35));
    }

    void ignoresADecimalComma() {
        const DecimalComma comma;
        if (!DecimalComma::isActive())
            QSKIP("There is no locale with a decimal comma.");
        Recording recording("comma.jsonl");
        wwt_move(&recording.trace, 1, -1234.5F, 0.25F, 1.5e-12F);
        QVERIFY(recording.frame({}).events.at(0).at == glm::vec3(-1234.5F, 0.25F, 1.5e-12F));
    }

    void aFailedTraceAcceptsEveryCallSafely() {
        const glm::mat4 matrix(1);
        const auto playAndClose = [&](wwt_trace& trace) {
            wwt_spawn(&trace, 1, "imp", WWT_SKINNED, 0, 0, 0);
            wwt_range(&trace, "imp", 0, 1);
            wwt_frame(&trace, &matrix, 1, 0, WWT_COLUMN_MAJOR);
            return wwt_close(&trace);
        };
        wwt_trace trace{};
        QCOMPARE(playAndClose(trace), 0);
        QCOMPARE(wwt_open(&trace, QFile::encodeName(scratchPath("gone/a.jsonl")), nullptr, "", WWT_RAW_DUMPS), 0);
        QCOMPARE(playAndClose(trace), 0);
        writeScratch("taken.jsonl.bin/file", "");
        const QByteArray path = QFile::encodeName(scratchPath("taken.jsonl"));
        QCOMPARE(wwt_open(&trace, path, nullptr, nullptr, WWT_RAW_DUMPS), 0);
        QCOMPARE(playAndClose(trace), 0);
        QCOMPARE(wwt_open(&trace, path, nullptr, nullptr, 0), 1);
        wwt_frame(&trace, &matrix, SIZE_MAX, 0, WWT_COLUMN_MAJOR);
        QCOMPARE(playAndClose(trace), 0);
        QCOMPARE(wwt_open(&trace, path, nullptr, nullptr, 0), 1);
        QCOMPARE(playAndClose(trace), 1);
    }
};

WADWRIGHT_TEST(RecorderTest);

} // namespace wadwright::test

#include "recorder_test.moc"
