#include "core/sim/specials/line_specials.h"
#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class LineSpecialsTest : public QObject {
    Q_OBJECT

    static LineSpecial special(int number) { return lineSpecial(doomTables(), number).value(); }

private Q_SLOTS:
    void knowsExactlyTheDefinedNumbers() {
        const std::map<int, int> defined{{1, 282},   {284, 289}, {300, 306},   {332, 354},   {400, 417},
                                         {422, 428}, {434, 439}, {1024, 1026}, {2048, 2098}, {0x2f80, 0x7fff}};
        for (int number = -1; number <= 0x8000; ++number) {
            const bool isDefined = std::ranges::any_of(
                defined, [&](const auto& range) { return number >= range.first && number <= range.second; });
            const auto found = lineSpecial(doomTables(), number);
            QVERIFY2(found.has_value() == isDefined, qPrintable(QString::number(number)));
            QVERIFY(!found || (found->number == number && !found->name.empty()));
        }
    }

    void onlySwitchesAndManualLinesAreUsable() {
        for (const int number : {1, 11, 31, 62, 0x6002, 0x6007})
            QVERIFY(special(number).isUsable());
        for (const int number : {2, 46, 48, 88, 0x6001, 0x6004})
            QVERIFY(!special(number).isUsable());
    }

    void readsLocks() {
        using enum LineSpecial::Lock;
        QCOMPARE(special(1).lock, None);
        QCOMPARE(special(27).lock, Yellow);
        QCOMPARE(special(33).lock, Red);
        QCOMPARE(special(0x3880).lock, BlueCard);
        QCOMPARE(special(0x3900).lock, RedSkull);
        QCOMPARE(special(0x3b00).lock, Red);
        QCOMPARE(special(0x39c0).lock, AllSix);
    }

    void composesNames() {
        QCOMPARE(special(0x79e8).name, "Raise floor to lowest ceiling (normal, change texture, numeric model, crush)");
        QCOMPARE(special(0x3d58).name, "Door (turbo, close, wait 150 tics, open)");
        QCOMPARE(special(0x38a0).name, "Door (slow, open and stay, blue keycard)");
        QCOMPARE(special(0x30d0).name, "Build stairs down by 24 (fast)");
    }
};

WADWRIGHT_TEST(LineSpecialsTest);
#include "line_specials_test.moc"
