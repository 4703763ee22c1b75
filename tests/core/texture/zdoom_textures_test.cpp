// These tests cover the pictures and definitions that only GZDoom reads.

#include "core/archive/resources.h"
#include "core/texture/texture_set.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QBuffer>

namespace wadwright::test {
namespace {

using enum TextureKind;

QByteArray filledImage(QColor colour, QSize size = {8, 8}, const char* format = "png") {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    QBuffer file;
    if (!image.save(&file, format, 100))
        throw std::runtime_error(std::string("cannot write ") + format);
    return file.data();
}

QByteArray redImage(int red, QSize size = {8, 8}) {
    return filledImage({red, 0, 0}, size);
}

/// Returns a TGA of 2 x 2 pixels.
QByteArray tgaOf(char type, char bits, char descriptor, const QByteArray& pixels, const QByteArray& colours = {}) {
    return QByteArray(1, 0) + static_cast<char>(!colours.isEmpty()) + type +
           shorts({0, static_cast<int>(colours.size() / 3)}) + char{24} + shorts({0, 0, 2, 2}) + bits + descriptor +
           colours + pixels;
}

std::shared_ptr<const TextureSet> texturesOfMod(const QList<ZipItem>& items) {
    Resources resources;
    resources.add(unwrap(Wad::parse("base.wad", testIwad().bytes())));
    resources.add(unwrap(Container::open(writeScratch("zdoom.pk3", zipOf(items)))));
    return std::make_shared<TextureSet>(std::move(resources), std::vector<AnimationRule>());
}

QColor colourIn(const TextureSet& set, const std::string& name, QPoint at = {}, TextureKind kind = Wall) {
    return unwrap(set.picture(kind, name)).image.pixelColor(at);
}

glm::vec2 unitsOf(const TextureSet& set, const std::string& name, TextureKind kind = Wall) {
    const Picture picture = unwrap(set.picture(kind, name));
    return glm::vec2(picture.image.width(), picture.image.height()) / picture.scale;
}

QString warningsOfMod(const TextureSet& set) {
    QStringList lines;
    for (const std::string& warning : set.warnings())
        lines << QString::fromStdString(warning).section("zdoom.pk3/", 1);
    return lines.join('\n');
}

} // namespace

class ZDoomTexturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imageFormatsAreRecognisedByTheirContents() {
        const QByteArray tinyWebp =
            QByteArray::fromHex("524946461c000000574542505650384c0f0000002f0700020007d0ff88fe0722a2ff0100");
        QByteArray offsetWebp = filledImage({9, 8, 7}, {8, 8}, "webp") + "grAb" + ints({4}) + shorts({3, 5});
        offsetWebp.replace(4, 4, ints({offsetWebp.size() - 8}));
        const auto set = texturesOfMod({{"textures/webp.png", offsetWebp},
                                        {"textures/tiny.webp", tinyWebp},
                                        {"flats/bmp.dat", filledImage({1, 2, 3}, {8, 8}, "bmp")},
                                        {"textures/dds.dds", "DDS |" + QByteArray(200, 0)}});
        QCOMPARE(colourIn(*set, "WEBP"), QColor(9, 8, 7));
        QCOMPARE(unwrap(set->picture(Wall, "WEBP")).origin, glm::ivec2(3, 5));
        QCOMPARE(unitsOf(*set, "TINY"), glm::vec2(8, 9));
        QCOMPARE(colourIn(*set, "BMP"), QColor(1, 2, 3));
        VERIFY_ERROR(set->picture(Wall, "DDS"), "dds.dds: it is in the DDS format");
    }

