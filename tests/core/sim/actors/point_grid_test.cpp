#include "core/sim/actors/point_grid.h"
#include "tests/support/registry.h"

#include <random>

namespace wadwright::test {

class PointGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEveryPointInABoxAfterMovesAndRemovals() {
        std::mt19937 random(1);
        const auto anywhere = [&] { return glm::dvec2{random() % 8000, random() % 8000} - 4000.0; };
        PointGrid grid;
        std::vector<glm::dvec2> spots(2000);
        for (std::uint32_t id = 0; id < spots.size(); ++id) {
            const glm::dvec2 first = anywhere();
            spots[id] = first + anywhere() / 20.0;
            grid.insert(id, first);
            grid.move(id, first, spots[id]);
            if (id % 5 == 0)
                grid.remove(id, spots[id]);
        }
        for (const double side : {300.0, 1500.0, 1e12}) {
            const glm::dvec2 centre = anywhere() / 2.0;
            const Box2 box{centre - side, centre + side};
            const std::vector<std::uint32_t> found = grid.around(box);
            QVERIFY(!found.empty() && (side > 1e4 || found.size() < spots.size() / 4));
            for (std::uint32_t id = 0; id < spots.size(); ++id)
                if (id % 5 == 0 || box.contains(spots[id]))
                    QCOMPARE(std::ranges::count(found, id), id % 5 == 0 ? 0 : 1);
        }
    }
};

WADWRIGHT_TEST(PointGridTest);

} // namespace wadwright::test

#include "point_grid_test.moc"
