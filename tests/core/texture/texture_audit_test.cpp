#include "core/archive/resources.h"
#include "core/definitions/mapinfo.h"
#include "core/texture/texture_audit.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

namespace wadwright::test {

class TextureAuditTest : public QObject {
    Q_OBJECT

    using enum TextureKind;
    using Names = std::vector<std::string>;

    static constexpr PortSet gzdoom{Port::ZDoom};
    static constexpr PortSet woofAndGzdoom{Port::Id24, Port::ZDoom};

    static QByteArray patch(int index, int width = 64) {
        return patchBytes(width, 8, [index](int, int) { return index; });
    }

    static QByteArray flat() {
        return flatBytes([](int, int) { return 4; });
    }

    /// Loads the files, each a WAD or a zip, on top of the test IWAD.
    static TextureSet setOver(const QList<QByteArray>& files) {
        Resources resources;
        resources.add(unwrap(Wad::parse("base.wad", testIwad().bytes())));
        for (const QByteArray& file : files)
            resources.add(unwrap(file.startsWith("PK") ? Container::open(writeScratch("audit.pk3", file))
                                                       : Wad::parse("mine.wad", file).transform(Container::of)));
        return {std::move(resources), {}};
    }

    static int indexIn(const TextureSet& set, TextureRules rules, const std::string& name, QPoint at = {}) {
        return unwrap(set.with(rules)->picture(Wall, name)).image.pixelColor(at).red();
    }

    static Names faultsOf(const TextureAudit& audit, Port port) {
        constexpr std::array effects{" aborts", " garbage", " left out"};
        Names faults;
        for (const PatchFault& fault : audit.patchFaults(port))
            faults.push_back(fault.texture + ":" + fault.patch + effects[static_cast<std::size_t>(fault.effect)]);
        return faults;
    }

private Q_SLOTS:
    void onlyGzdoomMergesTextureLists() {
        const TextureSet set =
            setOver({WadBuilder().addTextures({{"DUMMY", {8, 8}, {{"PWALL"}}}, {"OWN", {8, 8}, {{"PROWS"}}}}).bytes()});
        const TextureAudit audit(*set.with({Port::Boom}));
        QCOMPARE(audit.portsFinding(Wall, "OWN"), PortSet::all());
        QCOMPARE(audit.portsFinding(Wall, "ROWS"), gzdoom);
        QVERIFY(audit.portsFinding(Wall, "NOWHERE").empty());
        for (const bool isGuess : {false, true})
            QCOMPARE(set.with({Port::Mbf21, isGuess})->names(Wall), (Names{"DUMMY", "OWN"}));
    }

    void aLaterPnamesAlsoRenumbersTheEarlierList() {
        QByteArray names = ints({64});
        for (int i = 0; i < 64; ++i)
            names += padded("PSKY1");
        const TextureSet set = setOver({WadBuilder().add("PNAMES", names).bytes()});
        QCOMPARE(indexIn(set, {Port::Doom}, "WALL"), skyIndex);
        QCOMPARE(indexIn(set, {Port::ZDoom}, "WALL"), wallIndex);
    }

    void texture2SurvivesAReplacedTexture1() {
        WadBuilder second = WadBuilder().addTextures({{"SECOND", {8, 8}, {{"PWALL"}}}});
        const TextureAudit audit(setOver(
            {WadBuilder().addTextures({{"OLDFIRST", {8, 8}, {{"PWALL"}}}}).add("TEXTURE2", second["TEXTURE1"]).bytes(),
             WadBuilder().addTextures({{"FIRST", {8, 8}, {{"PWALL"}}}}).bytes()}));
        QCOMPARE(audit.portsFinding(Wall, "SECOND"), PortSet::all());
        QVERIFY(audit.isNullTexture(Port::Doom, "FIRST") && !audit.isNullTexture(Port::Doom, "SECOND"));
        QVERIFY(audit.isNullTexture(Port::ZDoom, "FIRST") && audit.isNullTexture(Port::ZDoom, "OLDFIRST"));
        QVERIFY(!audit.isNullTexture(Port::ZDoom, "ROWS") && !audit.isNullTexture(Port::Doom, "OLDFIRST"));
    }