    void everyKindOfTgaIsRead() {
        const auto hex = [](const char* text) { return QByteArray::fromHex(text); };
        const auto set =
            texturesOfMod({{"textures/plain.tga", tgaOf(2, 24, 0, hex("000001 000002 000003 000004"))},
                           {"textures/packed.tga", tgaOf(10, 32, 40, hex("82 000005ff 00 00000600"))},
                           {"textures/noalpha.tga", tgaOf(10, 32, 0, hex("83 00000700"))},
                           {"textures/indexed.tga", tgaOf(9, 8, 32, hex("03 00010100"), hex("000008 000009"))},
                           {"textures/grey.tga", tgaOf(3, 8, 32, hex("0a0b0c0d"))},
                           {"textures/short.tga", tgaOf(10, 16, 32, hex("83 007c"))},
                           {"textures/cut.tga", tgaOf(2, 24, 0, hex("000001"))}});
        QCOMPARE(colourIn(*set, "PLAIN"), QColor(3, 0, 0));
        QCOMPARE(colourIn(*set, "PACKED", {0, 1}), QColor(5, 0, 0));
        QCOMPARE(colourIn(*set, "PACKED", {1, 1}).alpha(), 0);
        QCOMPARE(colourIn(*set, "NOALPHA"), QColor(7, 0, 0));
        QCOMPARE(colourIn(*set, "INDEXED", {1, 0}), QColor(9, 0, 0));
        QCOMPARE(colourIn(*set, "GREY", {0, 1}), QColor(12, 12, 12));
        QCOMPARE(colourIn(*set, "SHORT"), QColor(255, 0, 0));
        VERIFY_ERROR(set->picture(Wall, "CUT"), "the TGA is damaged");
    }

    void aFileThatIsNoPictureHidesNothing() {
        const QByteArray psd = "8BPS" + QByteArray(4092, 1);
        const auto set = texturesOfMod({{"textures/a.png", redImage(1)},
                                        {"textures/a.psd", psd},
                                        {"textures/a.unknown", "some notes"},
                                        {"flats/floor.psd", psd},
                                        {"sprites/media0.xcf", psd},
                                        {"hires/rows.psd", psd},
                                        {"patches/pwall.psd", psd},
                                        {"textures/readme.txt", "words"},
                                        {"text.wad", WadBuilder().add("PWALL", "some words").bytes()}});
        QCOMPARE(colourIn(*set, "A").red(), 1);
        QCOMPARE(colourIn(*set, "FLOOR", {}, Flat).red(), floorIndex);
        QCOMPARE(colourIn(*set, "WALL").red(), wallIndex);
        QCOMPARE(colourIn(*set, "ROWS", {0, 9}).red(), 9);
        VERIFY_OK(set->picture(Sprite, "MEDIA0"));
        QVERIFY(!set->contains(Wall, "README") && !set->contains(Wall, "TEXTURES/A.PSD"));
    }

    void flatsHaveTheSizesOfTheTargetEngine() {
        QByteArray raw(qsizetype{128} * 128, 1);
        raw[64] = 2;
        const auto set = texturesOfMod({{"flats/big.png", redImage(1, {128, 128})},
                                        {"flats/bigger.png", redImage(1, {256, 256})},
                                        {"flats/biggest.png", redImage(1, {512, 512})},
                                        {"flats/small.lmp", QByteArray(256, 3)},
                                        {"textures/other.png", redImage(1, {128, 128})},
                                        {"raw.wad", WadBuilder().add("F_START").add("RAW", raw).add("F_END").bytes()}});
        for (const auto& [name, side] : {std::pair("BIG", 64.0F),
                                         {"BIGGER", 64},
                                         {"BIGGEST", 512},
                                         {"SMALL", 16},
                                         {"OTHER", 128},
                                         {"FLATS/BIG.PNG", 128},
                                         {"RAW", 64}})
            QCOMPARE(unitsOf(*set, name, Flat), glm::vec2(side));
        QCOMPARE(colourIn(*set, "RAW", {64, 0}, Flat).red(), 2);
        // Other engines draw the first 4096 bytes.
        QCOMPARE(colourIn(*set->with({Port::Boom}), "RAW", {0, 1}, Flat).red(), 2);
    }

