#include "tests/support/wad_builder.h"

#include "tests/support/files.h"

#include <algorithm>
#include <stdexcept>

namespace wadwright::test {
namespace {

QByteArray littleEndian(const auto& values, int width) {
    QByteArray bytes;
    for (const qint64 value : values)
        for (int byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(value >> (8 * byte));
    return bytes;
}

int toInt(double value) {
    return static_cast<int>(value);
}

int numberOf(auto ref) {
    return ref.isNone() ? 0xFFFF : static_cast<int>(ref.number());
}

QByteArray linedefBytes(const Linedef& line) {
    int flags = 0;
    for (int bit = 0; bit < 10; ++bit)
        flags |= line.flags.has(static_cast<LineFlag>(bit)) ? 1 << bit : 0;
    return shorts({numberOf(line.start), numberOf(line.end), flags, line.special, line.tag, numberOf(line.front),
                   numberOf(line.back)});
}

Pixels solidColour(int index) {
    return [index](int, int) { return index; };
}

} // namespace

QByteArray shorts(std::initializer_list<int> values) {
    return littleEndian(values, 2);
}

QByteArray ints(std::initializer_list<qsizetype> values) {
    return littleEndian(values, 4);
}

QByteArray padded(std::string_view name, qsizetype width) {
    return QByteArrayView(name).toByteArray().leftJustified(width, '\0', true);
}

QByteArray patchBytes(int width, int height, const Pixels& pixels, glm::ivec2 origin) {
    QByteArray header = shorts({width, height, origin.x, origin.y});
    QByteArray columns;
    for (int x = 0; x < width; ++x) {
        header += ints({8 + qsizetype{4} * width + columns.size()});
        for (int y = 0; y < height; ++y) {
            const int top = y;
            QByteArray post;
            for (; y < height && pixels(x, y) >= 0; ++y)
                post += static_cast<char>(pixels(x, y));
            if (!post.isEmpty())
                columns.append(static_cast<char>(top))
                    .append(static_cast<char>(post.size()))
                    .append('\0' + post + '\0');
        }
        columns += '\xFF';
    }
    return header + columns;
}

QByteArray flatBytes(const Pixels& pixels) {
    QByteArray bytes;
    for (int i = 0; i < 64 * 64; ++i)
        bytes += static_cast<char>(pixels(i % 64, i / 64));
    return bytes;
}

QColor paletteColour(int index) {
    return {index, 255 - index, 128};
}

WadBuilder& WadBuilder::add(const std::string& name, const QByteArray& bytes) {
    lumps.emplace_back(name, bytes);
    return *this;
}

WadBuilder& WadBuilder::addMap(const Map& map) {
    const auto lump = [&](const char* name, const auto& elements, const auto& encode) {
        QByteArray bytes;
        for (const auto id : elements.ids())
            bytes += encode(elements[id]);
        add(name, bytes);
    };
    const auto name = [&](NameId id) { return padded(map.names.spelling(id)); };
    add(map.name);
    lump("THINGS", map.things, [](const Thing& thing) {
        return shorts({toInt(thing.position.x), toInt(thing.position.y), thing.angle, thing.type, 7});
    });
    lump("LINEDEFS", map.linedefs, linedefBytes);
    lump("SIDEDEFS", map.sidedefs, [&](const Sidedef& side) -> QByteArray {
        return shorts({toInt(side.offset.x), toInt(side.offset.y)}) + name(side.upperTexture) +
               name(side.lowerTexture) + name(side.middleTexture) + shorts({numberOf(side.sector)});
    });
    lump("VERTEXES", map.vertices,
         [](const Vertex& vertex) { return shorts({toInt(vertex.position.x), toInt(vertex.position.y)}); });
    lump("SECTORS", map.sectors, [&](const Sector& sector) -> QByteArray {
        return shorts({toInt(sector.floorHeight), toInt(sector.ceilingHeight)}) + name(sector.floorTexture) +
               name(sector.ceilingTexture) + shorts({sector.light, sector.special, sector.tag});
    });
    return *this;
}

WadBuilder& WadBuilder::addTextures(const std::vector<TextureSpec>& textures) {
    QByteArray names;
    QByteArray offsets = ints({std::ssize(textures)});
    QByteArray records;
    for (const TextureSpec& texture : textures) {
        offsets += ints({4 + 4 * std::ssize(textures) + records.size()});
        records += padded(texture.name) +
                   shorts({0, 0, texture.size.x, texture.size.y, 0, 0, static_cast<int>(texture.patches.size())});
        for (const auto& patch : texture.patches) {
            records += shorts({patch.position.x, patch.position.y, static_cast<int>(names.size() / 8), 0, 0});
            names += padded(patch.name);
        }
    }
    return add("PNAMES", ints({names.size() / 8}) + names).add("TEXTURE1", offsets + records);
}

QByteArray& WadBuilder::operator[](std::string_view name) {
    for (auto& [lumpName, bytes] : lumps | std::views::reverse)
        if (lumpName == name)
            return bytes;
    throw std::out_of_range("no such lump");
}

QByteArray WadBuilder::bytes() const {
    QByteArray data;
    QByteArray directory;
    for (const auto& [name, contents] : lumps) {
        directory += ints({12 + data.size(), contents.size()}) + padded(name);
        data += contents;
    }
    return magic + ints({std::ssize(lumps), 12 + data.size()}) + data + directory;
}

QString WadBuilder::write(const QString& name) const {
    return writeScratch(name, bytes());
}

WadBuilder testIwad() {
    WadBuilder wad{.magic = "IWAD"};
    QByteArray palette;
    for (int index = 0; index < 256; ++index)
        for (const int channel :
             {paletteColour(index).red(), paletteColour(index).green(), paletteColour(index).blue()})
            palette += static_cast<char>(channel);
    wad.add("PLAYPAL", palette);

    std::vector<TextureSpec> textures;
    const auto wall = [&](const std::string& name, glm::ivec2 size, const Pixels& pixels) {
        wad.add("P" + name, patchBytes(size.x, size.y, pixels));
        textures.push_back({name, size, {{"P" + name}}});
    };
    const Pixels column = [](int x, int) { return x; };
    const Pixels row = [](int, int y) { return y; };
    wall("WALL", {64, 128}, solidColour(wallIndex));
    wall("SW1TEST", {64, 128}, solidColour(wallIndex + 1));
    wall("SW2TEST", {64, 128}, solidColour(wallIndex + 2));
    wall("ROWS", {64, 72}, row);
    wall("COLUMNS", {64, 72}, column);
    wall("BARS", {64, 72}, [](int x, int y) { return x % 32 < 16 ? y : -1; });
    wall("SKY1", {256, 128}, solidColour(skyIndex));
    // The engines never draw the first texture on a wall.
    std::ranges::stable_partition(textures, [](const TextureSpec& texture) { return texture.name == "SKY1"; });
    wad.addTextures(textures);

    wad.add("F_START")
        .add("FLOOR", flatBytes(solidColour(floorIndex)))
        .add("CEIL", flatBytes(solidColour(ceilingIndex)));
    wad.add("EAST", flatBytes(column)).add("SOUTH", flatBytes(row));
    for (int frame = 0; frame < 3; ++frame)
        wad.add("NUKAGE" + std::to_string(frame + 1), flatBytes(solidColour(firstNukageIndex + frame)));
    wad.add("F_END").add("S_START").add("MEDIA0", patchBytes(32, 24, solidColour(spriteIndex), {8, 24})).add("S_END");
    return wad;
}

} // namespace wadwright::test
