#include "core/instance/layouts.h"
#include "core/trace/file/trace_writer.h"
#include "core/trace/replay/trace_report.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <random>

namespace wadwright::test {
namespace {

using enum EventKind;
using Frames = std::vector<std::vector<GameEvent>>;

std::filesystem::path fileOf(const std::string& text, const QString& name) {
    return writeScratch(name, QByteArray::fromStdString(text)).toStdU16String();
}

std::filesystem::path scenarioOf(const Frames& frames) {
    const std::vector<std::string> models{"imp", "demon", "barrel", "lamp"};
    std::string text = traceLineOf(TraceHeader{});
    for (std::int64_t number = 0; const auto& events : frames)
        text += TraceWriter().lineOf({number++, events}, models);
    return fileOf(text, "scenario.jsonl");
}

/// Models 2 and 3 are props.
GameEvent spawn(EntityId id, ModelId model) {
    return {
        Spawn, id, {static_cast<float>(id) * 8, 0, 0}, model, model < 2 ? InstanceKind::Skinned : InstanceKind::Static};
}

/// Returns the frames of two rooms, in each of which enemies move, die in pairs and are replaced.
Frames battle(int props) {
    std::seed_seq seed{3};
    std::mt19937 random(seed);
    Frames frames;
    EntityId ids = 0;
    std::vector<EntityId> enemies;
    for (int number = 0; number < 40; ++number) {
        auto& events = frames.emplace_back();
        if (number % 20 == 0) {
            events.push_back({Room});
            enemies.clear();
            for (int prop = 0; prop < props; ++prop)
                events.push_back(spawn(++ids, 2 + static_cast<ModelId>(prop % 2)));
        } else {
            std::ranges::shuffle(enemies, random);
            events.push_back({Move, enemies[0], {static_cast<float>(enemies[0]) * 8, static_cast<float>(number), 0}});
            events.push_back({Kill, enemies[10]});
            events.push_back({Kill, enemies[11]});
            enemies.resize(10);
        }
        while (enemies.size() < 12) {
            enemies.push_back(++ids);
            events.push_back(spawn(ids, static_cast<ModelId>(random() % 2)));
        }
    }
    return frames;
}

TraceReport simulate(const Frames& frames, LayoutKind kind, const SimulationOptions& options = {}) {
    return simulateTrace(scenarioOf(frames), *makeLayout(kind), options).value();
}

std::uint64_t countOf(const TraceReport& report, FaultKind kind) {
    return report.counts[static_cast<std::size_t>(kind)];
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyLegacyHasFaults() {
        for (const LayoutKind kind : allLayouts)
            for (const int props : {0, 30})
                QCOMPARE(simulate(battle(props), kind).firstBadFrame.has_value(), kind == LayoutKind::Legacy);
    }

    void legacyFailsAtOnceWithPropsAndSoonWithout() {
        const TraceReport with = simulate(battle(30), LayoutKind::Legacy);
        QVERIFY(with.firstBadFrame == 1 && countOf(with, FaultKind::RangePastEnd) > 0 &&
                countOf(with, FaultKind::WrongModel) > 0);
        const TraceReport without = simulate(battle(0), LayoutKind::Legacy);
        QVERIFY(countOf(without, FaultKind::RangePastEnd) < countOf(with, FaultKind::RangePastEnd) &&
                countOf(without, FaultKind::StaleSlot) > 0);
    }

    void inspectingARecordingGivesTheSameReport() {
        for (const LayoutKind kind : allLayouts) {
            std::string recording;
            const auto record = [&](std::string_view line) {
                recording += line;
                return Result<>();
            };
            const TraceReport live = simulate(battle(30), kind, {.record = record});
            const auto recorded = inspectTrace(fileOf(recording, "recording.jsonl"));
            VERIFY_OK(recorded);
            QCOMPARE(recorded->frames, 40U);
            QVERIFY(recorded->counts == live.counts && recorded->explanation == live.explanation &&
                    recorded->warnings.empty());
            QVERIFY(std::ranges::equal(recorded->faults, live.faults, {}, &Fault::message, &Fault::message));
        }
    }

    void aRecordingHasOnlyWhatChanged() {
        std::string last;
        const auto record = [&](std::string_view line) {
            last = line;
            return Result<>();
        };
        simulate({{spawn(1, 0), spawn(2, 0), spawn(3, 2)}, {{Move, 2, {1, 2, 3}}}}, LayoutKind::Concat,
                 {.record = record});
        QVERIFY2(last.ends_with("\"writes\":[{\"first\":1,\"matrices\":[[1,0,0,0,0,1,0,0,0,0,1,0,1,2,3,1]]}]}\n"),
                 last.c_str());
    }

    void concatUploadsEveryPropAndPooledNone() {
        const Frames frames{{spawn(1, 0), spawn(2, 2), spawn(3, 2), spawn(4, 3)}, {{Move, 1, {1, 2, 3}}}, {}};
        QCOMPARE(simulate(frames, LayoutKind::Concat).costs.at(1).bytesUploaded, 4 * sizeof(glm::mat4));
        const TraceReport pooled = simulate(frames, LayoutKind::Pooled);
        QCOMPARE(pooled.costs.at(1).bytesUploaded, sizeof(glm::mat4));
        QCOMPARE(pooled.costs.at(2).bytesUploaded, 0U);
    }

    void strayEventsAreAWarning() {
        const Frames frames{{spawn(1, 0), spawn(2, 0), {Kill, 1}, {Kill, 1}, spawn(1, 1), {Move, 1, {0, 9, 0}}},
                            {spawn(2, 3), {Move, 7}, {Move, 1, {0, 5, 0}}},
                            {{Floor}, {Kill, 2}}};
        const TraceReport report = simulate(frames, LayoutKind::Pooled);
        QVERIFY(report.faults.empty() && report.warnings.at(0).ends_with(": 4"));
    }

    void aReplayKeepsRotationsScalesAndHiddenEntities() {
        GameEvent turned = spawn(1, 0);
        turned.rotation = glm::quat(0.6F, 0, 0.8F, 0);
        turned.scale = {2, -3, 4};
        const Frames frames{
            {turned, spawn(2, 0)}, {{Hide, 1}}, {{Move, 1, {0, 9, 0}}}, {{Show, 1}}, {{Move, 1, {0, 5, 0}}}};
        const TraceReport report = simulate(frames, LayoutKind::Pooled);
        QVERIFY(report.faults.empty() && report.warnings.empty() && report.checked.slots == 10);
    }

    void eachCommandSuggestsTheOtherForTheWrongFile() {
        VERIFY_ERROR(inspectTrace(scenarioOf(battle(1))), "wadwright simulate");
        const auto dump = fileOf(traceLineOf(TraceHeader{}) + TraceWriter().lineOf({.count = 1}, {}), "dump.jsonl");
        VERIFY_ERROR(simulateTrace(dump, *makeLayout(LayoutKind::Pooled)), "wadwright inspect");
    }
};

WADWRIGHT_TEST(ReportTest);

} // namespace wadwright::test

#include "report_test.moc"
