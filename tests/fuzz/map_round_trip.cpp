#include "tests/fuzz/map_round_trip.h"

#include "core/map/binary/binary_writer.h"
#include "core/map/convert/conversion.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/map/udmf/udmf_writer.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

namespace wadwright::test {
namespace {

/// Writes the map as UDMF and reads it back. Returns the full UDMF text of the result, and the map that was read.
std::pair<std::string, Map> throughText(const Map& map, std::string_view original = {}) {
    const auto text = writeUdmfMap(map, original);
    require(text.has_value(), "a map that was read can be written as UDMF");
    auto read = readUdmfMap(*text);
    require(read.has_value(), "UDMF that was written can be read");
    return {writeUdmfMap(*read).value(), *std::move(read)};
}

} // namespace

void fuzzBinaryMap(Bytes input, MapFormat format) {
    ByteReader in(input);
    const std::array<std::size_t, 4> sizes{in.u16(), in.u16(), in.u16(), in.u16()};
    const BinaryLumps lumps{in.take(sizes[0]), in.take(sizes[1]), in.take(sizes[2]), in.take(sizes[3]),
                            in.take(in.remaining())};
    const auto map = readBinaryMap(lumps, format);
    if (!map)
        return;
    const auto written = writeBinaryMap(*map, lumps);
    require(written && std::ranges::equal(written->things, lumps.things) &&
                std::ranges::equal(written->sectors, lumps.sectors),
            "a binary map is written as it was read");

    const auto udmf =
        convertMap(*map, formatOnlyTarget({MapFormat::Udmf, format == MapFormat::Doom ? "doom" : "zdoom"}));
    require(udmf.has_value(), "a binary map fits UDMF");
    const auto back = convertMap(throughText(udmf->map).second, formatOnlyTarget({format}));
    require(back.has_value(), "a map goes back to its format");
    if (format == MapFormat::Doom && udmf->losses.empty())
        require(back->losses.empty() && writeBinaryMap(back->map).value() == writeBinaryMap(*map).value(),
                "a Doom-format map comes back from UDMF the same");
    require(convertMap(*map, formatOnlyTarget({format == MapFormat::Doom ? MapFormat::Hexen : MapFormat::Doom}))
                .has_value(),
            "a binary map can be given the other binary format");
}

void fuzzUdmfMap(Bytes input) {
    auto map = readUdmfMap(textOf(input));
    if (!map)
        return;
    for (const Dialect& dialect :
         {Dialect{MapFormat::Doom}, {MapFormat::Hexen}, {MapFormat::Udmf, "doom"}, {MapFormat::Udmf, "zdoom"}}) {
        if (const auto made = convertMap(*map, formatOnlyTarget(dialect)); !made)
            require(made.error().message.contains(": x is") || made.error().message.contains(": y is"),
                    "only a position can keep a small map from being converted");
        else if (dialect.format == MapFormat::Udmf)
            throughText(made->map);
    }

    require(throughText(*map).first == writeUdmfMap(*map).value(), "a map comes back from its text the same");
    map->vertices.remove({0});
    map->things.remove({1});
    map->sectors.add({});
    require(throughText(*map, textOf(input)).first == throughText(*map).first,
            "an edit within the old text says what a fresh text does");
}

} // namespace wadwright::test
