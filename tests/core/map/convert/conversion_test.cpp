#include "core/game/generalised_specials.h"
#include "core/game_tables/load_tables.h"
#include "core/map/binary/binary_writer.h"
#include "core/map/convert/action_equivalents.h"
#include "core/map/convert/conversion.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/field_values.h"
#include "core/map/things.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

const Dialect doomFormat{MapFormat::Doom};
const Dialect hexenFormat{MapFormat::Hexen};

Dialect udmfIn(const char* space) {
    return {MapFormat::Udmf, space};
}

TargetEngine engineOf(const Dialect& dialect, Port port = Port::ZDoom, Game game = Game::Doom) {
    static std::map<Game, std::shared_ptr<const GameTables>> loaded;
    if (!loaded.contains(game))
        loaded[game] = std::make_shared<const GameTables>(unwrap(loadTables(game)));
    return {loaded[game], port, dialect};
}

/// Holds a map with two rooms and an imp. Linedef 2 is the two-sided line between the rooms.
struct Sample {
    explicit Sample(const Dialect& dialect = doomFormat) {
        MapBuilder builder{emptyMap("MAP01", dialect)};
        builder.polygon({{0, 0}, {0, 64}, {64, 64}, {64, 0}});
        builder.polygon({{64, 0}, {64, 64}, {128, 64}, {128, 0}}, {.tag = 7});
        map = builder.map;
        map.things.add(thingOfType(3001, {32, 32}));
    }
    explicit Sample(Conversion conversion) : map(std::move(conversion.map)) {
        for (const std::string& loss : conversion.losses)
            losses += (losses.isEmpty() ? "" : " | ") + QString::fromStdString(loss);
    }

    /// Gives linedef 2 a Doom-format special.
    Sample(int special, int tag) : Sample() {
        line().special = special;
        line().tag = tag;
    }

    /// Gives linedef 2 an action special and the named UDMF flags.
    Sample(const Dialect& dialect, int special, std::array<int, 5> args, const QString& flags = {}) : Sample(dialect) {
        line().special = special;
        line().args = args;
        for (const QString& key : flags.split(' ', Qt::SkipEmptyParts))
            putFlag(line().fields, key.toStdString());
    }

    [[nodiscard]] Sample to(const Dialect& dialect, Port port = Port::ZDoom, Game game = Game::Doom) const {
        return Sample(unwrap(convertMap(map, engineOf(dialect, port, game))));
    }

    Linedef& line() { return map.linedefs[{2}]; }
    Thing& thing() { return map.things[{0}]; }
    Sector& sector() { return map.sectors[{1}]; }
    Sidedef& front() { return map.sidedefs[line().front.id().value()]; }
    Sidedef& back() { return map.sidedefs[line().back.id().value()]; }

    /// Describes linedef 2's special in the form "12(0,16,150,0,0) playeruse repeatspecial".
    QString action() {
        QStringList args;
        for (const int arg : line().args)
            args << QString::number(arg);
        QStringList keys;
        for (const Field& field : line().fields)
            keys << QString::fromStdString(field.key);
        keys.sort();
        return QString("%1(%2) %3").arg(line().special).arg(args.join(','), keys.join(' ')).trimmed();
    }

    [[nodiscard]] bool hasTheBytesOf(const Sample& other) const {
        return unwrap(writeBinaryMap(map)) == unwrap(writeBinaryMap(other.map));
    }

