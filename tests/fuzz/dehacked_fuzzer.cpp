#include "core/definitions/actors/dehacked_things.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const DehackedTables stock{.things = {{}, {3004, 1, 20, 56, 8, 0x400006}}, .frames = {{}, {29, 0, 10, 1}}};
    const std::array patches{parseDehacked("input", std::string(test::textOf({data, size})))};
    std::ignore = whyVanillaRejects(patches.front());
    std::map<int, ThingType> things{{3004, {.type = 3004, .category = ThingCategory::Monster, .sprite = "POSSA"}}};
    for (const int number : applyDehacked(patches, stock, things).given)
        test::require(things.at(number).type == number, "a type is listed under its number");
    StringTable strings;
    addDehackedStrings(patches.front(), "HUSTR_", strings);
    std::ignore = levelTitleIn(strings, "HUSTR_", "MAP01");
    return 0;
}