    void txMarkerTexturesNeedWoofOrGzdoom() {
        const TextureSet set =
            setOver({WadBuilder().add("TX_START").add("LONE", patch(1)).add("SKY1", patch(2)).add("TX_END").bytes()});
        const TextureAudit audit(set);
        QCOMPARE(audit.portsFinding(Wall, "LONE"), woofAndGzdoom);
        QCOMPARE(audit.portsFinding(Flat, "LONE"), gzdoom);
        QCOMPARE(indexIn(set, {Port::Id24}, "SKY1"), skyIndex);
        QCOMPARE(indexIn(set, {Port::ZDoom}, "SKY1"), 2);
        QCOMPARE(indexIn(set, {Port::Doom, true}, "LONE"), 1);
    }

    void woofReadsSomeFoldersOfAnArchive() {
        const TextureAudit audit(setOver({zipOf({{"textures/top.lmp", patch(1)},
                                                 {"textures/deep/below.lmp", patch(1)},
                                                 {"textures/a_long_name.lmp", patch(1)},
                                                 {"flats/ground.lmp", flat()},
                                                 {"textures.txt", "texture MADE, 8, 8 { patch PWALL, 0, 0 }"}})}));
        QCOMPARE(audit.portsFinding(Wall, "TOP"), woofAndGzdoom);
        QCOMPARE(audit.portsFinding(Flat, "GROUND"), woofAndGzdoom);
        QCOMPARE(audit.portsFinding(Wall, "A_LONG_N"), woofAndGzdoom);
        // The last four are a flat, a patch, a sprite and a file's path.
        for (const char* name : {"BELOW", "MADE", "FLOOR", "PWALL", "MEDIA0", "TEXTURES/A_LONG_NAME.LMP"})
            QCOMPARE(audit.portsFinding(Wall, name), gzdoom);
        QCOMPARE(audit.portsFinding(Flat, "ROWS"), gzdoom);
        QVERIFY(audit.portsFinding(Wall, "PLAYPAL").empty());
    }

    void theEnginesDifferOverFlatMarkers() {
        const auto portsWith = [](std::initializer_list<const char*> lumps) {
            WadBuilder wad;
            for (const std::string name : lumps)
                wad.add(name, name.contains('_') ? QByteArray() : flat());
            return TextureAudit(setOver({wad.bytes()})).portsFinding(Flat, "MINE");
        };
        const PortSet boom = PortSet::since(Port::Boom);
        QCOMPARE(portsWith({"FF_START", "MINE", "FF_END"}), PortSet::all());
        QCOMPARE(portsWith({"FF_START", "MINE", "F_END"}), PortSet::all());
        QCOMPARE(portsWith({"FF_START", "MINE"}), gzdoom);
        QCOMPARE(portsWith({"FF_START", "OTHER", "FF_END", "FF_START", "MINE", "FF_END"}), boom);
        QCOMPARE(portsWith({"MINE", "F_END"}), (PortSet::all() - boom) | gzdoom);
        QCOMPARE(portsWith({"MINE", "FF_END"}), gzdoom);
        QVERIFY(portsWith({"MINE"}).empty());
    }

    void aMissingPatchAbortsSomeEngines() {
        WadBuilder wad;
        wad.add("PICTURE", "\x89PNG\r\n\x1a\n").add("TX_START").add("INTX", patch(1)).add("TX_END");
        wad.addTextures({{"FINE", {8, 8}, {{"PWALL"}, {"MEDIA0"}, {"INTX"}}},
                         {"HOLE", {8, 8}, {{"GONE"}, {"GONE"}}},
                         {"OFFLAT", {8, 8}, {{"FLOOR"}}},
                         {"MODERN", {8, 8}, {{"PICTURE"}}},
                         {"BEYOND", {8, 8}, {{"LAST"}}}});
        wad["PNAMES"].replace(0, 4, ints({7}));
        const TextureAudit audit(setOver({wad.bytes()}));
        QCOMPARE(faultsOf(audit, Port::Doom), (Names{"HOLE:GONE aborts", "MODERN:PICTURE garbage", "BEYOND: aborts"}));
        QCOMPARE(faultsOf(audit, Port::Mbf),
                 (Names{"HOLE:GONE aborts", "OFFLAT:FLOOR aborts", "MODERN:PICTURE left out", "BEYOND: left out"}));
        QCOMPARE(faultsOf(audit, Port::Id24),
                 (Names{"HOLE:GONE left out", "OFFLAT:FLOOR left out", "BEYOND: left out"}));
        QCOMPARE(faultsOf(audit, Port::ZDoom), (Names{"HOLE:GONE left out", "BEYOND: aborts"}));
        QCOMPARE(audit.patchFaults(Port::Doom).front().list, "mine.wad: TEXTURE1");
    }

