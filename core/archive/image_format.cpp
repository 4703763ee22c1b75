#include "core/archive/image_format.h"

#include "core/archive/resources.h"

#include <algorithm>

namespace wadwright {
namespace {

bool hasText(Bytes bytes, std::size_t offset, std::string_view text) {
    return std::ranges::equal(ByteReader(bytes, offset).take(text.size()), text,
                              [](std::uint8_t byte, char letter) { return byte == static_cast<std::uint8_t>(letter); });
}

/// TGA has no signature, so this checks that the fields of the header agree with each other.
bool isTga(Bytes bytes) {
    constexpr std::size_t headerBytes = 18;
    if (bytes.size() <= headerBytes || bytes[1] > 1 || ByteReader(bytes, 12).i16() <= 0 ||
        ByteReader(bytes, 14).i16() <= 0 || bytes[17] >= 64)
        return false;
    const int bits = bytes[16];
    switch (bytes[2]) {
    case 1:
    case 9: return bytes[1] == 1 && bits == 8;
    case 2:
    case 10: return bits == 15 || bits == 16 || bits == 24 || bits == 32;
    case 3:
    case 11: return bits == 8;
    default: return false;
    }
}

/// The signature of PCX is short, but its header ends with padding.
bool isPcx(Bytes bytes) {
    constexpr std::size_t headerBytes = 128;
    return bytes.size() > headerBytes && bytes[0] == 10 && bytes[1] <= 5 && bytes[2] == 1 &&
           (bytes[3] == 1 || bytes[3] == 4 || bytes[3] == 8) && std::ranges::max(bytes.subspan(74, 54)) == 0;
}

} // namespace

std::optional<std::string_view> imageFormatOf(Bytes bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signatures{{{"\x89PNG", "PNG"},
                                                                                       {"\xFF\xD8\xFF", "JPEG"},
                                                                                       {"GIF87a", "GIF"},
                                                                                       {"GIF89a", "GIF"},
                                                                                       {"DDS |", "DDS"},
                                                                                       {"qoif", "QOI"},
                                                                                       {"IMGZ", "IMGZ"}}};
    for (const auto& [signature, format] : signatures)
        if (hasText(bytes, 0, signature))
            return format;
    if (hasText(bytes, 0, "RIFF") && hasText(bytes, 8, "WEBP"))
        return "WebP";
    if (hasText(bytes, 0, "BM") && std::ranges::contains(std::array{12, 40, 56, 108, 124}, ByteReader(bytes, 14).i32()))
        return "BMP";
    if (isPcx(bytes))
        return "PCX";
    return isTga(bytes) && !isDoomPatch(bytes) ? std::optional<std::string_view>("TGA") : std::nullopt;
}

bool isDoomPatch(Bytes bytes) {
    ByteReader in(bytes);
    const int width = in.i16();
    const int height = in.i16();
    in.u32();
    for (int x = 0; x < width; ++x)
        if (in.u32() >= bytes.size())
            return false;
    return width > 0 && height > 0 && !in.overran();
}

bool isPicture(const Resource& resource, bool mayBeFlat) {
    constexpr std::array<std::string_view, 7> pictures{".PNG", ".JPG", ".JPEG", ".WEBP", ".TGA", ".GIF", ".BMP"};
    constexpr std::array<std::string_view, 8> others{".PSD", ".PSB", ".XCF",      ".KRA",
                                                     ".PDN", ".ASE", ".ASEPRITE", ".TXT"};
    const std::string path = resource.path();
    const auto isExtension = [&](std::string_view extension) { return path.ends_with(extension); };
    if (std::ranges::any_of(pictures, isExtension))
        return true;
    if (std::ranges::any_of(others, isExtension))
        return false;
    const QByteArray data = resource.read().value_or(QByteArray());
    // Heretic's scrolling flats have one extra row, and Hexen's are twice as high as they are wide.
    constexpr std::array<qsizetype, 8> flatSizes{64, 256, 1024, 4096, 4160, 8192, 16384, 65536};
    return imageFormatOf(asByteSpan(data)) || isDoomPatch(asByteSpan(data)) ||
           (mayBeFlat && (isExtension(".LMP") || std::ranges::contains(flatSizes, data.size())));
}

} // namespace wadwright
