#include "core/instance/validator.h"
#include "tests/support/registry.h"

#include <limits>

namespace wadwright::test {
namespace {

enum Model : ModelId { Imp, Barrel, Lamp };
const std::vector<std::string> names{"imp", "barrel", "lamp"};
const Box3 world{glm::vec3(-1000), glm::vec3(1000)};

glm::mat4 at(float x) {
    glm::mat4 matrix(1);
    matrix[3].x = x;
    return matrix;
}

GameEvent spawn(EntityId id, ModelId model, float x) {
    return {EventKind::Spawn, id, {x, 0, 0}, model};
}

ModelRange range(ModelId model, std::uint32_t first, std::uint32_t count) {
    return {.model = model, .run = {first, count}};
}

FrameRecord frame(std::vector<GameEvent> events, const std::vector<float>& positions, std::vector<ModelRange> ranges) {
    MatrixRun run;
    for (const float x : positions)
        run.matrices.push_back(at(x));
    return {0, std::move(events), static_cast<std::uint32_t>(positions.size()), {run}, std::move(ranges)};
}

/// Lists each fault in the form "kind model @slot #entity".
QString summaryOf(const Verdict& result) {
    QStringList faults;
    for (const Fault& fault : result.faults)
        faults << QString::fromStdString(std::string(nameOf(fault.kind)) + " " + names[fault.model] +
                                         (fault.slot ? " @" + std::to_string(*fault.slot) : "") +
                                         (fault.entity ? " #" + std::to_string(*fault.entity) : ""));
    return faults.join(", ");
}

QString faultsOf(const FrameRecord& record, std::optional<Box3> bounds = world) {
    return summaryOf(Validator(bounds).check(record, names));
}

const std::vector<ModelRange> primedRanges{range(Imp, 0, 3), range(Barrel, 3, 2), range(Lamp, 5, 1)};

/// Returns a validator that has seen one correct frame with imps 1 to 3, barrels 4 and 5, and lamp 6. Each entity's x
/// is ten times its id.
Validator primedValidator() {
    Validator validator(world);
    std::ignore = validator.check(frame({spawn(1, Imp, 10), spawn(2, Imp, 20), spawn(3, Imp, 30), spawn(4, Barrel, 40),
                                         spawn(5, Barrel, 50), spawn(6, Lamp, 60)},
                                        {10, 20, 30, 40, 50, 60}, primedRanges),
                                  names);
    return validator;
}

QString explanationOf(const FrameRecord& record) {
    return QString::fromStdString(primedValidator().check(record, names).explanation);
}

} // namespace

class ValidatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slackAndEmptyRangesAreNoFault() {
        QCOMPARE(faultsOf(frame({spawn(1, Imp, 1)}, {9e9F, 1, 1},
                                {range(Imp, 1, 1), range(Lamp, 1, 0), range(Barrel, 70, 0)})),
                 "");
    }

    void rangePastEnd() {
        QCOMPARE(faultsOf(frame({}, {1, 2}, {range(Imp, 0, 2)})), "");
        QCOMPARE(faultsOf(frame({}, {1, 2}, {range(Imp, 0, 3)})), "range-past-end imp @2");
        QCOMPARE(faultsOf(frame({}, {1, 2}, {range(Imp, 1, ~0U)})), "range-past-end imp @2");
    }

    void rangeOverlap() {
        QCOMPARE(faultsOf(frame({}, {1, 2, 3, 4}, {range(Lamp, 3, 1), range(Imp, 0, 4), range(Barrel, 1, 1)})),
                 "range-overlap barrel @1, range-overlap lamp @3");
        const std::vector events{spawn(1, Imp, 1), spawn(2, Barrel, 2)};
        QCOMPARE(faultsOf(frame(events, {1, 2}, {range(Imp, 0, 2), range(Barrel, 1, 1)})),
                 "range-overlap barrel @1, wrong-model imp @1 #2");
        QCOMPARE(faultsOf(frame(events, {1, 2}, {range(Imp, 0, 1), range(Barrel, 0, 2)})),
                 "range-overlap barrel @0, wrong-model barrel @0 #1");
    }

