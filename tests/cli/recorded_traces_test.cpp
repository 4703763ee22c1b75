// These tests record with wadwright_trace.h, and look at the result through `inspect`.

#include "core/trace/wadwright_trace.h"
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>

#include <array>

namespace wadwright::test {
namespace {

using Floats16 = std::array<float, 16>;

Floats16 matrixAtX(float x, float scale = 1) {
    return {scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, x, 0, 0, 1};
}

/// A trace in the current row's mode. The ring keeps two frames, so the tests put their faults in the last two.
struct RecordedTrace : wwt_trace {
    explicit RecordedTrace(int extraFlags = 0, float tolerance = 0) : wwt_trace{} {
        QFETCH_GLOBAL(const int, modeFlags);
        QFETCH_GLOBAL(const bool, isRing);
        const QByteArray name = QFile::encodeName(scratchPath("recorded.jsonl"));
        const wwt_options options{
            .path = name, .flags = modeFlags | extraFlags, .tolerance = tolerance, .last_frames = isRing ? 2U : 0U};
        wwt_open_with(this, &options);
    }
    ~RecordedTrace() { wwt_close(this); }
    Q_DISABLE_COPY_MOVE(RecordedTrace)

    void declare(const wwt_buffer_info& info) { wwt_buffer(this, &info); }
    void endFrames(const wwt_draw_info& draw, int count = 1) {
        for (int frame = 0; frame < count; ++frame) {
            wwt_draw(this, &draw);
            wwt_end_frame(this);
        }
    }

    /// Closes the trace, and returns each fault's frame and kind, after "warning" if there was one or closing failed.
    QStringList faults() {
        wasWhole = wwt_close(this) != 0;
        report = run({"inspect", "recorded.jsonl", "--json"});
        QStringList found = wasWhole && report.err.isEmpty() ? QStringList() : QStringList{"warning"};
        for (const QJsonValue fault : report["faults"].toArray())
            found << QString("%1 %2").arg(fault["frame"].toInt()).arg(fault["kind"].toString());
        return found;
    }

