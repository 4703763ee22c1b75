#include "core/buffer/tracked_buffer.h"
#include "tests/support/registry.h"

#include <random>
#include <set>

namespace wadwright::test {
namespace {

using Ranges = std::vector<Range>;

} // namespace

class TrackedBufferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergedRangesCoverTheSameElements() {
        std::mt19937 random(1);
        for (const std::uint32_t span : {200U, 70'000U, 4'000'000'000U}) {
            Ranges ranges(500);
            std::set<std::uint32_t> wanted;
            for (Range& range : ranges) {
                range = {static_cast<std::uint32_t>(9 + random() % span), static_cast<std::uint32_t>(random() % 4)};
                wanted.insert_range(std::views::iota(range.first, range.end()));
            }
            std::vector<std::uint32_t> covered;
            for (const Range range : mergeRanges(ranges, 0)) {
                QVERIFY(!range.empty() && (covered.empty() || range.first > covered.back() + 1));
                covered.append_range(std::views::iota(range.first, range.end()));
            }
            QVERIFY(std::ranges::equal(covered, wanted));
        }
    }

    void init() { m_buffer.reset(100000); }

    void aNewCopyUploadsEverythingOnce() {
        WriteCursor copy;
        QCOMPARE(m_buffer.view().catchUp(copy), (Ranges{{0, 100000}}));
        QVERIFY(m_buffer.view().catchUp(copy).empty());
    }

    void closeWritesMergeAndFarOnesDoNot() {
        WriteCursor copy = m_buffer.cursor();
        for (const std::uint32_t index : {9000U, 14U, 10U})
            m_buffer.set(index, 1);
        QCOMPARE(m_buffer.view().catchUp(copy), (Ranges{{10, 5}, {9000, 1}}));
    }

    void eachCopyKeepsItsOwnCursor() {
        WriteCursor shown = m_buffer.cursor();
        WriteCursor hidden = m_buffer.cursor();
        m_buffer.set(10, 1);
        QCOMPARE(m_buffer.view().catchUp(shown), (Ranges{{10, 1}}));
        m_buffer.set(500, 1);
        QCOMPARE(m_buffer.view().catchUp(shown), (Ranges{{500, 1}}));
        QCOMPARE(m_buffer.view().catchUp(hidden), (Ranges{{10, 1}, {500, 1}}));
    }

    void settingTheSameValueIsNoWrite() {
        m_buffer.set(10, 1);
        const WriteCursor before = m_buffer.cursor();
        m_buffer.set(10, 1);
        QVERIFY(m_buffer.cursor() == before);
    }

    void aCopyTooFarBehindUploadsEverything() {
        WriteCursor stale = m_buffer.cursor();
        WriteCursor recent;
        for (int value = 1; std::cmp_less_equal(value, 3 * WriteLog::rememberedWrites); ++value) {
            if (std::cmp_equal(value, 2 * WriteLog::rememberedWrites + 1))
                recent = m_buffer.cursor();
            m_buffer.set(3, value);
        }
        QCOMPARE(m_buffer.view().catchUp(stale), (Ranges{{0, 100000}}));
        QCOMPARE(m_buffer.view().catchUp(recent), (Ranges{{3, 1}}));
    }

    void manyWritesToALargeBufferDoNotUploadTheRest() {
        WriteCursor cursor = m_buffer.cursor();
        for (int tic = 1; tic <= 4; ++tic)
            for (std::uint32_t index = 60000; index < 100000; ++index)
                m_buffer.set(index, -tic);
        QCOMPARE(m_buffer.view().catchUp(cursor), (Ranges{{60000, 40000}}));
    }

    void aCursorFromAnotherBufferUploadsEverything() {
        WriteCursor foreign = TrackedBuffer<int>().cursor();
        QCOMPARE(m_buffer.view().catchUp(foreign), (Ranges{{0, 100000}}));
    }

    void copiesOverItselfInBothDirections() {
        std::ranges::copy(std::array{1, 2, 3}, m_buffer.write({0, 3}).begin());
        m_buffer.copy({0, 3}, 2);
        QVERIFY(std::ranges::equal(m_buffer.read({2, 3}), std::array{1, 2, 3}));
        m_buffer.copy({2, 3}, 1);
        QVERIFY(std::ranges::equal(m_buffer.read({1, 3}), std::array{1, 2, 3}));
    }

    void aCursorIsNotValidForACopyOfItsBuffer() {
        TrackedBuffer<int> first;
        first.reset(8);
        TrackedBuffer<int> second = first;
        first.set(1, 1);
        second.set(2, 2);
        WriteCursor cursor = first.cursor();
        QVERIFY(second.view().catchUp(cursor) == (Ranges{{0, 8}}));
    }

private:
    TrackedBuffer<int> m_buffer;
};

WADWRIGHT_TEST(TrackedBufferTest);

} // namespace wadwright::test

#include "tracked_buffer_test.moc"
