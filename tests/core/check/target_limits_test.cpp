// An edit must not write a value that the checks would report as fatal for the document's target engine.

#include "core/edit/properties/properties.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

struct TargetedDocument : Document {
    TargetedDocument(const Map& map, Port port) : Document(map) {
        setTarget(std::make_shared<const TargetEngine>(testRules(map, port).target));
    }
};

} // namespace

class TargetLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesUdmfValuesOfTheWrongTypeOrRange() {
        TargetedDocument document(TwoRoomMap(MapFormat::Udmf).map, Port::ZDoom);
        VERIFY_ERROR(changeProperty(document, SidedefId{0}, "offsetx", 1.5),
                     "offsetx is 1.5, but must be a whole number");
        VERIFY_ERROR(changeProperty(document, SectorId{0}, "heightfloor", 8.5), "must be a whole number");
        VERIFY_ERROR(changeProperty(document, ThingId{0}, "health", std::string("x")), "must be a number");
        VERIFY_ERROR(changeProperty(document, LinedefId{0}, "playercross", std::int64_t{1}), "must be true or false");
        VERIFY_ERROR(changeProperty(document, VertexId{0}, "x", 40000.0), "GZDoom only allows -32768 to 32768");
        QCOMPARE(document.position(), 0U);
        VERIFY_OK(changeProperty(document, ThingId{0}, "alpha", std::int64_t{1}));
        VERIFY_OK(changeProperty(document, ThingId{0}, "user_health", std::string("x")));
    }

    void refusesWhatWouldCrashVanilla() {
        TargetedDocument vanilla(TwoRoomMap().map, Port::Doom);
        VERIFY_ERROR(changeProperty(vanilla, SectorId{0}, "special", std::int64_t{128}),
                     "special 128, which needs Boom, and the target is Vanilla, would crash the game");
        VERIFY_ERROR(changeProperty(vanilla, ThingId{0}, "type", std::int64_t{5001}), "needs Boom");
        VERIFY_OK(changeProperty(vanilla, SectorId{0}, "special", std::int64_t{9}));
        TargetedDocument boom(TwoRoomMap().map, Port::Boom);
        VERIFY_OK(changeProperty(boom, SectorId{0}, "special", std::int64_t{128}));
    }

    void keepsAndCopiesWhatTheMapAlreadyHolds() {
        TwoRoomMap rooms(MapFormat::Udmf);
        rooms.map.things[{0}].fields = {{"health", std::string("x")}};
        rooms.map.sectors[{0}].floorHeight = 0.5;
        TargetedDocument document(rooms.map, Port::Dsda);
        VERIFY_OK(changeProperty(document, ThingId{0}, "angle", std::int64_t{90}));
        VERIFY_OK(changeProperty(document, SectorId{0}, "heightfloor", 8.5));
        VERIFY_ERROR(changeProperty(document, ThingId{0}, "health", std::string("y")), "must be a number");
        VERIFY_ERROR(changeProperty(document, SectorId{1}, "heightfloor", 2.5), "must be a whole number");
        Transaction copy(document, "Copy");
        copy.add(document.map().things[{0}]);
        VERIFY_OK(copy.commit());
    }
};

WADWRIGHT_TEST(TargetLimitsTest);

} // namespace wadwright::test

#include "target_limits_test.moc"
