#include "core/geometry/box_index.h"
#include "tests/support/registry.h"

#include <random>

namespace wadwright::test {

class BoxIndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesALinearScanAfterRandomChanges() {
        std::seed_seq seed{1};
        std::mt19937 random(seed);
        const auto anyBox = [&] {
            const glm::dvec2 low(random() % 500, random() % 500);
            return Box2{low, low + glm::dvec2(random() % 3 * 40, random() % 3 * 40)};
        };
        std::vector<Box2> boxes(300);
        std::ranges::generate(boxes, anyBox);
        BoxIndex index(boxes);
        for (int step = 0; step < 3000; ++step) {
            const auto id = static_cast<std::uint32_t>(random() % boxes.size());
            index.remove(id, boxes[id]);
            boxes[id] = step % 4 == 0 ? Box2{} : anyBox();
            index.insert(id, boxes[id]);

            const glm::dvec2 point = anyBox().low;
            std::vector<std::uint32_t> touching;
            Box2 bounds;
            for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                if (boxes[i].contains(point))
                    touching.push_back(i);
                bounds = {glm::min(bounds.low, boxes[i].low), glm::max(bounds.high, boxes[i].high)};
            }
            QCOMPARE(index.touching({point, point}), touching);
            QVERIFY(index.bounds().low == bounds.low && index.bounds().high == bounds.high);
        }
        QVERIFY(BoxIndex().bounds().empty());
    }
};

WADWRIGHT_TEST(BoxIndexTest);

} // namespace wadwright::test

#include "box_index_test.moc"