    Map map;
    QString losses;
};

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void doomsSpecialsBecomeTheActionsThatGZDoomGivesThem_data() {
        QTest::addColumn<Game>("game");
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("action");
        const auto row = [](Game game, int number, const char* action) {
            QTest::addRow("%s %d", std::string(titleOf(game)).c_str(), number) << game << number << action;
        };
        row(Game::Doom, 1, "12(0,16,150,7,0) monsteractivate playeruse repeatspecial");
        row(Game::Doom, 46, "11(7,16,0,0,0) impact missilecross monsteractivate repeatspecial");
        row(Game::Doom, 100, "273(7,32,16,0,0) playercross");
        row(Game::Doom, 259, "273(7,32,16,0,0) playeruse repeatspecial");
        row(Game::Doom, 273, "158(7,1,0,0,0) playercross repeatspecial");
        row(Game::Doom, 301, "160(7,2,2,127,0)");
        row(Game::Doom, 346, "181(2,1,0,0,0)");
        row(Game::Doom, 411, "208(7,101,0,0,0)");
        row(Game::Doom, 427, "221(0,0,64,0,64)");
        row(Game::Doom, 1026, "225(0,7,2,8,0)");
        row(Game::Doom, 0x2F80 + 0x40 + 0x10 + 2, "284(7,32,32,1,10) playeruse");
        row(Game::Doom, 0x3400 + 0x20, "203(7,16,8,1,0) anycross monsteractivate playercross");
        row(Game::Doom, 0x3C00 + 0x100 + 7, "202(7,16,192,34,0) playeruse repeatspecial");
        row(Game::Doom, 0x3800 + 0x40 + 0x20 + 6, "202(7,16,129,0,1) playeruse");
        row(Game::Doom, 0x6000 + 0x1000 + 0x380 + 0x40 + 0x10 + 4, "200(7,32,32,0,24) impact");
        row(Game::Heretic, 7, "217(7,8,8,0,0) playeruse");
        row(Game::Heretic, 36, "242(7,32,136,1,0) playercross");
        row(Game::Heretic, 88, "206(7,32,105,0,0) playercross repeatspecial");
        row(Game::Heretic, 99, "101(64,0,0,0,0)");
        row(Game::Heretic, 100, "12(7,48,150,0,0) playercross repeatspecial");
        row(Game::Heretic, 105, "244(0,0,0,0,0) playercross");
    }

    void doomsSpecialsBecomeTheActionsThatGZDoomGivesThem() {
        QFETCH(const Game, game);
        QFETCH(const int, number);
        QFETCH(const QString, action);
        Sample text = Sample(number, 7).to(udmfIn("zdoom"), Port::ZDoom, game);
        QCOMPARE(text.action(), action);
        QCOMPARE(text.losses, "");
        const Sample back = text.to(doomFormat, Port::ZDoom, game);
        QCOMPARE(back.losses, "");
        QCOMPARE(back.to(udmfIn("zdoom"), Port::ZDoom, game).action(), action);
    }

    void everyGZDoomLineSpecialTranslatesBothWays() {
        for (const Game game : {Game::Doom, Game::Heretic}) {
            const TargetEngine engine = engineOf(doomFormat, Port::ZDoom, game);
            const SpecialNumbering numbering = numberingOf(engine);
            for (int number = 1; number <= generalised::last; number += number < 0x3000 ? 1 : 37) {
                const auto action = actionFor({number, 7}, numbering);
                QVERIFY2(action.has_value() == engine.lineSpecial(number).has_value(), QByteArray::number(number));
                if (action)
                    QVERIFY2(std::ranges::contains(doomSpecialsFor(*action, numbering), number, &DoomSpecial::number),
                             QByteArray::number(number));
            }
        }
    }

    void monstersCannotUseASecretDoor() {
        Sample door(1, 0);
        door.line().flags.set(LineFlag::Secret);
        for (const Port port : {Port::Dsda, Port::ZDoom}) {
            Sample text = door.to(udmfIn("dsda"), port);
            QCOMPARE(text.action(), "12(0,16,150,0,0) playeruse repeatspecial");
            QCOMPARE(text.losses + text.to(doomFormat, port).losses, "");
            QVERIFY(text.to(doomFormat, port).hasTheBytesOf(door));
        }
        QVERIFY(door.to(udmfIn("doom")).losses.startsWith("monsters can now use this secret line"));
    }

    void dsdaDoomGetsOnlySpecialsThatItSupports() {
        const auto inDsda = [](const Sample& sample) { return sample.to(udmfIn("dsda"), Port::Dsda); };
        Sample crusher = inDsda({0x2F80 + 8 + 2, 7});
        QCOMPARE(crusher.action() + crusher.losses, "168(7,8,16,10,3) playeruse");
        QCOMPARE(crusher.to(doomFormat, Port::Boom).line().special, 0x2F80 + 8 + 2);
        QVERIFY(inDsda({0x2F80 + 0x40 + 2, 7}).losses.contains("becomes 104, which makes a sound"));
        QCOMPARE(inDsda({46, 7}).action(), "11(7,16,0,0,0) impact monsteractivate repeatspecial");

        Sample slope = inDsda({340, 0});
        QCOMPARE(slope.line().special, 0);
        QCOMPARE(slope.losses, "special 181 (Plane_Align) is removed: DSDA-Doom does not have it (linedef 2)");
        QVERIFY(inDsda({287, 0}).losses.startsWith("argument 3 of special 208 is dropped"));
        QVERIFY(inDsda({1025, 7}).losses.contains("with these arguments is removed"));
        QVERIFY(inDsda({103, 0}).losses.contains("now acts on the sector behind the line"));

        Sample control(1024, 7);
        control.front().offset = {16, 4};
        control.map.linedefs[{0}].tag = 7;
        Sample scrolled = inDsda(control);
        QCOMPARE(scrolled.action() + scrolled.losses, "0(0,0,0,0,0)");
        QVERIFY(scrolled.map.sidedefs[{0}].fields == (Fields{{"xscroll", -2.0}, {"yscroll", 0.5}}));
        QVERIFY(scrolled.front().fields.empty());
    }

    void id24sSpecialsAreTranslatedOrListed() {
        Sample flat = Sample(2054, 7).to(udmfIn("zdoom"));
        QCOMPARE(flat.losses, "");
        // The line runs 64 units south.
        QVERIFY(flat.sector().fields == (Fields{{"ypanningfloor", -64.0}, {"rotationfloor", 90.0}}));
        Sample both = Sample(2082, 0).to(udmfIn("dsda"), Port::Dsda);
        QCOMPARE(both.action() + both.losses, "100(64,0,0,0,0)");
        QVERIFY(both.back().fields == (Fields{{"xscroll", -1.0}}));

        Sample exit = Sample(2070, 0).to(hexenFormat);
        QCOMPARE(exit.line().special, 243);
        QVERIFY(exit.losses.contains("does not reset the inventory"));
        QCOMPARE(Sample(2073, 0).to(doomFormat, Port::Doom).line().special, 51);
        for (int number = 2048; number <= 2098; ++number) {
            QCOMPARE(Sample(number, 7).to(doomFormat, Port::Id24).line().special, number);
            for (const Dialect& dialect : {doomFormat, hexenFormat, udmfIn("doom")})
                QVERIFY2(Sample(number, 7).to(dialect).losses.contains(QString::number(number)),
                         QByteArray::number(number));
        }
    }

    void aLumpNameInATextureFieldIsRemovedWithItsSpecial() {
        Sample music(2057, 0);
        music.front().upperTexture = music.map.names.intern("D_RUNNIN");
        music.front().lowerTexture = music.map.names.intern("WALL");
        Sample boom(unwrap(convertMap(music.map, engineOf(doomFormat, Port::Boom),
                                      {.isTexture = [](const std::string& name) { return name == "WALL"; }})));
        QVERIFY(boom.front().upperTexture == NameId{} && boom.front().lowerTexture == music.front().lowerTexture);
        QVERIFY(boom.losses.contains("D_RUNNIN is not a texture"));

        Sample water(242, 7);
        water.front().lowerTexture = water.map.names.intern("WATERMAP");
        QCOMPARE(water.to(udmfIn("zdoom")).losses, "");
        QVERIFY(water.to(udmfIn("dsda"), Port::Dsda).losses.contains("WATERMAP"));
    }

    void sectorSpecials_data() {
        QTest::addColumn<Game>("game");
        QTest::addColumn<int>("own");
        QTest::addColumn<int>("zdoom");
        for (const auto& [own, zdoom] : {std::pair(9, 1024),
                                         {17, 81},
                                         {20, 84},
                                         {21, 1},
                                         {8 + 0x40, 72 + 0x200},
                                         {0x1020, 0x8100},
                                         {0x2000 + 0x80 + 1, 0x10000 + 1024 + 65}})
            QTest::addRow("Doom %d", own) << Game::Doom << own << zdoom;
        for (const auto& [own, zdoom] : {std::pair(4, 84), {5, 82}, {7, 85}, {15, 79}, {16, 83}, {39, 244}, {51, 51}})
            QTest::addRow("Heretic %d", own) << Game::Heretic << own << zdoom;
    }

    void sectorSpecials() {
        QFETCH(const Game, game);
        QFETCH(const int, own);
        QFETCH(const int, zdoom);
        Sample sample;
        sample.sector().special = own;
        Sample text = sample.to(udmfIn("zdoom"), Port::ZDoom, game);
        QCOMPARE(text.sector().special, zdoom);
        QCOMPARE(text.losses, "");
        QCOMPARE(text.to(doomFormat, Port::ZDoom, game).sector().special, own);
    }

    void aSectorKeepsThePartOfItsSpecialThatTheTargetHas() {
        const auto converted = [](const Dialect& from, int special, const Dialect& to, Port port) {
            Sample sample(from);
            sample.sector().special = special;
            Sample made = sample.to(to, port);
            return QString::number(made.sector().special) + (made.losses.isEmpty() ? "" : " listed");
        };
        QCOMPARE(converted(doomFormat, 128, doomFormat, Port::Doom), "9");
        QCOMPARE(converted(doomFormat, 96 + 2, doomFormat, Port::Doom), "4");
        QCOMPARE(converted(doomFormat, 128 + 1, doomFormat, Port::Doom), "1 listed");
        QCOMPARE(converted(doomFormat, 6, doomFormat, Port::Doom), "0 listed");
        QCOMPARE(converted(doomFormat, 0x2000 + 128, doomFormat, Port::Boom), "128 listed");
        QCOMPARE(converted(doomFormat, 0x1020, udmfIn("dsda"), Port::Dsda), "115");
        QCOMPARE(converted(doomFormat, 0x2000 + 8, hexenFormat, Port::ZDoom), "72 listed");
        QCOMPARE(converted(doomFormat, 0x1040, hexenFormat, Port::ZDoom), "0 listed");
        // Boom's generalised bits disable Doom's special 9 in every port, and its special 5 in every port but GZDoom.
        QCOMPARE(converted(doomFormat, 32 + 9, udmfIn("zdoom"), Port::ZDoom), "256");
        QCOMPARE(converted(doomFormat, 128 + 5, udmfIn("dsda"), Port::Dsda), "1024");
        QCOMPARE(converted(udmfIn("zdoom"), 1024 + 69, doomFormat, Port::Boom), "192");
        QCOMPARE(converted(udmfIn("zdoom"), 1024 + 201, doomFormat, Port::Boom), "128 listed");
    }

    void hexensSecretIsABitInGZDoom() {
        Sample own(hexenFormat);
        own.sector().special = 9;
        Sample text = own.to(udmfIn("zdoom"), Port::ZDoom, Game::Hexen);
        QVERIFY(text.sector().special == 1024 && text.losses.isEmpty());
        Sample back = text.to(hexenFormat, Port::Doom, Game::Hexen);
        QVERIFY(back.sector().special == 9 && back.losses.isEmpty());
    }

    void flagsThatEnginesIgnoreStayIgnored() {
        Sample old(11, 0);
        old.thing().otherFlagBits = 0x100;
        old.thing().flags.set(ThingFlag::Friend);
        old.thing().flags.set(ThingFlag::Deathmatch, false);
        old.thing().flags.set(ThingFlag::Coop, false);
        old.line().otherFlagBits = 0x2C00;
        old.line().flags.set(LineFlag::PassUse);
        for (const Dialect& dialect : {udmfIn("doom"), udmfIn("zdoom"), hexenFormat}) {
            Sample made = old.to(dialect);
            QCOMPARE(made.losses, "");
            QVERIFY(made.thing().flags == Sample().thing().flags);
            QVERIFY(!made.line().flags.has(LineFlag::PassUse) && !field::flag(made.line().fields, "blockplayers"));
            QCOMPARE(made.to(doomFormat).hasTheBytesOf(old), dialect != hexenFormat);
        }
        QCOMPARE(old.to(hexenFormat).thing().otherFlagBits, hexen::allClasses);
        QCOMPARE(old.to(hexenFormat).line().otherFlagBits, 0x400U);

        Sample edited = old.to(udmfIn("doom"));
        edited.thing().flags.set(ThingFlag::Friend);
        edited.line().flags.set(LineFlag::PassUse);
        Sample back = edited.to(doomFormat);
        QVERIFY(back.thing().otherFlagBits == 0 && back.line().otherFlagBits == 0 && back.losses.isEmpty());
    }

    void flagsAreKeptWhereTheTargetHasThem() {
        Sample flagged;
        flagged.line().otherFlagBits = 0x3400;
        Sample text = flagged.to(udmfIn("zdoom"));
        QCOMPARE(text.action() + text.losses, "0(0,0,0,0,0) blocklandmonsters blockplayers midtex3d");
        QVERIFY(text.to(doomFormat).hasTheBytesOf(flagged));
        QCOMPARE(text.to(doomFormat, Port::Mbf21).line().otherFlagBits, 0x3000U);
        QCOMPARE(text.to(doomFormat, Port::Boom).losses.count("Boom does not have it"), 3);
        QCOMPARE(flagged.to(udmfIn("doom")).losses.count("UDMF (doom) does not have it"), 3);
        QCOMPARE(flagged.to(hexenFormat).action(), "121(0,32,0,0,0)");
        QVERIFY(flagged.to(hexenFormat, Port::Dsda).losses.contains("field midtex3d is dropped"));
        QCOMPARE(flagged.to(udmfIn("zdoom"), Port::ZDoom, Game::Heretic).action(),
                 "0(0,0,0,0,0) midtex3d user_flagbits");

        Sample ally;
        ally.thing().flags.set(ThingFlag::Friend);
        ally.thing().flags.set(ThingFlag::Coop, false);
        QCOMPARE(ally.to(udmfIn("doom")).losses + ally.to(hexenFormat).losses, "");
        QCOMPARE(ally.to(udmfIn("heretic")).losses,
                 "field friend is dropped: UDMF (heretic) does not have it (thing 0)");
        Sample vanilla = ally.to(doomFormat, Port::Doom);
        QVERIFY(vanilla.thing().flags == Sample().thing().flags && vanilla.losses.contains("coop"));
    }

    void theBaseNamespacesDropWhatGZDoomDisablesInThem() {
        QVERIFY(Sample(1024, 7).to(udmfIn("doom")).losses.startsWith("special 1024 is removed"));
        QVERIFY(Sample(340, 0).to(udmfIn("doom")).losses.startsWith("special 340 is removed"));
        QCOMPARE(Sample(422, 0).to(udmfIn("doom")).line().special, 85);
        QVERIFY(Sample(11, 0).to(udmfIn("hexen")).losses.startsWith("special 243 (Exit_Normal) is removed"));
        Sample door = Sample(1, 0).to(udmfIn("hexen"));
        QCOMPARE(door.action() + door.losses, "12(0,16,150,0,0) monsteruse playeruse repeatspecial");
        QVERIFY(Sample(62, 7).to(udmfIn("hexen")).losses.contains("becomes 62, which stops 8 above"));
        Sample lit;
        lit.sector().special = 0x1020 + 17;
        QCOMPARE(lit.to(udmfIn("doom")).sector().special, 0x1020);
        QVERIFY(lit.to(udmfIn("doom")).losses.startsWith("sector special 4145 is reduced to 4128"));
        for (const int special : {9, 40, 198, 201}) {
            Sample own(hexenFormat);
            own.sector().special = special;
            QCOMPARE(own.to(udmfIn("hexen"), Port::ZDoom, Game::Hexen).losses.isEmpty(), special == 40);
        }
        const TargetEngine heretic = engineOf(udmfIn("heretic"), Port::ZDoom, Game::Heretic);
        QVERIFY(heretic.hasFlag(*std::ranges::find(heretic.tables().thingFlags, "coop", &FlagType::udmf)));
        // In Doom, special 99 is a locked door and 124 is a secret exit. In Heretic, 99 is a scroller.
        QCOMPARE(Sample(99, 7).to(udmfIn("heretic")).line().special, 0);
        QCOMPARE(Sample(124, 0).to(udmfIn("heretic")).line().special, 105);
    }

    void aSectorLinkKeepsItsId() {
        const Sample link(hexenFormat, 190, {5, 3, 1, 2});
        Sample text = link.to(udmfIn("zdoom"));
        QVERIFY(text.line().tag == 5 && text.line().args == (std::array{5, 3, 1, 2, 0}));
        QVERIFY(text.to(hexenFormat).hasTheBytesOf(link));
        QCOMPARE(Sample(hexenFormat, 190, {5, 255}).to(udmfIn("zdoom")).line().tag, 0);
    }

    void implicitHexenActivationsAreMadeExplicitOrReported() {
        using enum Activation::Kind;
        const auto roundTrip = [](int special, std::array<int, 5> args, Activation::Kind kind, const char* action) {
            Sample binary(hexenFormat, special, args);
            binary.line().otherFlagBits = hexen::bitsOf({kind});
            Sample text = binary.to(udmfIn("zdoom"));
            QCOMPARE(text.action() + text.losses + text.to(hexenFormat).losses, action);
            QVERIFY(text.to(hexenFormat).hasTheBytesOf(binary));
        };
        roundTrip(11, {7, 16}, Impact, "11(7,16,0,0,0) impact missilecross monsteractivate");
        roundTrip(12, {0, 16, 150}, Use, "12(0,16,150,0,0) monsteruse playeruse");
        roundTrip(12, {0, 64, 150}, Use, "12(0,64,150,0,0) playeruse");
        roundTrip(62, {7, 16, 35}, Cross, "62(7,16,35,0,0) monstercross playercross");

        const Sample lift(120, 7);
        QVERIFY(lift.to(hexenFormat).losses.startsWith("monsters can now activate special 206 too"));
        QVERIFY(lift.to(udmfIn("dsda"), Port::Dsda).losses.startsWith("monsters can now activate"));
        QVERIFY(unwrap(convertMap(lift.map, engineOf(hexenFormat), {.setsMonsterActivation = true})).losses.empty());
        QVERIFY(Sample(udmfIn("zdoom"), 11, {7, 16}, "impact monsteractivate")
                    .to(hexenFormat)
                    .losses.startsWith("a projectile that crosses the line now activates special 11"));
    }

    void hexenGetsItsOwnNumbersAndArguments() {
        Sample text(udmfIn("zdoom"), 70, {1, 7}, "playercross monstercross");
        text.thing().type = 9301;
        Sample made = text.to(hexenFormat, Port::Doom, Game::Hexen);
        QCOMPARE(made.thing().type, 3001);
        QCOMPARE(made.action(), "70(1,0,0,0,0)");
        QCOMPARE(made.line().otherFlagBits, 0U);
        QCOMPARE(made.losses, "argument 2 of special 70 is dropped: vanilla Hexen does not have it (linedef 2) | "
                              "the special has several activation types, and only one is kept (linedef 2)");
        QCOMPARE(text.to(hexenFormat, Port::ZDoom, Game::Hexen).thing().type, 9301);
    }

    void aThingThatThePortLacksIsDeletedUnlessTheFilesDefineIt() {
        Sample text(udmfIn("zdoom"));
        text.thing().type = 9800;
        const Sample made = text.to(doomFormat, Port::Boom);
        QVERIFY(made.map.things.size() == 0 && made.losses.startsWith("thing type 9800"));
        QCOMPARE(
            unwrap(convertMap(text.map, engineOf(doomFormat, Port::Boom), {.customThings = {9800}})).map.things.size(),
            1U);
    }

    void aThingsTypeIsSignedInABinaryMap() {
        for (const int type : {-1, 65'535}) {
            Sample text(udmfIn("doom"));
            text.thing().type = type;
            Sample made = text.to(doomFormat);
            QVERIFY(made.thing().type == -1 && made.losses.isEmpty());
        }
    }

    void udmfGetsOnlyValuesThatEnginesAccept() {
        Sample text(udmfIn("zdoom"));
        text.front().offset.x = 68.7;
        text.sector().floorHeight = -0.25;
        text.sector().fields = {{"lightfloor", 16.0}, {"damageamount", 2.5},          {"silent", std::int64_t{1}},
                                {"gravity", 0.5},     {"fadecolor", std::int64_t{9}}, {"user_mood", true}};
        text.thing().fields = {{"health", std::string("x")}};
        Sample made = text.to(udmfIn("dsda"), Port::Dsda);
        QVERIFY(made.front().offset.x == 69 && made.sector().floorHeight == 0 && made.thing().fields.empty());
        QVERIFY(made.sector().fields == (Fields{{"lightfloor", std::int64_t{16}},
                                                {"damageamount", std::int64_t{3}},
                                                {"gravity", 0.5},
                                                {"user_mood", true}}));
        for (const char* key : {"offsetx", "heightfloor", "damageamount", "silent", "fadecolor", "user_mood", "health"})
            QVERIFY2(made.losses.contains(key), key);
        QVERIFY(!made.losses.contains("lightfloor") && !made.losses.contains("gravity"));

        text.map.vertices[{1}].position.y = 32'768.5;
        VERIFY_ERROR(convertMap(text.map, engineOf(udmfIn("dsda"))), "vertex 1: y is 32768.5");
    }

    void aLineThatGainsATagIsReportedIfASpecialTargetsIt() {
        Sample text(udmfIn("zdoom"), 11, {7, 16}, "playeruse");
        QCOMPARE(text.to(doomFormat).losses, "");
        text.map.linedefs[{0}].special = 222;
        text.map.linedefs[{0}].args = {7};
        QCOMPARE(text.to(doomFormat).losses,
                 "the specials that act on lines with tag 7 now act on this one too (linedef 2)");
    }
};

WADWRIGHT_TEST(ConversionTest);

} // namespace wadwright::test

#include "conversion_test.moc"
