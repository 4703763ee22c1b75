#include "core/trace/history/history_recorder.h"
#include "core/trace/history/snapshot_comparison.h"
#include "core/trace/replay/layout_benchmark.h"
#include "core/trace/replay/replay.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <random>

namespace wadwright::test {
namespace {

std::vector<std::string> names() {
    return {"imp", "demon", "barrel", "lamp"};
}

GameEvent spawnOf(EntityId id, ModelId model) {
    return {EventKind::Spawn,
            id,
            {static_cast<float>(id) * 8, 0, 0},
            model,
            model < 2 ? InstanceKind::Skinned : InstanceKind::Static};
}

} // namespace

struct RecordedGame {
    explicit RecordedGame(LayoutKind kind, History::Overflow overflow = History::Overflow::Discard,
                          std::size_t cap = History::defaultCap)
        : layout(makeLayout(kind)), history({}, overflow, cap) {}

    void play(std::vector<GameEvent> events) {
        const FrameCost cost = replay.play(events);
        history.append(recorder.record(*layout, {static_cast<std::int64_t>(history.extent().end), std::move(events)},
                                       *history.header().labels),
                       names(), cost.milliseconds);
    }

    void playAtRandom() {
        std::vector<GameEvent> events;
        if (random() % 200 == 0) {
            events.push_back({EventKind::Room});
            alive.clear();
        }
        std::ranges::shuffle(alive, random);
        if (!alive.empty())
            events.push_back({EventKind::Move, alive.front(), {alive.front() * 8, random() % 100, 0}});
        if (!alive.empty() && random() % 3 == 0) {
            events.push_back({EventKind::Kill, alive.back()});
            alive.pop_back();
        }
        if (alive.size() < 20)
            events.push_back(spawnOf(alive.emplace_back(++ids), static_cast<ModelId>(random() % 4)));
        play(std::move(events));
    }

