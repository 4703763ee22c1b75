#include "core/buffer/description.h"
#include "core/buffer/range_allocator.h"
#include "tests/support/registry.h"

#include <random>

namespace wadwright::test {

class RangeAllocatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheSmallestHoleThatFits() {
        RangeAllocator allocator(100);
        for (const std::uint32_t count : {20U, 5U, 10U, 5U})
            QVERIFY(allocator.allocate(count, 0));
        QVERIFY(allocator.release(0));
        QVERIFY(allocator.release(25));
        QCOMPARE(allocator.allocate(8, 7), (Range{25, 8}));
        QCOMPARE(allocator.allocate(61, 0), std::nullopt);
        QCOMPARE(allocator.usedSpan(), (Range{20, 20}));
        QCOMPARE(allocator.usedWithin({22, 12}), 11U);
    }

    void joinsFreeNeighboursAndListsItsBlocks() {
        RangeAllocator allocator(30);
        for (const std::uint32_t owner : {0U, 1U, 2U})
            QVERIFY(allocator.allocate(10, owner));
        allocator.release(0);
        allocator.release(10);
        const std::vector<RangeAllocator::Block> expected{{{0, 20}, std::nullopt}, {{20, 10}, 2}};
        QVERIFY(allocator.blocks() == expected);
    }

    void refusesToReleaseWhatIsNotAllocated() {
        RangeAllocator allocator(30);
        QVERIFY(allocator.allocate(10, 0));
        QVERIFY(!allocator.release(5));
        QVERIFY(!allocator.release(10));
        QVERIFY(allocator.release(0));
        QVERIFY(!allocator.release(0));
        VERIFY_OK(allocator.check());
    }

    void growsGeometrically() {
        RangeAllocator allocator;
        int growths = 0;
        for (std::uint32_t i = 0; i < 10000; ++i) {
            const std::uint32_t before = allocator.capacity();
            QCOMPARE(allocator.allocateOrGrow(1, i), (Range{i, 1}));
            growths += allocator.capacity() != before ? 1 : 0;
        }
        QCOMPARE_LT(growths, 30);
    }

    void neverAllocatesAnElementTwice() {
        std::mt19937 random(1);
        RangeAllocator allocator;
        std::vector<Range> held;
        std::vector<bool> taken;
        for (int step = 0; step < 5000; ++step) {
            const bool allocates = held.empty() || random() % 100 < 52;
            if (allocates)
                held.push_back(allocator.allocateOrGrow(1 + static_cast<std::uint32_t>(random() % 40), 0));
            else
                std::swap(held[random() % held.size()], held.back());
            taken.resize(allocator.capacity());
            for (std::uint32_t element = held.back().first; element < held.back().end(); ++element) {
                QVERIFY(taken.at(element) != allocates);
                taken[element] = allocates;
            }
            if (!allocates) {
                QVERIFY(allocator.release(held.back().first));
                held.pop_back();
            }
            VERIFY_OK(allocator.check());
        }
        QCOMPARE(qint64{allocator.used()}, qint64{std::ranges::count(taken, true)});
    }

    void aDescriptionCountsHolesButNotTheFreeEnd() {
        BufferDescription description;
        description.append(4, SpanState::Free);
        description.append(10, SpanState::Live, 3);
        description.append(2, SpanState::Reserved, 3);
        description.append(7, SpanState::Free);
        description.append(1, SpanState::Live, 4);
        description.append(50, SpanState::Free);
        const Occupancy use = description.occupancy();
        QCOMPARE((std::array{use.live, use.reserved, use.free, use.holes, use.largestHole}),
                 (std::array{11U, 2U, 61U, 2U, 7U}));
        QCOMPARE(description.spanAt(13)->range, (Range{4, 10}));
        QVERIFY(!description.spanAt(74));
    }
};

WADWRIGHT_TEST(RangeAllocatorTest);

} // namespace wadwright::test

#include "range_allocator_test.moc"
