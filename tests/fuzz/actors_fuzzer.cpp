#include "core/definitions/actors/actor_things.h"
#include "core/definitions/actors/modeldef.h"
#include "tests/fuzz/fuzzing.h"

using namespace wadwright;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<EngineClass> engineClasses{{.name = "Actor", .radius = 20, .height = 16},
                                                        {.name = "Key", .parent = "Actor", .sprite = "AKEYA"}};
    std::vector<std::string> warnings;
    const DefinitionText text{{data, size}, "input", warnings};
    ActorDefinitions definitions;
    parseZScript(text, definitions);
    parseDecorate(text, definitions);
    MapInfoActors mapInfo;
    parseMapInfoActors(text, mapInfo);
    LockDefinitions locks;
    parseLockDefs(text, Game::Doom, locks);
    std::ignore = parseIwadInfo(text);
    ModelFrames models;
    parseModelDef(text, [](const std::string&) { return std::optional<std::string>("AKEYA"); }, models);

    const StringTable strings = StringTable::parse(text, Game::Doom);
    const ActorClasses classes(engineClasses, std::move(definitions), warnings);
    GameTables tables{.things = {{5, {.type = 5, .name = "Key", .className = "Key"}}}};
    ActorThings things(classes, strings, true, tables);
    for (const int number : things.addThings(mapInfo.numbers, warnings)) {
        const ThingType& type = tables.things.at(number);
        test::require(type.type == number && type.radius >= 0 && type.height >= 0, "a type has its number and a size");
    }
    things.addLocks(locks);
    return 0;
}