    std::unique_ptr<Layout> layout;
    Replay replay{*layout};
    HistoryRecorder recorder;
    History history;
    std::mt19937 random{7};
    std::vector<EntityId> alive;
    EntityId ids = 0;
};

namespace {

std::string textOf(const FrameSnapshot& snapshot, bool withOrigin = true) {
    std::string text = formatted("{} {} {}", snapshot.summary.number, snapshot.summary.faults, snapshot.buffer().count);
    for (const glm::mat4& matrix : snapshot.buffer().matrices)
        text += formatted(" {},{}", matrix[3].x, matrix[3].y);
    for (const LiveEntity& entity : snapshot.entities)
        text += formatted(" {} at {} in {}", snapshot.nameOf(entity), entity.at.y, entity.slot.value_or(999));
    for (const Fault& fault : snapshot.validation.faults)
        text += fault.message;
    if (withOrigin)
        text += formatted("{} {} {}", snapshot.events.size(), snapshot.structure.layout->description.spans.size(),
                          snapshot.episodes.empty() ? "" : snapshot.episodes.back().episode.explanation);
    return text;
}

std::optional<std::size_t> nextEpisodeOf(const History& history, std::size_t index) {
    return history.nextEpisode(index, [](const RecordedEpisode&) { return true; });
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFrameIsRestoredWithoutReplayingFromTheStart_data() {
        QTest::addColumn<std::size_t>("cap");
        QTest::newRow("in memory") << History::defaultCap;
        QTest::newRow("spilled") << (std::size_t{2} << 20U);
    }

    void everyFrameIsRestoredWithoutReplayingFromTheStart() {
        QFETCH(const std::size_t, cap);
        RecordedGame game(LayoutKind::Legacy, History::Overflow::Spill, cap);
        std::map<std::size_t, std::shared_ptr<const FrameSnapshot>> seen;
        for (std::size_t index = 0; index < 10'000; ++index) {
            game.playAtRandom();
            QCOMPARE_LE(game.history.bytesInMemory(), cap);
            if (index % 97 == 0 || index < 100)
                seen[index] = game.history.latest();
        }
        QVERIFY(game.history.extent() == (History::Extent{0, 10'000}));
        for (const auto& [index, then] : seen | std::views::reverse) {
            const auto now = unwrap(game.history.snapshotAt(index));
            QCOMPARE(textOf(*now), textOf(*then));
            QCOMPARE_LT(now->framesReplayed, 200U);
        }
        QVERIFY(std::ranges::any_of(seen, [](const auto& entry) { return entry.second->summary.faults > 0; }));
    }

    void aLiveHistoryForgetsItsOldestFramesAndStillExplainsTheRest() {
        RecordedGame game(LayoutKind::Legacy, History::Overflow::Discard, 300'000);
        game.play({spawnOf(1, 0), spawnOf(2, 0), spawnOf(3, 2)});
        game.play({{EventKind::Kill, 1}});
        for (int frame = 0; frame < 5000; ++frame)
            game.play({{EventKind::Move, 2, {frame, 1, 0}}});
        const History::Extent extent = game.history.extent();
        QVERIFY(extent.first > 1000 && extent.end == 5002 && game.history.bytesInMemory() <= 300'000);
        VERIFY_ERROR(game.history.snapshotAt(extent.first - 1), "no longer");
        QCOMPARE(nextEpisodeOf(game.history, 0), extent.first);
        const auto oldest = unwrap(game.history.snapshotAt(extent.first));
        const Episode& episode = oldest->episodes.at(0).episode;
        QVERIFY(episode.firstFrame == 1 && episode.explanation.starts_with("imp 1 was killed"));

        // The remaining frames can be replayed without the discarded ones.
        History copy({}, History::Overflow::Spill);
        VERIFY_OK(game.history.recordedFrames().forEachFrame([&](const FrameRecord& frame) {
            copy.append({frame}, names());
            return Result<>();
        }));
        QCOMPARE(textOf(*copy.latest(), false), textOf(*game.history.latest(), false));
        game.history.setCap(1);
        QVERIFY(game.history.extent().first > extent.first && !game.history.extent().empty());
    }

    void findsEachRunOfBadFrames() {
        RecordedGame game(LayoutKind::Legacy);
        for (EntityId room = 0; room < 2; ++room) {
            game.play({{EventKind::Room}, spawnOf(1, 0), spawnOf(2, 2)});
            game.play({{EventKind::Kill, 1}});
            game.play({});
        }
        QCOMPARE(nextEpisodeOf(game.history, 0), 1U);
        QCOMPARE(nextEpisodeOf(game.history, 2), 4U);
        QCOMPARE(nextEpisodeOf(game.history, 5), std::nullopt);
        QVERIFY(unwrap(game.history.snapshotAt(3))->episodes.empty() &&
                unwrap(game.history.snapshotAt(5))->episodes.at(0).firstIndex == 4);
    }

    void framesAreComparedEntityByEntity() {
        RecordedGame game(LayoutKind::Legacy);
        game.play({spawnOf(1, 0), spawnOf(2, 0), spawnOf(3, 0), spawnOf(4, 2), spawnOf(5, 2)});
        game.play({{EventKind::Move, 1, {1, 2, 3}}, {EventKind::Kill, 2}});
        const auto before = unwrap(game.history.snapshotAt(0));
        const auto after = game.history.latest();
        const auto changes = compareSnapshots(*before, *after);
        QCOMPARE(changes.size(), 5U);
        QVERIFY(changes[0].after->at == glm::vec3(1, 2, 3) && changes[0].after->slot == 0U && !changes[1].after);
        // Barrel 4 is no longer in any range, but its slot is still found.
        QVERIFY(changes[3].before->slot == 3U && changes[3].after->slot == 2U);
        QVERIFY(movesBetween(*before, *after) == (std::vector<SlotMove>{{{2, 3}, 1}}));
        QCOMPARE(after->faultyElements(0), (std::vector<Range>{{4, 1}}));
        QCOMPARE(after->nameOf(after->events[1]), "imp 2");
    }

    void theFourLayoutsAreTriedOnTheSameEvents() {
        RecordedGame game(LayoutKind::Pooled);
        game.play({spawnOf(1, 0), spawnOf(2, 0), spawnOf(3, 0), spawnOf(4, 2), spawnOf(5, 2)});
        game.play({{EventKind::Kill, 1}});
        const auto trial = [&](LayoutKind kind) {
            return unwrap(benchmarkLayout(game.history.recordedFrames(), kind));
        };
        QVERIFY(trial(LayoutKind::Legacy).firstBadFrame == 1 && trial(LayoutKind::Legacy).faults == 2);
        QCOMPARE(trial(LayoutKind::Legacy).matricesMoved, 4U);
        QCOMPARE(trial(LayoutKind::Concat).matricesMoved, 3U);
        QCOMPARE(trial(LayoutKind::Manager).matricesMoved, 1U);
        QCOMPARE(trial(LayoutKind::Pooled).matricesMoved, 1U);
        for (const LayoutKind kind : {LayoutKind::Concat, LayoutKind::Manager, LayoutKind::Pooled})
            QCOMPARE(trial(kind).faults, 0U);
        QCOMPARE(trial(LayoutKind::Concat).cost.bytesUploaded, 9U * 64);
        const std::stop_source stop;
        stop.request_stop();
        VERIFY_ERROR(benchmarkLayout(game.history.recordedFrames(), LayoutKind::Pooled, stop.get_token()), "cancelled");
    }

    void anExternalEnginesBufferIsDescribedFromItsContents() {
        const auto at = [](float x) { return glm::mat4({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {x, 0, 0, 1}); };
        History history({}, History::Overflow::Spill);
        history.append(
            {{.events = {spawnOf(1, 0), spawnOf(2, 2)},
              .count = 5,
              .writes = {{0, {at(8), at(99), at(16)}}},
              .ranges = {{{0, InstanceKind::Skinned, {0, 1}}, {2, InstanceKind::Static, {4, 4'000'000'000}}}}}},
            names());
        const LayoutStructure structure = history.latest()->structureOf(0);
        QCOMPARE(structure.description.spans.size(), 4U);
        QVERIFY(structure.description.spanAt(2)->owner == 2 &&
                structure.description.spanAt(1)->state == SpanState::Free);
        QVERIFY(structure.staticSegment == (Range{2, 1}) && structure.description.capacity() == 5);
        QCOMPARE(history.latest()->faultyElements(0).front().first, 4U);
    }
};

WADWRIGHT_TEST(HistoryTest);

} // namespace wadwright::test

#include "history_test.moc"
