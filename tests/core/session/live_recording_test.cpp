#include "core/edit/properties/properties.h"
#include "core/session/live_recording.h"
#include "core/session/map_session.h"
#include "core/trace/search/element_history.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

struct RecordedSession {
    RecordedSession() {
        session.open(sceneOf(rooms.builder.map));
        recording.followScene(false, History::defaultCap);
        recording.setRecording(true);
    }

    [[nodiscard]] const History& history() const { return *recording.history(); }

    /// Returns whether the latest frame has no faults, and has the vertices that the scene's batches draw.
    [[nodiscard]] bool matchesScene() const {
        const auto snapshot = history().latest();
        const Batcher& batcher = session.scene()->level().batcher();
        return snapshot->validation.faults.empty() &&
               std::ranges::all_of(batcher.describeVertices().spans, [&](const Span& span) {
                   const DrawnBuffer& recorded = snapshot->buffer(sceneBuffer::vertices);
                   return span.state != SpanState::Live ||
                          (recorded.allocations->containing(span.range.first, span.range.count) &&
                           std::ranges::equal(recorded.elements.read(span.range),
                                              batcher.vertices().buffer().view().bytesOf(span.range)));
               });
    }

    DoorMap rooms;
    MapSession session;
    LiveRecording recording{session};
};

} // namespace

class LiveRecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditAndItsUndoAreFrames() {
        const RecordedSession live;
        const std::size_t before = live.history().extent().end;
        Document& document = *live.session.document();
        VERIFY_OK(changeProperty(document, live.rooms.west, "heightfloor", 24.0));
        QCOMPARE(live.history().extent().end, before + 1);
        const auto edited = live.history().latest();
        QCOMPARE(edited->label.text(), document.stepName(0));
        QVERIFY(live.matchesScene() && edited->summary.uploadCalls > 0 && edited->summary.bytesChanged > 0);

        ElementHistory vertex(sceneBuffer::vertices,
                              edited->trafficOf(sceneBuffer::vertices)->changed.ranges()[0].first);
        VERIFY_OK(vertex.read(live.history().recordedFrames()));
        QVERIFY(std::ranges::any_of(vertex.entries(), [&](const ElementHistory::Entry& entry) {
            return entry.index == before && entry.action == ElementHistory::Action::Written &&
                   entry.source.contains(".cpp:");
        }));

        document.undo();
        QCOMPARE(live.history().latest()->label.text(), "undo " + document.stepName(0));
        QVERIFY(live.matchesScene());
    }

    void eachTicOfAMovingDoorIsAFrame() {
        RecordedSession live;
        live.session.simulation().trigger(live.rooms.doorLine);
        for (int tic = 0; tic < 5; ++tic) {
            const std::size_t before = live.history().extent().end;
            live.session.simulation().runOneTic();
            QCOMPARE(live.history().extent().end, before + 1);
            QCOMPARE(live.history().latest()->label.text(), "sectors or switches moved");
            QVERIFY(live.matchesScene());
        }
    }
};

WADWRIGHT_TEST(LiveRecordingTest);

} // namespace wadwright::test

#include "live_recording_test.moc"
