#include "core/archive/resources.h"
#include "core/definitions/texture1.h"
#include "core/texture/material_library.h"
#include "core/texture/picture_formats.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QBuffer>

namespace wadwright::test {
namespace {

using enum TextureKind;

Pixels plain(int index) {
    return [index](int, int) { return index; };
}

std::shared_ptr<const TextureSet> setWith(const WadBuilder& pwad) {
    Resources resources;
    resources.add(unwrap(Wad::parse("base.wad", testIwad().bytes())));
    resources.add(unwrap(Wad::parse("mine.wad", pwad.bytes())));
    return std::make_shared<TextureSet>(std::move(resources), std::vector<AnimationRule>{{true, "NUKAGE1", "NUKAGE3"}});
}

/// Returns the palette index of a pixel, or -1 if it is transparent.
int indexAt(const Picture& picture, int x, int y) {
    const QColor colour = picture.image.pixelColor(x, y);
    return colour.alpha() == 0 ? -1 : colour.red();
}

Result<Picture> asSprite(const QByteArray& bytes) {
    return setWith(WadBuilder().add("SS_START").add("TESTA0", bytes))->picture(Sprite, "TESTA0");
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decodesPatchesWithHolesAndOffsets() {
        const Picture picture =
            unwrap(asSprite(patchBytes(2, 5, [](int x, int y) { return y == 2 ? -1 : 10 * x + y; }, {-3, 7})));
        QCOMPARE((std::array{indexAt(picture, 1, 1), indexAt(picture, 1, 2), indexAt(picture, 0, 4)}),
                 (std::array{11, -1, 4}));
        QCOMPARE(picture.origin, glm::ivec2(-3, 7));
        QCOMPARE(picture.image.pixelColor(0, 1), paletteColour(1));
    }

    void aTallPatchUsesRelativePostOffsets() {
        const Picture picture =
            unwrap(asSprite(shorts({1, 400, 0, 0}) + ints({12}) + QByteArray("\xFE\1\0\5\0\x64\1\0\6\0\xFF", 11)));
        QCOMPARE((std::array{indexAt(picture, 0, 254), indexAt(picture, 0, 354), indexAt(picture, 0, 100)}),
                 (std::array{5, 6, -1}));
    }

    void decodesPngWithItsOffsets() {
        QImage image(3, 2, QImage::Format_RGB32);
        image.fill(QColor(9, 8, 7));
        QBuffer png;
        QVERIFY(image.save(&png, "png"));
        // The grAb chunk goes after the signature and the header chunk. A wrong checksum on a private chunk is only a
        // warning.
        const Picture picture = unwrap(asSprite(
            QByteArray(png.data()).insert(33, QByteArray("\0\0\0\x08grAb\0\0\0\5\xFF\xFF\xFF\xFE\0\0\0\0", 20))));
        QCOMPARE(picture.image.pixelColor(2, 1), QColor(9, 8, 7));
        QCOMPARE(picture.origin, glm::ivec2(5, -2));
    }

    void damagedPicturesNameTheFileAndTheLump() {
        const QByteArray whole = patchBytes(4, 4, plain(1));
        for (qsizetype size = 1; size < whole.size(); ++size)
            VERIFY_ERROR(asSprite(whole.first(size)), "mine.wad: TESTA0: ");
        VERIFY_ERROR(asSprite(shorts({1, 30000, 0, 0}) + ints({12}) + "\xFF"), "a side must be from 1 to 4096");
        VERIFY_ERROR(asSprite(shorts({1, 1, 0, 0}) + ints({-1})), "column 0 runs past the end");
        VERIFY_ERROR(setWith(WadBuilder().add("F_START").add("SHORT", "abc"))->picture(Flat, "SHORT"),
                     "a flat needs 4096");
    }

    void composesPatchesInOrderAndClipsThem() {
        WadBuilder wad;
        wad.add("A", patchBytes(8, 8, plain(1))).add("B", patchBytes(8, 8, [](int x, int y) {
                                                         return x == 2 ? -1 : 20 + y;
                                                     }));
        wad.addTextures({{"MIX", {10, 8}, {{"A", {-2, 0}}, {"B", {2, 4}}}}});
        const Picture mix = unwrap(setWith(wad)->with({Port::Doom})->picture(Wall, "MIX"));
        QCOMPARE((std::array{indexAt(mix, 3, 3), indexAt(mix, 3, 5), indexAt(mix, 4, 5)}), (std::array{1, 21, 1}));
        // The game draws a single-patch column from the top of its patch, ignoring the patch's vertical offset.
        QCOMPARE(indexAt(mix, 8, 1), 21);
    }

    void aPwadReplacesPatchesAndAddsTextures() {
        WadBuilder wad;
        wad.add("PWALL", patchBytes(64, 128, plain(7))).addTextures({{"new", {64, 72}, {{"prows"}}}});
        const auto set = setWith(wad);
        QCOMPARE(indexAt(unwrap(set->picture(Wall, "WALL")), 0, 0), 7);
        QCOMPARE(indexAt(unwrap(set->picture(Wall, "NEW")), 0, 33), 33);
        QCOMPARE(indexAt(unwrap(set->picture(Flat, "EAST")), 12, 0), 12);
    }

    void aDamagedListIsAWarningAndTheRestWorks() {
        for (const char* lump : {"PLAYPAL", "PNAMES", "TEXTURE1", "ANIMATED", "SWITCHES"}) {
            const auto set = setWith(WadBuilder().add(lump, ints({5000, 3})));
            QCOMPARE(set->warnings().size(), 1U);
            QVERIFY2(set->warnings()[0].starts_with(std::string("mine.wad: ") + lump), set->warnings()[0].c_str());
            QCOMPARE(indexAt(unwrap(set->picture(Wall, "WALL")), 0, 0), wallIndex);
        }
    }

    void findsAnimationsAndSwitches() {
        const auto replacedFrame = setWith(WadBuilder().add("FF_START").add("NUKAGE1", flatBytes(plain(1))));
        QCOMPARE(replacedFrame->animation(Flat, "NUKAGE2").frames,
                 (std::vector<std::string>{"NUKAGE2", "NUKAGE3", "NUKAGE1"}));
        QVERIFY(replacedFrame->switchPartner("SW2TEST") == "SW1TEST" && !replacedFrame->switchPartner("SW1NONE"));

        const auto own =
            setWith(WadBuilder()
                        .add("ANIMATED", '\1' + padded("COLUMNS", 9) + padded("ROWS", 9) + ints({3}) + '\xFF')
                        .add("SWITCHES", padded("WALL", 9) + padded("ROWS", 9) + shorts({1})));
        QCOMPARE(own->animation(Wall, "ROWS").frames, (std::vector<std::string>{"ROWS", "COLUMNS"}));
        QCOMPARE(own->animation(Wall, "ROWS").ticsPerFrame, 3);
        QCOMPARE(own->animation(Flat, "NUKAGE1").frames.size(), 1U);
        QVERIFY(own->switchPartner("ROWS") == "WALL");
    }

    void findsRotationsAndMirrors() {
        WadBuilder wad;
        wad.add("S_START");
        for (const char* name : {"TROOA1", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA5", "TROOB0"})
            wad.add(name, "x");
        const auto set = setWith(wad);
        const auto views = set->spriteRotations("TROOA");
        QCOMPARE(views.size(), 8U);
        QVERIFY(views[7].lump == "TROOA2A8" && views[7].mirrored && !views[1].mirrored);
        QCOMPARE(set->spriteRotations("TROOB").size(), 1U);
        QVERIFY(set->spriteRotations("TROOC").empty());
    }

    void unknownNamesGetPlaceholdersOfTheirOwn() {
        MaterialLibrary library(setWith({}), 256);
        const MaterialInfo& first = library.get(Wall, "NOPE", Blend::Opaque);
        const MaterialInfo& second = library.get(Wall, "NADA", Blend::Opaque);
        QVERIFY(first.material.id != second.material.id);
        QVERIFY(library.pictures()[first.pictures[0]].picture.image !=
                library.pictures()[second.pictures[0]].picture.image);
        QCOMPARE(library.unknownNames(), (std::set<std::string>{"NADA", "NOPE"}));
        QVERIFY(library.get(Flat, "NOPE", Blend::Opaque).name != first.name);
    }

    void onlyTexturesWithHolesAreMasked() {
        MaterialLibrary library(setWith({}), 256);
        QCOMPARE(library.get(Wall, "BARS", Blend::Masked).material.blend, Blend::Masked);
        QCOMPARE(library.get(Wall, "ROWS", Blend::Masked).material, library.get(Wall, "ROWS", Blend::Opaque).material);
    }

    void packedImagesFitTheirPageAndDoNotOverlap() {
        std::mt19937 random(3);
        AtlasPacker packer(256);
        std::map<std::uint32_t, std::vector<QRect>> pages;
        for (int group = 0; group < 200; ++group) {
            const glm::ivec2 size(1 + random() % (group == 50 ? 600 : 90), 1 + random() % 90);
            const auto placed = packer.place(std::vector(1 + random() % 4, size)).value();
            for (const glm::ivec2 corner : placed.corners) {
                const QRect rect(corner.x, corner.y, size.x, size.y);
                QVERIFY(QRect(0, 0, packer.pageSize(placed.page), packer.pageSize(placed.page)).contains(rect));
                QVERIFY(std::ranges::none_of(pages[placed.page],
                                             [&](const QRect& other) { return other.intersects(rect); }));
                pages[placed.page].push_back(rect);
            }
        }
        QVERIFY(!packer.place(std::vector(2, glm::ivec2(4096))));
    }
};

WADWRIGHT_TEST(TexturesTest);

} // namespace wadwright::test

#include "textures_test.moc"
