#include "core/batch/strategy_cost.h"
#include "core/buffer/difference.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/inspect/element_fields.h"
#include "core/inspect/model_instance.h"
#include "core/inspect/selection_marks.h"
#include "core/inspect/write_heatmap.h"
#include "core/scene/camera/viewpoint.h"
#include "core/scene/inspection/frame_source.h"
#include "core/scene/picking/pick_result.h"
#include "tests/support/enemy_models.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {

class SharedSelectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectingABufferRangeSelectsItsSurface() {
        const DoorMap rooms;
        for (const Strategy strategy : allStrategies) {
            const auto scene = sceneOf(rooms.builder.map, strategy);
            const Frame frame = FrameSource().capture(*scene);
            for (const Span& span : frame[sceneBuffer::indices].description->spans) {
                if (span.state != SpanState::Live)
                    continue;
                const SharedSelection selection =
                    SharedSelection::at(frame, sceneBuffer::indices, span.range.end() - 1);
                const SelectionMarks marks(selection, frame);
                QCOMPARE(selection.surfaces, std::vector<SurfaceId>{span.item});
                QCOMPARE(marks[sceneBuffer::indices], std::vector{span.range});
                QCOMPARE(marks.batches, std::vector{span.owner});
                QCOMPARE(
                    frame[sceneBuffer::vertices].description->spanAt(marks[sceneBuffer::vertices].front().first)->item,
                    span.item);
            }
        }
    }

    void aSelectedEntityIsFollowedIntoAnotherSlot() {
        const auto scene = sceneOf(DoorMap().builder.map);
        const ModelId model = enemiesOf(*scene).front();
        const Handle first = *scene->spawn(model, {100, 30}, 0);
        scene->spawn(model, {100, 90}, 0);
        FrameSource source;
        const SharedSelection selection = SharedSelection::at(source.capture(*scene), sceneBuffer::matrices, 1);
        scene->kill({&first, 1}, true);
        const Frame frame = source.capture(*scene);
        const SelectionMarks marks(selection, frame);
        QVERIFY(marks.slot == BufferSlot() && marks.model == model && !marks[sceneBuffer::joints].empty());
        QCOMPARE(frame[sceneBuffer::matrices].fields.at(0).textIn(frame[sceneBuffer::matrices].bytesOf(0)),
                 "100, 90, 0, 1");
        QCOMPARE(ownerText(frame, sceneBuffer::matrices, 0), "cinderling 2");
    }

    void theFieldsCoverEachElement() {
        const std::array<std::size_t, 5> sizes{64, sizeof(LevelVertex), 4, 48, sizeof(ModelInstance)};
        for (BufferId buffer = 0; buffer < sceneBuffer::count; ++buffer) {
            std::vector<Range> bytes;
            for (const ElementField& field : fieldsOfSceneBuffer(buffer))
                bytes.push_back({field.attribute.offset, field.attribute.end() - field.attribute.offset});
            QCOMPARE(mergeRanges(bytes, 0), (std::vector<Range>{{0, static_cast<std::uint32_t>(sizes[buffer])}}));
        }
    }

    void theViewpointOfASurfaceSeesIt() {
        const auto scene = freedoomScene("freedoom2", "MAP01");
        int seen = 0;
        int tried = 0;
        for (const Span& span : scene->level().batcher().describeVertices().spans) {
            const Placement& placed = *scene->level().batcher().find(span.item);
            const auto corners = scene->level().batcher().vertices().read(placed.batch, placed.vertices);
            const bool isFlatWall =
                SurfaceRef::of(span.item).isWall() && std::ranges::all_of(corners, [&](const LevelVertex& each) {
                    return each.position.z == corners[0].position.z;
                });
            if (placed.material.blend != Blend::Opaque || isFlatWall)
                continue;
            const Camera camera = viewpointOn(*scene, {SharedSelection::ofSurface(span.item)}, {}).value();
            seen += pickAlongRay(*scene, camera.rayThrough({0, 0}, 1)).surface == span.item ? 1 : 0;
            ++tried;
        }
        // The remaining surfaces lie inside closed doors or behind grates.
        QCOMPARE_GT(seen, tried * 9 / 10);
    }

    void aStrategysEstimatedCostMatchesItsBuild() {
        const auto scene = freedoomScene("freedoom2", "MAP01");
        std::array<StrategyCost, allStrategies.size()> costs;
        for (const Strategy strategy : allStrategies)
            costs[std::to_underlying(strategy)] = estimateCost(strategy, scene->level().batcher());
        for (const Strategy strategy : allStrategies) {
            scene->level().setStrategy(strategy);
            QCOMPARE(costs[std::to_underlying(strategy)].draws, allDraws(scene->level().batcher()).size());
        }
    }

    void theHeatMapFindsTheMostWrittenElementOfAnyRange() {
        WriteHeatmap heat;
        std::vector<int> counts(300);
        std::mt19937 random(1);
        const auto anyRange = [&] {
            return Range{static_cast<std::uint32_t>(random() % 250), static_cast<std::uint32_t>(1 + random() % 50)};
        };
        for (int round = 0; round < 60; ++round) {
            const Range written = anyRange();
            heat.add({&written, 1});
            for (int& count : std::span(counts).subspan(written.first, written.count))
                ++count;
            const Range asked = anyRange();
            QCOMPARE(heat.intensityOf(asked),
                     std::log1p(std::ranges::max(std::span(counts).subspan(asked.first, asked.count))) /
                         std::log1p(std::ranges::max(counts)));
        }
    }

    void copiesAreComparedOnlyInLiveSpans() {
        BufferDescription description{.elementBytes = 4};
        description.append(2, SpanState::Live);
        description.append(1, SpanState::Reserved);
        description.append(2, SpanState::Live);
        const std::array<std::uint32_t, 5> original{1, 2, 3, 4, 5};
        const std::array<std::uint32_t, 4> copy{1, 0x102, 9, 4};
        const BufferDifference difference =
            compareBuffers(description, std::as_bytes(std::span(original)), std::as_bytes(std::span(copy)));
        QCOMPARE(difference.elements, (std::vector<Range>{{1, 1}, {4, 1}}));
        QVERIFY(difference.firstByte == 1 && difference.comparedBytes == 16);
    }
};

WADWRIGHT_TEST(SharedSelectionTest);

} // namespace wadwright::test

#include "shared_selection_test.moc"
