#include "core/game/load_tables.h"
#include "tests/support/registry.h"

#include <algorithm>

using namespace wadwright;

class LoadTablesTest : public QObject {
    Q_OBJECT

    GameTables m_tables;

private Q_SLOTS:
    void initTestCase() {
        const auto tables = loadDoomTables();
        VERIFY_OK(tables);
        m_tables = *tables;
    }

    void readsEveryFieldOfAThing() {
        const ThingType& soul = m_tables.things.at(3006);
        QCOMPARE(soul.name, "Lost soul");
        QCOMPARE(soul.category, ThingCategory::Monster);
        QCOMPARE(soul.sprite, "SKULA");
        QCOMPARE(soul.radius, 16.0F);
        QCOMPARE(soul.height, 56.0F);
        QVERIFY(soul.fullBright && !soul.hangs);
        QVERIFY(m_tables.things.at(49).hangs);
    }

    void knowsEveryLowThingNumber() {
        for (int type = 1; type <= 89; ++type)
            QVERIFY2(m_tables.thing(type), qPrintable(QString::number(type)));
        QVERIFY(!m_tables.thing(90));
    }

    void onlyMarkersAreInvisible() {
        for (const auto& [type, thing] : m_tables.things)
            QCOMPARE(thing.sprite.size(), thing.category == ThingCategory::Marker ? 0U : 5U);
    }

    void readsAnimations() {
        QCOMPARE(m_tables.animations.size(), 22U);
        QCOMPARE(std::ranges::count(m_tables.animations, true, &AnimationRule::isFlat), 9);
        const auto lava = std::ranges::find(m_tables.animations, "FIRELAV3", &AnimationRule::first);
        QVERIFY(lava != m_tables.animations.end());
        QCOMPARE(lava->last, "FIRELAVA");
        QCOMPARE(lava->ticsPerFrame, 8);
    }
};

WADWRIGHT_TEST(LoadTablesTest);
#include "load_tables_test.moc"
