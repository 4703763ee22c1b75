// These tests ask a history about another engine's trace.

#include "core/inspect/recorded_frame.h"
#include "core/trace/file/trace_reader.h"
#include "core/trace/file/trace_writer.h"
#include "core/trace/search/element_history.h"
#include "core/trace/search/frame_filter.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/trace_text.h"

namespace wadwright::test {
namespace {

constexpr BufferId meshBuffer = 1;

std::unique_ptr<History> historyOf(const QString& path, std::size_t cap = History::defaultCap) {
    TraceReader reader = unwrap(TraceReader::open(path.toStdU16String()));
    auto history = std::make_unique<History>(reader.header(), History::Overflow::Discard, cap);
    while (auto frame = unwrap(reader.next()))
        history->append({*std::move(frame)}, reader.modelNames());
    return history;
}

QStringList entriesOf(const History& history, BufferId buffer, std::uint32_t element) {
    ElementHistory found(buffer, element);
    QStringList entries;
    if (found.read(history.recordedFrames()))
        for (const ElementHistory::Entry& entry : found.entries())
            entries << QString::fromStdString(
                formatted("{}-{} {} {}", entry.firstFrame, entry.lastFrame, nameOf(entry.action), entry.source));
    return entries;
}

/// Describes everything that the panels show of a frame's buffers.
std::string contentsOf(const std::shared_ptr<const FrameSnapshot>& snapshot) {
    const Frame frame = frameOf(snapshot, false);
    std::string text;
    for (BufferId id = 0; id < frame.buffers.size(); ++id)
        for (std::uint32_t element = 0; element < frame[id].description->capacity(); ++element) {
            text += '\n' + ownerText(frame, id, element);
            for (const ElementField& field : frame[id].fields)
                text += ' ' + field.textIn(frame[id].bytesOf(element));
        }
    for (const DrawRow& draw : (*frame.draws)())
        text += formatted("\n{} {} {}", draw.name, draw.triangles.value_or(0), draw.source);
    for (const Fault& fault : snapshot->validation.faults)
        text += formatted("\n{} {}", nameOf(fault.kind), fault.slot.value_or(0));
    return text;
}

QString saveAsTrace(const History& history) {
    std::string text = traceLineOf(history.header());
    TraceWriter writer;
    const auto saved = history.recordedFrames().forEachFrame([&](const FrameRecord& frame) {
        text += writer.lineOf(frame, history.modelNames());
        return Result<>();
    });
    return writeScratch("saved.jsonl", QByteArray::fromStdString(saved ? text : ""));
}

} // namespace

class RecordedEngineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<History> m_history;

private Q_SLOTS:
    void initTestCase() { m_history = historyOf(writeTrace(meshEngineFrames())); }

    void aFrameHasTheEnginesBuffersAndDraws() {
        const Frame frame = frameOf(unwrap(m_history->snapshotAt(0)), false);
        QCOMPARE(frame.buffers.size(), 4U);
        const BufferState& mesh = frame[meshBuffer];
        QVERIFY(mesh.description->capacity() == 12 && mesh.description->elementBytes == 12);
        QCOMPARE(mesh.fields.at(0).textIn(mesh.bytesOf(1)), "0.5, 8");
        QCOMPARE(mesh.fields.at(1).textIn(mesh.bytesOf(1)), "3, 4");
        QVERIFY(mesh.bytesOf(6).empty() && ownerText(frame, meshBuffer, 4).contains("imp.glb"));
        QVERIFY(frame[0].instances->skinnedSegment == (Range{0, 2}) && frame[0].instances->staticSegment.empty());
        const std::vector<DrawRow> draws = (*frame.draws)();
        QCOMPARE(draws.size(), 2U);
        QVERIFY(draws[1].instances == 2 && draws[1].triangles == 2U && draws[1].gpuMilliseconds == 0.25F);
    }

    void anUploadIsToldFromAChange() {
        const FrameSummary summary = unwrap(m_history->snapshotAt(1))->summary;
        QVERIFY(summary.uploadCalls == 1 && summary.bytesUploaded == 128);
        QVERIFY(summary.bytesChanged == 64 && summary.bytesUnchanged == 64);
    }