    void cameraTexturesExist() {
        const auto set = texturesOfMod({{"animdefs.txt", "cameratexture monitor 256 128 hdr fit 64 32 worldpanning\n"
                                                         "texture rows pic rows tics soon\n"
                                                         "canvastexture paper 32 16\ncameratexture wall 512 512\n"
                                                         "firetexture fire tics 2 color 0 0 0 0"}});
        QCOMPARE(warningsOfMod(*set), "animdefs.txt: line 2: expected a number, but found \"soon\"");
        QCOMPARE(unitsOf(*set, "MONITOR", Flat), glm::vec2(64, 32));
        QVERIFY(unwrap(set->picture(Wall, "MONITOR")).worldPanning);
        QCOMPARE(unitsOf(*set, "PAPER"), glm::vec2(32, 16));
        QCOMPARE(unitsOf(*set, "WALL"), glm::vec2(64, 128));
        QCOMPARE(unitsOf(*set, "FIRE"), glm::vec2(64, 128));
        QVERIFY(set->contains(Flat, "-NOFLAT-"));
        QVERIFY(!set->with({Port::Boom})->contains(Wall, "MONITOR"));
    }

    void anyPictureIsAPatch() {
        const auto set =
            texturesOfMod({{"patches/same.png", redImage(1)},
                           {"sprites/same.png", redImage(2)},
                           {"graphics/same.png", redImage(3)},
                           {"textures/self.png", redImage(4)},
                           {"deep/down/any.png", redImage(5)},
                           {"textures.txt",
                            "texture A, 8, 8 { patch SAME, 0, 0 }  texture B, 8, 8 { sprite SAME, 0, 0 }\n"
                            "texture C, 8, 8 { graphic SAME, 0, 0 }  texture SELF, 8, 8 { xscale 2 patch SELF, 0, 0 }\n"
                            "texture D, 8, 8 { patch \"/deep/down/any.png\", 0, 0 patch ABSENT, 0, 0 }\n"
                            "flat FLOOR, 8, 8 { patch EAST, -6, 0 }  texture E, 8, 8 { patch FLOOR, 0, 0 }\n"
                            "texture F, 8, 8 { patch ROWS, 0,-7 }  walltexture F, 8, 8 { patch A, 0, 0 }"}});
        QCOMPARE(warningsOfMod(*set), "");
        std::vector<int> reds;
        for (const char* name : {"A", "B", "C", "SELF", "D", "E", "F"})
            reds.push_back(colourIn(*set, name).red());
        QCOMPARE(reds, (std::vector{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(unitsOf(*set, "SELF"), glm::vec2(4, 8));
    }

    void patchesHaveStylesAndColours_data() {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QColor>("expected");
        const auto row = [](const char* properties, QColor expected) {
            QTest::newRow(properties) << properties << expected;
        };
        row("Alpha 0.5", {200, 100, 40});
        row("Style Translucent; Alpha .25", {125, 100, 85});
        row("Style Add Alpha 0.5", {200, 150, 120});
        row("Style Subtract", {0, 0, 60});
        row("Style ReverseSubtract", {100, 0, 0});
        row("Style Modulate", {78, 39, 15});
        row("Style CopyNewAlpha Alpha 0.2", {200, 100, 40, 51});
        row("Blend \"#FF0000\"", {200, 0, 0});
        row("Blend \"00 ff 0\"", {0, 100, 0});
        row("Blend green", {0, 100, 0});
        row("Blend 0, 0, 200, 0.5", {100, 50, 120});
        row("Translation Desaturate, 31", {121, 121, 121});
        row("Translation Inverse", {133, 133, 133});
        row("Translation Red", {182, 0, 0});
        row("Colormap 0, 1, 2", {0, 121, 243});
        row("Translation \"0:255=7:7\"", paletteColour(7));
        row("Translation \"nonsense\", \"0:255=[1,2,3]:[1,2,3]\"", {1, 2, 3});
    }

    void patchesHaveStylesAndColours() {
        QFETCH(const QString, properties);
        QFETCH(const QColor, expected);
        const auto set = texturesOfMod({{"patches/under.png", filledImage({100, 100, 100})},
                                        {"patches/over.png", filledImage({200, 100, 40})},
                                        {"textures.txt", "texture T, 8, 8 { patch UNDER, 0, 0 patch OVER, 0, 0 { " +
                                                             properties.toUtf8() + " } }"}});
        QCOMPARE(warningsOfMod(*set), "");
        QCOMPARE(colourIn(*set, "T"), expected);
    }

    void aBadDefinitionCostsOnlyItself() {
        const auto set = texturesOfMod({{"textures.txt", "; It's a comment, texture NO, 8, 8\n"
                                                         "texture A, 8, 8 { patch ROWS, 0, 0\n"
                                                         "texture B, 8, 8 { patch ROWS, 0, 0 shiny }\n"
                                                         "sprite TESTA0, 8, wide\n"
                                                         "{\n"
                                                         "sprite MEDIA0, 4, 4 { flipx }\n"
                                                         "}\n"
                                                         "sprite TESTB0, 8, 8 { sprite MEDIA0, 0, 0 }\n"
                                                         "texture \"C, 8, 8 { patch ROWS, 0, 0 }\n"
                                                         "texture \"D\", 8, 8 { nulltexture patch ROWS, 0, 0 }\n"
                                                         "#include \"absent.txt\"\n"
                                                         "texture E, 8, 8 { patch ROWS, 0, 0 }"}});
        QCOMPARE(warningsOfMod(*set), "textures.txt: line 3: expected \"}\", but found \"texture\"\n"
                                      "textures.txt: line 3: \"shiny\" is not a property of a texture\n"
                                      "textures.txt: line 4: expected a number, but found \"wide\"\n"
                                      "textures.txt: line 10: expected \",\", but found \"D\"\n"
                                      "textures.txt: line 11: it includes ABSENT.TXT, which no open file has");
        QVERIFY(set->contains(Wall, "B") && set->contains(Wall, "E") && set->contains(Sprite, "TESTB0"));
        QVERIFY(!set->contains(Wall, "A") && !set->contains(Wall, "NO") && !set->contains(Sprite, "TESTA0"));
        QCOMPARE(colourIn(*set, "D").alpha(), 0);
        QVERIFY(unitsOf(*set, "MEDIA0", Sprite) != glm::vec2(4));
    }

    void includesAreReadInTheirPlaceUpToALimit() {
        QList<ZipItem> items{{"textures.txt", "texture A, 1, 1 {} #include \"in/0\" texture B, 1, 1 {}"},
                             {"in/0", "texture A, 2, 2 {} texture B, 2, 2 {} #include \"in/0\" #include \"in/1\""}};
        for (int depth = 1; depth < 40; ++depth)
            items.append({"in/" + QByteArray::number(depth), "#include \"in/" + QByteArray::number(depth + 1) + '"'});
        const auto set = texturesOfMod(items);
        QVERIFY(set->wallHeight("A") == 2 && set->wallHeight("B") == 1);
        QCOMPARE(warningsOfMod(*set), "in/31: line 1: it includes IN/32, which is more than 32 includes deep");
    }

    void highResolutionPicturesKeepTheSizeOfWhatTheyReplace() {
        const auto set = texturesOfMod({{"hires/new.png", redImage(1)},
                                        {"flats/big.png", redImage(9, {128, 128})},
                                        {"hires/big.png", redImage(2, {512, 512})},
                                        {"graphics/sign.png", redImage(9)},
                                        {"hires/sign.png", redImage(3, {16, 16})},
                                        {"patches/sharp.png", redImage(4, {256, 256})},
                                        {"hirestex.txt", "remap flat floor sharp remap sprite ceil sharp\n"
                                                         "define \"patches/sharp.png\" force32bit 32 16"}});
        for (const auto& [name, red, units] : {std::tuple("NEW", 1, glm::vec2(8)),
                                               {"BIG", 2, glm::vec2(64)},
                                               {"SIGN", 3, glm::vec2(8)},
                                               {"FLOOR", 4, glm::vec2(64)},
                                               {"CEIL", ceilingIndex, glm::vec2(64)},
                                               {"SHARP", 4, glm::vec2(32, 16)}}) {
            QCOMPARE(colourIn(*set, name, {}, Flat).red(), red);
            QCOMPARE(unitsOf(*set, name, Flat), units);
        }
    }
};

WADWRIGHT_TEST(ZDoomTexturesTest);

} // namespace wadwright::test

#include "zdoom_textures_test.moc"
