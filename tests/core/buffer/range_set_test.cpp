#include "core/buffer/range_set.h"
#include "tests/support/registry.h"

#include <bitset>
#include <random>

namespace wadwright::test {

class RangeSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithASetOfBits() {
        using Bits = std::bitset<128>;
        std::seed_seq seed{5};
        std::mt19937 random(seed);
        const auto anyRange = [&] {
            return Range{static_cast<std::uint32_t>(random() % 100), static_cast<std::uint32_t>(random() % 20)};
        };
        const auto bitsOf = [](std::span<const Range> ranges) {
            Bits bits;
            for (const Range range : ranges)
                bits |= Bits((1ULL << range.count / 2) - 1) << range.first | Bits((1ULL << (range.count + 1) / 2) - 1)
                                                                                 << (range.first + range.count / 2);
            return bits;
        };
        RangeSet set;
        Bits expected;
        for (int step = 0; step < 5000; ++step) {
            const std::vector ranges = step % 3 == 0 ? std::vector{anyRange(), anyRange()} : std::vector{anyRange()};
            if (random() % 2 == 0) {
                ranges.size() == 1 ? set.add(ranges[0]) : set.add(RangeSet(ranges));
                expected |= bitsOf(ranges);
            } else {
                ranges.size() == 1 ? set.remove(ranges[0]) : set.remove(RangeSet(ranges));
                expected &= ~bitsOf(ranges);
            }
            QVERIFY(bitsOf(set.ranges()) == expected && set.ranges() == mergeRanges(set.ranges(), 0));
            QCOMPARE(set.size(), expected.count());
            const Range part = anyRange();
            QCOMPARE(set.contains(part.first), expected.test(part.first));
            QVERIFY(bitsOf(set.within(part).ranges()) == (expected & bitsOf({&part, 1})));
        }
    }
};

WADWRIGHT_TEST(RangeSetTest);

} // namespace wadwright::test

#include "range_set_test.moc"