    void anElementHasAHistory() {
        QCOMPARE(entriesOf(*m_history, meshBuffer, 1), (QStringList{"0-0 allocated load.c:1", "0-0 written load.c:2",
                                                                    "0-0 uploaded load.c:3", "2-2 freed evict.c:5"}));
        QCOMPARE(entriesOf(*m_history, 0, 1),
                 (QStringList{"0-0 written spawn.c:3", "0-1 uploaded ", "5-5 killed die.c:4"}));
        QCOMPARE(entriesOf(*m_history, 0, 0).filter("written"),
                 (QStringList{"0-0 written spawn.c:3", "1-1 written move.c:9"}));
        QCOMPARE(entriesOf(*m_history, meshBuffer, 6), QStringList());
    }

    void aHoleIsExplainedAndPlotted() {
        const std::string freed = freedText(frameOf(m_history->latest(), false), meshBuffer, 2);
        QVERIFY2(freed.contains("frame 2") && freed.contains("evict.c:5"), freed.c_str());
        const auto holes =
            m_history->withStatistics([](const FrameStatistics& all) { return all.buffers().at(meshBuffer).holes; });
        QCOMPARE(holes.size(), 2U);
        QVERIFY(holes[0].holes == (Holes{0, 0, 0, 6}) && holes[1].index == 2 && holes[1].holes == (Holes{1, 3, 3, 6}));
        QCOMPARE(holes[1].holes.fragmentation(), 1.0 / 3);
    }

    void aGapBetweenUploadsIsShown() {
        const QString upload = "'uploads':[{'first':0,'count':2}]";
        QCOMPARE(
            entriesOf(*historyOf(writeTrace({meshEngineFrames()[0], upload, "", upload})), 0, 1).filter("uploaded"),
            (QStringList{"0-1 uploaded ", "3-3 uploaded "}));
    }

    void listedAndCulledSlotsAreNoHoles() {
        const auto history = historyOf(writeTrace(
            {threeEntities() + ",'ranges':[{'model':'imp','slots':[1,0]},{'model':'crate','first':2,'count':1}]",
             "'ranges':[{'model':'crate','slots':[2]}]",
             "'events':[{'op':'kill','id':2}],'ranges':[{'model':'imp','slots':[0]},{'model':'crate','slots':[2]}]"},
            "'culling':true"));
        const auto holes =
            history->withStatistics([](const FrameStatistics& all) { return all.buffers().at(0).holes; });
        QCOMPARE(holes.size(), 2U);
        QVERIFY(holes[0].holes == Holes() && holes[1].index == 2 && holes[1].holes == (Holes{1, 1, 1, 0}));
    }

    void episodesAndEventsAreFiltered() {
        const auto firstOf = [&](const FrameFilter& filter) {
            return m_history->nextEpisode(0, [&](const RecordedEpisode& each) { return filter.accepts(each); });
        };
        QCOMPARE(firstOf({}), 2U);
        QCOMPARE(firstOf({.kind = FaultKind::StaleSlot}), 5U);
        QCOMPARE(firstOf({.model = 0}), 5U);
        QCOMPARE(firstOf({.event = EventKind::Kill}), 5U);
        QCOMPARE(firstOf({.entity = 2}), 5U);
        QCOMPARE(firstOf({.kind = FaultKind::Leak}), std::nullopt);
        QCOMPARE(unwrap(findEvent(m_history->recordedFrames(), 1, {.entity = 2})), 5U);
        QCOMPARE(unwrap(findEvent(m_history->recordedFrames(), 2, {.event = EventKind::Move})), std::nullopt);
    }

    void aSavedHistoryHasTheSameFrames() {
        const auto copy = historyOf(saveAsTrace(*m_history));
        QVERIFY(copy->extent() == m_history->extent());
        for (std::size_t index = 0; index < copy->extent().end; ++index)
            QCOMPARE(contentsOf(unwrap(copy->snapshotAt(index))), contentsOf(unwrap(m_history->snapshotAt(index))));
        QCOMPARE(entriesOf(*copy, meshBuffer, 1), entriesOf(*m_history, meshBuffer, 1));
    }

    void theBuffersOutliveTheFramesThatFilledThem() {
        const QStringList frames = meshEngineFrames().first(3) + QStringList(20'000, meshEngineFrames()[1]);
        const auto history = historyOf(writeTrace(frames), 300'000);
        QCOMPARE_GT(history->extent().first, 3U);
        const std::string expected = contentsOf(unwrap(m_history->snapshotAt(3)));
        QCOMPARE(contentsOf(unwrap(history->snapshotAt(history->extent().first))), expected);
        QCOMPARE(contentsOf(historyOf(saveAsTrace(*history))->latest()), expected);
    }
};

WADWRIGHT_TEST(RecordedEngineTest);

} // namespace wadwright::test

#include "recorded_engine_test.moc"
