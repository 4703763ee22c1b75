#include "tests/gui/editor.h"
#include "tests/support/registry.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/widgets/buffer_strip.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright::test {

class LargeBuffersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repaintCostDependsOnPixelsAndNotOnRanges() {
        for (const std::uint32_t spans : {1000U, 100'000U}) {
            int asked = 0;
            BufferStrip strip({[&](const Span&) { return QString::number(++asked); },
                               [&](const Span& span) {
                                   ++asked;
                                   return ownerColour(span.owner);
                               }});
            strip.resize(400, 60);
            BufferDescription description;
            for (std::uint32_t span = 0; span < spans; ++span)
                description.append(4, SpanState::Live, span);
            strip.setBuffer({std::make_shared<BufferDescription>(description)});
            QCOMPARE_GT(countPixels(strip.grab().toImage(), ownerColour(1)), 0);
            QVERIFY(asked >= 200 && asked <= 400);

            // Selection marks, faults and write flashes are all drawn through AxisScale.
            AxisScale scale;
            scale.setExtent(description.capacity(), 400);
            const auto ranges =
                description.spans | std::views::transform(&Span::range) | std::ranges::to<std::vector>();
            int columns = 0;
            scale.forEachVisibleRange(ranges, [&](double, double) { ++columns; });
            QVERIFY(columns >= 200 && columns <= 400);
        }
    }

    void aTinyRangeKeepsAPixel() {
        BufferStrip strip(
            {[](const Span&) { return QString(); }, [](const Span& span) { return ownerColour(span.owner); }});
        strip.resize(400, 60);
        BufferDescription description;
        description.append(500'100, SpanState::Live, 0);
        description.append(1, SpanState::Live, 1);
        description.append(500'000, SpanState::Live, 0);
        strip.setBuffer({std::make_shared<BufferDescription>(description)});
        strip.setFaults({{999'999, 1}});
        const QImage picture = strip.grab().toImage();
        QVERIFY(countPixels(picture, ownerColour(1)) > 20 && countPixels(picture, faultColour) > 20);
    }

    void aTableAsksOnlyForVisibleRows() {
        std::set<std::size_t> asked;
        DataTableView view("table",
                           {{"Row", {}, true, [&](std::size_t row) { return qulonglong{*asked.insert(row).first}; }}});
        view.resize(200, 200);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        view.table().refresh(100'000);
        view.highlightRow(70'000, true);
        QVERIFY(!view.grab().isNull());
        QVERIFY(asked.contains(70'000));
        QCOMPARE_LT(asked.size(), 50U);
    }

    void noTextInACsvIsAFormula() {
        const DataTableView view(
            "table", {{"Name", {}, false, [](std::size_t row) { return QString(row == 0 ? "=1+1" : "a,\"b"); }}});
        view.table().refresh(2);
        QCOMPARE(view.csv(1), "\"Name\"\r\n\"'=1+1\"\r\n\"a,\"\"b\"\r\n");
    }
};

WADWRIGHT_TEST(LargeBuffersTest);

} // namespace wadwright::test

#include "large_buffers_test.moc"

#include <ranges>
#include <set>