    void findsColumnsOfSeveralPatches() {
        WadBuilder wad;
        wad.add("NARROW", patch(1, 8)).add("WIDE", patch(1, 513));
        wad.addTextures({{"BESIDE", {16, 8}, {{"NARROW"}, {"NARROW", {8, 0}}}},
                         {"OVERLAP", {16, 8}, {{"NARROW"}, {"NARROW", {7, 0}}}},
                         {"STACKED", {8, 16}, {{"NARROW"}, {"NARROW", {0, 8}}}},
                         {"OUTSIDE", {8, 8}, {{"WIDE"}, {"NARROW", {8, 0}}, {"NARROW", {-8, 0}}}},
                         {"FITS", {512, 128}, {{"WIDE"}, {"WIDE"}}},
                         {"TOOBIG", {513, 128}, {{"WIDE"}, {"WIDE"}}}});
        const TextureAudit audit(setOver({wad.bytes()}));
        QVERIFY(audit.hasMultiPatchColumn("OVERLAP") && audit.hasMultiPatchColumn("STACKED"));
        for (const char* name : {"BESIDE", "OUTSIDE", "FLOOR", "NOWHERE"})
            QVERIFY2(!audit.hasMultiPatchColumn(name), name);
        QCOMPARE(audit.oversizedTextures(), Names{"TOOBIG"});
    }

    void onlyGzdoomObeysAPatchOffset() {
        WadBuilder wad;
        wad.addTextures({{"CUT", {64, 32}, {{"PROWS", {0, -40}}}},
                         {"BIGDOOR7", {128, 128}, {{"PROWS", {0, -4}}, {"PROWS", {64, -4}}}}});
        const TextureSet set = setOver({wad.bytes()});
        for (const Port port : {Port::Doom, Port::Mbf21, Port::Id24, Port::Dsda})
            QCOMPARE(indexIn(set, {port}, "CUT", {0, 5}), 5);
        QCOMPARE(indexIn(set, {Port::ZDoom}, "CUT", {0, 5}), 45);
        QCOMPARE(indexIn(set, {Port::ZDoom}, "BIGDOOR7", {0, 5}), 9);

        wad.magic = "IWAD";
        wad.add("PLAYPAL", testIwad()["PLAYPAL"]).add("E1M1");
        QCOMPARE(indexIn(setOver({wad.bytes()}), {Port::ZDoom}, "BIGDOOR7", {0, 5}), 5);
    }

    void aLaterMapInfoEntryFullyReplacesTheEarlierOne() {
        for (const auto& [lump, first, second] :
             {std::array{"UMAPINFO", R"(map MAP01 { levelname = "Old" skytexture = "ROWS" })",
                         R"(map MAP01 { levelname = "New" })"},
              std::array{"MAPINFO", R"(map MAP01 "Old" { sky1 = "ROWS" })", R"(map MAP01 "New" {})"}}) {
            const TextureSet set =
                setOver({WadBuilder().add(lump, first).bytes(), WadBuilder().add(lump, second).bytes()});
            QCOMPARE(set.maps().titleOf("MAP01") + "/" + set.maps().skyOf("MAP01"), "New/SKY1");
        }
    }
};

WADWRIGHT_TEST(TextureAuditTest);

} // namespace wadwright::test

#include "texture_audit_test.moc"