    void badMatrix() {
        FrameRecord record = frame({}, {1, 2, 3, 4, 5, 6}, {range(Imp, 0, 7)});
        record.count = 7;
        auto& matrices = record.writes[0].matrices;
        matrices[0][1][2] = std::numeric_limits<float>::quiet_NaN();
        matrices[1][3][0] = std::numeric_limits<float>::infinity();
        matrices[2] = glm::mat4(0);
        matrices[3][0] = matrices[3][1] = 2.0F * matrices[3][2];
        for (int axis = 0; axis < 3; ++axis) {
            matrices[4][axis] *= 1e-5F;
            matrices[5][axis] *= -2.0F;
        }
        QCOMPARE(faultsOf(record),
                 "bad-matrix imp @0, bad-matrix imp @1, bad-matrix imp @2, bad-matrix imp @3, bad-matrix imp @6");
    }

    void aSlotBeyondTheCountIsForgotten() {
        Validator validator;
        QCOMPARE(summaryOf(validator.check(frame({}, {1, 2}, {range(Imp, 0, 2)}), names)), "");
        QCOMPARE(summaryOf(validator.check({}, names)), "");
        QCOMPARE(summaryOf(validator.check({.count = 1, .writes = {{1, {at(2)}}}}, names)), "range-past-end imp @1");
        const Verdict regrown = validator.check({.count = 2}, names);
        QCOMPARE(summaryOf(regrown), "bad-matrix imp @1");
        QVERIFY(regrown.faults[0].message.contains("never written"));
    }

    void outOfBounds() {
        const FrameRecord record = frame({}, {1000, 1001}, {range(Imp, 0, 2)});
        QCOMPARE(faultsOf(record), "out-of-bounds imp @1");
        QCOMPARE(faultsOf(record, std::nullopt), "");
    }

    void wrongModelStaleSlotDrawnTwiceAndNotDrawn() {
        const std::vector events{spawn(1, Imp, 1), spawn(2, Barrel, 2)};
        const std::vector ranges{range(Imp, 0, 2), range(Barrel, 2, 1)};
        QCOMPARE(faultsOf(frame(events, {1, 2, 2}, ranges)), "wrong-model imp @1 #2");
        QCOMPARE(faultsOf(frame(events, {1, 7, 2}, ranges)), "stale-slot imp @1");
        QCOMPARE(faultsOf(frame(events, {1, 1, 2}, ranges)), "drawn-twice imp @1 #1");
        QCOMPARE(faultsOf(frame(events, {1, 2}, {range(Imp, 0, 1)})), "not-drawn barrel #2");
    }

    void aSlotReportsOnlyItsFirstFaultAndDrawsNoEntity() {
        FrameRecord record = frame({spawn(1, Imp, 5000)}, {5000}, {range(Barrel, 0, 1)});
        QCOMPARE(faultsOf(record, std::nullopt), "wrong-model barrel @0 #1, not-drawn imp #1");
        QCOMPARE(faultsOf(record), "out-of-bounds barrel @0 #1, not-drawn imp #1");
        record.ranges = {range(Imp, 0, 1)};
        QCOMPARE(faultsOf(record), "out-of-bounds imp @0 #1, not-drawn imp #1");
        record.writes[0].matrices[0][0][0] = record.writes[0].matrices[0][1][1] = 0;
        QCOMPARE(faultsOf(record), "bad-matrix imp @0, not-drawn imp #1");
        record.count = 0;
        QCOMPARE(faultsOf(record), "range-past-end imp @0, not-drawn imp #1");
    }

    void entitiesAreCheckedFromTheFirstEventOn() {
        Validator validator;
        QCOMPARE(summaryOf(validator.check(frame({}, {1}, {range(Imp, 0, 1)}), names)), "");
        QCOMPARE(summaryOf(validator.check({.events = {{EventKind::Room}}}, names)), "stale-slot imp @0");
        QCOMPARE(summaryOf(validator.check({}, names)), "stale-slot imp @0");
    }

    void theToleranceGrowsWithTheCoordinate() {
        for (int step = -400; step <= 400; ++step) {
            const auto x = static_cast<float>(step * step * step) * 0.00071F;
            for (const float share : {-1.1F, -0.9F, 0.9F, 1.1F}) {
                const float drawn = x + share * (0.001F + 0.00001F * std::abs(x));
                QCOMPARE(faultsOf(frame({spawn(1, Imp, x)}, {drawn}, {range(Imp, 0, 1)}), std::nullopt),
                         std::abs(share) < 1 ? "" : "stale-slot imp @0, not-drawn imp #1");
            }
        }
    }