    bool wasWhole = false;
    Run report;
};

} // namespace

class RecordedTracesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("modeFlags");
        QTest::addColumn<bool>("isRing");
        QTest::newRow("text") << 0 << false;
        QTest::newRow("raw") << int{WWT_RAW_DUMPS} << false;
        QTest::newRow("text ring") << 0 << true;
        QTest::newRow("raw ring") << int{WWT_RAW_DUMPS} << true;
    }

    void everyLayoutKeepsItsTransform_data() {
        QTest::addColumn<int>("layout");
        QTest::addColumn<QList<float>>("element");
        QTest::addColumn<int>("indexOfY");
        // Each is a quarter turn about Z, a scale of 2, and the position 5, 6, 7.
        QTest::newRow("mat4") << int{WWT_MAT4} << QList<float>{0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 5, 6, 7, 1} << 13;
        QTest::newRow("rows") << int{WWT_MAT4_ROWS} << QList<float>{0, -2, 0, 5, 2, 0, 0, 6, 0, 0, 2, 7, 0, 0, 0, 1}
                              << 7;
        QTest::newRow("mat3x4") << int{WWT_MAT3X4} << QList<float>{0, -2, 0, 5, 2, 0, 0, 6, 0, 0, 2, 7} << 7;
        QTest::newRow("mat4x3") << int{WWT_MAT4X3} << QList<float>{0, 2, 0, -2, 0, 0, 0, 0, 2, 5, 6, 7} << 10;
        QTest::newRow("trs") << int{WWT_TRS} << QList<float>{5, 6, 7, 0, 0, 0.70710678F, 0.70710678F, 2, 2, 2} << 1;
    }
    void everyLayoutKeepsItsTransform() {
        QFETCH(const int, layout);
        QFETCH(const QList<float>, element);
        QFETCH(const int, indexOfY);
        RecordedTrace trace;
        trace.declare({.name = "crowd", .count = 2, .stride = 80, .layout = static_cast<wwt_layout>(layout)});
        std::array<float, 40> contents{};
        std::ranges::copy(element, &contents[20]);
        const std::array position{5.0F, 6.0F, 7.0F}, scale{2.0F, 2.0F, 2.0F};
        const std::array rotation{0.0F, 0.0F, 0.70710678F, 0.70710678F}, noRotation{0.0F, 0.0F, 0.0F, 1.0F};
        const wwt_draw_info draw{.model = "imp", .buffer = "crowd", .first = 1, .count = 1};
        wwt_spawn_trs(&trace, 1, "imp", WWT_STATIC, position.data(), rotation.data(), scale.data());
        for (const float y : {6.0F, 16.0F, 26.0F}) {
            wwt_move(&trace, 1, 5, y, 7);
            contents.at(20 + indexOfY) = y;
            wwt_compare(&trace, "crowd", contents.data());
            trace.endFrames(draw);
        }
        wwt_move_trs(&trace, 1, std::array{5.0F, 26.0F, 7.0F}.data(), noRotation.data(), nullptr);
        trace.endFrames(draw);
        QCOMPARE(trace.faults(), QStringList{"3 wrong-transform"});
    }

    void theLastWriteToASlotWins() {
        RecordedTrace trace;
        const std::array<std::uint32_t, 2> both{1, 0};
        std::array matrices{matrixAtX(0), matrixAtX(1)};
        wwt_resize(&trace, nullptr, 2);
        wwt_compare(&trace, nullptr, matrices.data());
        // The writes alternate between forms and sources more often than the recorder can merge them.
        for (int step = 1; step <= 301; ++step) {
            const auto x = static_cast<float>(step);
            matrices = {matrixAtX(x, step % 3 == 0 ? 2.0F : 3.0F), matrixAtX(-x, step % 5 == 0 ? 2.0F : 3.0F)};
            wwt_touch(&trace, nullptr, 0, step % 7 == 1 ? 2 : 0);
            if (step % 2 == 0)
                wwt_write(WWT_HERE(&trace), nullptr, 0, 2, matrices.data());
            else
                wwt_write_slots(&trace, nullptr, both.data(), 2, matrices.data());
        }
        const std::array scale{3.0F, 3.0F, 3.0F};
        wwt_spawn_trs(&trace, 1, "imp", WWT_STATIC, &matrices[0][12], nullptr, scale.data());
        wwt_spawn_trs(&trace, 2, "imp", WWT_STATIC, &matrices[1][12], nullptr, scale.data());
        trace.endFrames({.model = "imp", .count = 2}, 3);
        wwt_kill(&trace, 2);
        trace.endFrames({.model = "imp", .count = 2});
        QCOMPARE(trace.faults(), QStringList{"3 stale-slot"});
    }

    void namedWritesAndComparisonsCanTakeTurns() {
        for (const char* calls : {"wwcwcwwc", "cwcwwcwc", "ccwwcwcw"}) {
            RecordedTrace trace;
            std::vector matrices(300, matrixAtX(0, 0));
            wwt_resize(&trace, nullptr, matrices.size());
            wwt_write(&trace, nullptr, 0, matrices.size(), matrices.data());
            wwt_spawn(&trace, 1, "imp", WWT_STATIC, 0, 0, 0);
            // The matrix goes back and forth, so an outdated copy would look as if nothing had changed.
            for (int frame = 0; frame < 8; ++frame) {
                const std::array position{static_cast<float>(frame % 2), 0.0F, 0.0F};
                const float scale = frame % 4 < 2 ? 1 : 2;
                matrices[200] = matrixAtX(position[0], scale);
                wwt_move_trs(&trace, 1, position.data(), nullptr, std::array{scale, scale, scale}.data());
                if (calls[frame] == 'w')
                    wwt_write(&trace, nullptr, 200, 1, &matrices[200]);
                else
                    wwt_compare(&trace, nullptr, matrices.data());
                trace.endFrames({.model = "imp", .count = matrices.size()});
            }
            QCOMPARE(trace.faults(), QStringList());
        }
    }

    void aListOfSlotsIsWrittenWhenOnlyItsContentsChange() {
        RecordedTrace trace(WWT_UNSIGNED_IDS | WWT_CULLING);
        const std::array matrices{matrixAtX(0), matrixAtX(8), matrixAtX(16)};
        wwt_spawn(&trace, 1, "imp", WWT_STATIC, 0, 0, 0);
        wwt_spawn(&trace, -1, "imp", WWT_STATIC, 8, 0, 0);
        wwt_spawn(&trace, 3, "imp", WWT_STATIC, 16, 0, 0);
        wwt_hide(&trace, -1);
        wwt_number(&trace, 100);
        for (const std::uint32_t slot : {0U, 2U, 2U, 2U, 1U}) {
            const wwt_draw_info draw{.model = "imp", .count = 1, .slot_list = &slot};
            wwt_draw(&trace, &draw);
            wwt_frame(&trace, matrices.data(), matrices.size(), 0, WWT_COLUMN_MAJOR);
        }
        QCOMPARE(trace.faults(), QStringList{"104 wrong-transform"});
        QVERIFY(trace.report.out.contains("18446744073709551615"));
    }

    void thePreviousPositionTheViewAndTheParentAreKept() {
        RecordedTrace trace(WWT_INTERPOLATED, 0.5F);
        const Floats16 slot = matrixAtX(0.25F), parent = matrixAtX(100), view = matrixAtX(0, 0.001F);
        wwt_spawn(&trace, 1, "imp", WWT_STATIC, 100, 0.4F, 0);
        wwt_move(&trace, 1, 120, 0.4F, 0);
        wwt_spawn(&trace, 2, "imp", WWT_STATIC, 5000, 0, 0);
        wwt_view(&trace, view.data());
        wwt_resize(&trace, nullptr, 1);
        wwt_write(&trace, nullptr, 0, 1, slot.data());
        const wwt_draw_info draw{.model = "imp", .count = 1, .parent = parent.data()};
        trace.endFrames(draw, 4);
        wwt_spawn(&trace, 3, "imp", WWT_STATIC, 500, 0, 0);
        trace.endFrames(draw);
        QCOMPARE(trace.faults(), QStringList{"4 not-drawn"});
    }

    void pendingUploadsAndEmptyHeapsAreKept() {
        RecordedTrace trace;
        const std::array<std::uint16_t, 6> indices{0, 1, 65535, 0, 1, 2};
        trace.declare({.name = "vertices", .kind = WWT_VERTICES, .count = 9, .stride = 12});
        trace.declare({.name = "indices", .kind = WWT_INDICES, .count = 6, .stride = 2, .staged = 1, .restart = 65535});
        wwt_write(&trace, "indices", 0, 6, indices.data());
        wwt_upload(&trace, "indices", 0, 3);
        wwt_alloc(&trace, "vertices", 1, 0, 3, "mesh");
        wwt_draw_info draw{.not_instanced = 1, .vertices = {"vertices", 0, 3}, .indices = {"indices", 0, 3}};
        trace.endFrames(draw, 3);
        wwt_free(&trace, "vertices", 1);
        trace.endFrames(draw);
        draw.indices.first = 3;
        trace.endFrames(draw);
        QStringList faults = trace.faults();
        faults.sort();
        QCOMPARE(faults, (QStringList{"3 unallocated-read", "4 not-uploaded", "4 unallocated-read"}));
    }

    void aLeakIsDatedFromItsEntitysEnd() {
        RecordedTrace trace(WWT_CULLING);
        trace.declare({.name = "bones", .kind = WWT_JOINTS, .count = 64});
        // The id is used three times, and each of its entities gets a palette of its own.
        for (const std::size_t life : {0U, 1U, 2U}) {
            wwt_spawn(&trace, 7, "imp", WWT_SKINNED, 0, 0, 0);
            wwt_alloc_for(&trace, "bones", static_cast<std::int64_t>(life), life * 8, 8, nullptr, 7);
            trace.endFrames({.model = "imp"});
            if (life < 2)
                wwt_kill(&trace, 7);
        }
        trace.endFrames({.model = "imp"}, 120);
        QCOMPARE(trace.faults(), (QStringList{"121 leak", "122 leak", "122 leak"}));
    }

    void anOldLeakDoesNotDateALaterAllocationOfTheSameId() {
        RecordedTrace trace(WWT_CULLING);
        trace.declare({.name = "bones", .kind = WWT_JOINTS, .count = 64});
        for (const std::size_t life : {0U, 1U}) {
            wwt_spawn(&trace, 7, "imp", WWT_SKINNED, 0, 0, 0);
            wwt_alloc_for(&trace, "bones", static_cast<std::int64_t>(life), life * 8, 8, nullptr, 7);
            trace.endFrames({.model = "imp"});
            wwt_kill(&trace, 7);
            trace.endFrames({.model = "imp"}, 60);
        }
        QCOMPARE(trace.faults(), QStringList{"121 leak"});
        QVERIFY(trace.report["explanation"].toString().contains("allocated in frame 0)"));
    }

    void anAllocationForAnEntityThatHasEndedLeaks() {
        RecordedTrace trace(WWT_CULLING);
        trace.declare({.name = "bones", .kind = WWT_JOINTS, .count = 64});
        wwt_spawn(&trace, 7, "imp", WWT_SKINNED, 0, 0, 0);
        wwt_room(&trace);
        trace.endFrames({.model = "imp"}, 10);
        wwt_alloc_for(&trace, "bones", 1, 0, 8, nullptr, 7);
        trace.endFrames({.model = "imp"}, 111);
        QCOMPARE(trace.faults(), QStringList{"120 leak"});
        QVERIFY(trace.report["explanation"].toString().contains("allocated in frame 10)"));
    }

    void aWrappedOffsetIsAFaultAndNoError() {
        RecordedTrace trace;
        const Floats16 matrix = matrixAtX(0);
        wwt_spawn(&trace, 1, "imp", WWT_STATIC, 0, 0, 0);
        wwt_resize(&trace, nullptr, 1);
        wwt_write(&trace, nullptr, 0, 1, matrix.data());
        trace.endFrames({.model = "imp", .count = 1}, 2);
        wwt_write(&trace, nullptr, SIZE_MAX, 1, matrix.data());
        trace.endFrames({.model = "imp", .count = 1}, 2);
        QCOMPARE(trace.faults(), (QStringList{"warning", "2 range-past-end"}));
        QVERIFY(trace.wasWhole && trace.report.err.contains("a write goes beyond"));
    }

    void wrongCallsAreReportedAndRecordingGoesOn() {
        RecordedTrace trace;
        const Floats16 matrix = matrixAtX(0);
        const std::uint32_t beyond = 9;
        wwt_frame(&trace, &matrix, 1, 60, WWT_COLUMN_MAJOR);
        wwt_frame(&trace, &matrix, SIZE_MAX, 0, WWT_COLUMN_MAJOR);
        wwt_frame(&trace, nullptr, 1, 0, WWT_COLUMN_MAJOR);
        wwt_write(wwt_from(&trace, "mesh.c:7"), "unknown", 0, 1, &matrix);
        wwt_write_slots(&trace, nullptr, &beyond, 1, &matrix);
        trace.declare({.kind = WWT_INDICES});
        trace.endFrames({.model = "imp", .vertices = {"instances", 0, 3}});
        trace.endFrames({.model = "imp"}, 3);
        trace.endFrames({.model = "imp", .count = 1});
        wwt_error(&trace, "after the last frame");
        QCOMPARE(trace.faults(), (QStringList{"warning", "7 range-past-end", "8 range-past-end"}));
        QVERIFY(!trace.wasWhole && trace.report.err.contains("the recording is incomplete"));
        QFile file(scratchPath("recorded.jsonl"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray text = file.readAll();
        for (const char* cause :
             {"the stride", "more than 16777216", "the data is null", "mesh.c:7: wwt_write", "a slot is beyond",
              "kind cannot change", "of the wrong kind", "after the last frame"})
            QVERIFY2(text.count(cause) == 1, cause);
    }

    void callsAfterTheLastFrameCauseNoFaults() {
        RecordedTrace trace;
        const Floats16 matrix = matrixAtX(0);
        wwt_spawn(&trace, 1, "imp", WWT_STATIC, 0, 0, 0);
        wwt_range(&trace, "imp", 0, 1);
        wwt_frame(&trace, &matrix, 1, 0, WWT_COLUMN_MAJOR);
        wwt_kill(&trace, 1);
        QCOMPARE(trace.faults(), QStringList());
        QCOMPARE(trace.report["frames"], 1);
    }

    void theRingCanBeSavedAgainAndAfterAFailure() {
        QFETCH_GLOBAL(const bool, isRing);
        RecordedTrace trace;
        const QByteArray path = QFile::encodeName(scratchPath("saved.jsonl"));
        for (const int firstKept : {3, 8}) {
            trace.endFrames({.model = "imp", .count = 1}, 5);
            QCOMPARE(wwt_save(&trace, QFile::encodeName(scratchPath("gone/saved.jsonl"))), 0);
            QCOMPARE(wwt_save(&trace, path), isRing ? 1 : 0);
            if (isRing)
                QCOMPARE(run({"inspect", "saved.jsonl", "--json"})["first_bad_frame"], firstKept);
        }
        QCOMPARE(wwt_close(&trace), isRing ? 1 : 0);
    }
};

WADWRIGHT_TEST(RecordedTracesTest);

} // namespace wadwright::test

#include "recorded_traces_test.moc"
