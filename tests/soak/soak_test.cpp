#include "tests/core/edit/edit_checks.h"
#include "tests/soak/object_counts.h"
#include "tests/soak/random_user.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QPixmapCache>

#ifdef __SANITIZE_ADDRESS__
// GCC has no header that declares this AddressSanitizer function.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT
#endif

namespace wadwright::test {
namespace {

/// Returns the heap size in MiB. It is only available under AddressSanitizer.
std::optional<double> heapInUse() {
#ifdef __SANITIZE_ADDRESS__
    QPixmapCache::clear(); // The style fills this cache slowly, up to its limit.
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / (1 << 20);
#else
    return std::nullopt;
#endif
}

} // namespace

/// Runs a few rounds, or as many as fit in WADWRIGHT_SOAK_MINUTES. Each round opens a map, works on it at random, and
/// returns to the demo level, where objects and connections are counted and the heap is measured.
class SoakTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowSurvivesRandomUse() {
        constexpr int minRounds = 4;
        constexpr int stepsPerRound = 60;
        constexpr double allowedGrowth = 2; // MiB
        const std::chrono::minutes length(qEnvironmentVariableIntValue("WADWRIGHT_SOAK_MINUTES"));
        const QDeadlineTimer end(length);
        Editor editor({demoWad}, GraphicsApi::Vulkan, {}, true);
        RandomUser user(editor, static_cast<unsigned>(qEnvironmentVariableIntValue("WADWRIGHT_SOAK_SEED")));
        user.fillCaches();
        std::vector<double> heap;
        ObjectCounts afterFirstRound;
        for (int round = 0; round < minRounds || !end.hasExpired(); ++round) {
            user.openRandomMap();
            const Map opened = editor.window.session().document()->map();
            for (int step = 0; step < stepsPerRound; ++step)
                user.doRandomAction();
            user.cancelAndDeselect();
            Document& document = *editor.window.session().document();
            const std::size_t edits = document.position();
            document.jumpTo(0);
            QVERIFY2(sameElements(document.map(), opened), opened.name.c_str());
            document.jumpTo(edits);

            user.resetWindow();
            if (round == 0)
                afterFirstRound = countObjects();
            if (const auto used = heapInUse()) {
                heap.push_back(*used);
                qInfo("round %d: %s, %zu edits, heap %.2f MiB", round, opened.name.c_str(), edits, *used);
            }
        }
        const std::string leftBehind = growthBetween(afterFirstRound, countObjects());
        QVERIFY2(leftBehind.empty(), leftBehind.c_str());

        // The remaining caches fill during the first half, so only the last two quarters are compared. Pools in QRhi
        // and the driver grow and shrink, so the minimum of each quarter is used.
        const std::size_t quarter = heap.size() / 4;
        if (quarter >= 4) {
            const std::span half = std::span(heap).last(2 * quarter);
            QCOMPARE_LE(std::ranges::min(half.last(quarter)), std::ranges::min(half.first(quarter)) + allowedGrowth);
        }
    }
};

WADWRIGHT_TEST(SoakTest);

} // namespace wadwright::test

#include "soak_test.moc"