    void entitiesInOnePlaceAreMatchedOneToOne() {
        const std::vector events{spawn(1, Barrel, 5), spawn(2, Imp, 5), spawn(3, Imp, 5)};
        QCOMPARE(faultsOf(frame(events, {5.0005F, 5, 5}, {range(Imp, 0, 2), range(Barrel, 2, 1)})), "");
        QCOMPARE(faultsOf(frame(events, {5, 5}, {range(Imp, 0, 1), range(Barrel, 1, 1)})), "not-drawn imp #3");
        QCOMPARE(faultsOf(frame(events, {5, 5, 5, 5}, {range(Imp, 0, 3), range(Barrel, 3, 1)})),
                 "drawn-twice imp @2 #2");
    }

    void manyFaultsAreCountedButNotAllListed() {
        constexpr std::uint32_t count = 50000;
        FrameRecord record = frame({}, std::vector(count, 1.0F), std::vector(count, range(Imp, 0, count)));
        for (std::uint32_t id = 0; id < count; ++id) {
            record.events.push_back(spawn(id, Barrel, 1));
            record.ranges->at(id).run.count -= id;
        }
        const Verdict result = Validator().check(record, names);
        QCOMPARE(result.counts, (FaultCounts{0, count - 1, 0, 0, count, 0, 0, count}));
        QCOMPARE(result.faults.size(), 3 * Verdict::mostListedOfAKind);
    }

    void explainsRangesThatKeptTheirOffsets() {
        QCOMPARE(
            explanationOf(frame({{EventKind::Kill, 2}}, {10, 30, 40, 50, 60},
                                {range(Imp, 0, 2), range(Barrel, 3, 2), range(Lamp, 5, 1)})),
            "imp 2 was killed and 4 matrices moved down by one, but the ranges of barrel and lamp kept their offsets");
    }

    void explainsKillsAndSpawnsInOrder() {
        const GameEvent kill{EventKind::Kill, 2};
        QVERIFY(
            explanationOf({.events = {kill, spawn(7, Lamp, 70)}}).startsWith("imp 2 was killed, lamp 7 was spawned"));
        QVERIFY(
            explanationOf({.events = {spawn(7, Lamp, 70), kill}}).startsWith("lamp 7 was spawned, imp 2 was killed"));
    }

    void explainsARangeThatMovedAlone() {
        QCOMPARE(explanationOf({.ranges = {{range(Imp, 0, 3), range(Barrel, 3, 2), range(Lamp, 7, 1)}}}),
                 "the range of lamp moved up by 2, but the matrices stayed where they were");
    }

    void explainsTheWrongMatrixErased() {
        QCOMPARE(explanationOf(frame({{EventKind::Kill, 2}}, {10, 20, 40, 50, 60},
                                     {range(Imp, 0, 2), range(Barrel, 2, 2), range(Lamp, 4, 1)})),
                 "imp 2 was killed and the matrix of the dead imp 2 is still drawn from slot 1, while that of the live "
                 "imp 3 is not");
    }

    void explainsAMoveThatWasNotUploaded() {
        QCOMPARE(explanationOf({.events = {{EventKind::Move, 3, {99, 0, 0}}}}),
                 "imp 3 moved, but slot 2 still holds its old position");
    }

    void explainsTwoMatricesThatChangedPlaces() {
        QVERIFY(explanationOf(frame({}, {60, 20, 30, 40, 50, 10}, primedRanges))
                    .startsWith("the matrices of lamp 6 and imp 1 were swapped"));
    }

    void explainsAnythingElseByItsFirstFault() {
        QCOMPARE(explanationOf({.events = {spawn(7, Lamp, 70)},
                                .count = 7,
                                .ranges = {{range(Imp, 0, 3), range(Barrel, 3, 2), range(Lamp, 5, 2)}}}),
                 "lamp 7 was spawned and lamp is drawn from slot 6, which was never written");
    }
};

WADWRIGHT_TEST(ValidatorTest);

} // namespace wadwright::test

#include "validator_test.moc"
