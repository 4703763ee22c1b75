#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/game/titles.h"
#include "core/project/project_definitions.h"
#include "core/project/project_target.h"
#include "core/project/thing_sprites.h"

namespace wadwright {
namespace {

/// Returns the chosen port, or else the one that is guessed for the first map.
Port portForThings(const std::shared_ptr<const Project>& project) {
    const auto entry = project->findMap({});
    const auto map = entry.and_then(readMap);
    return (map ? targetFor(project, *map, *entry) : targetFor(project, Map(), {})).port();
}

Json jsonOfThing(const Project& project, const ThingType& type) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    const auto views = spriteRotationsOf(type, *project.textures);
    const auto model = project.models.hasStandIn(type.type) ? std::nullopt : project.models.modelFor(type.type);
    return Json::object(
        {{"type", type.type},
         {"name", type.name},
         {"class", orNull(type.className)},
         {"category", groupOf(type)},
         {"radius", type.radius},
         {"height", type.height},
         {"sprite", views.empty() ? Json() : Json(views.front().lump)},
         {"model", model ? Json(project.models[*model].file) : Json()},
         {"source", !type.source.empty()         ? std::string_view(type.source)
                    : type.ports.has(Port::Doom) ? titleOf(project.tables.game)
                                                 : titleOf(type.ports.first())},
         {"frame", orNull(type.sprite)},
         {"scale", Json::array(std::array{type.scaleX, type.scaleY})},
         {"render_style", type.renderStyle},
         {"alpha", type.alpha},
         {"solid", type.solid},
         {"hangs", type.hangs},
         {"arguments", Json::array(type.arguments | std::views::transform(&ThingArgument::title))},
         {"user_variables", Json::array(type.userVariables | std::views::transform(&UserVariable::key))}});
}

} // namespace

Result<> runThings(CommandLine& commandLine) {
    if (auto parsed = commandLine.parse({CommandLine::game, CommandLine::port, CommandLine::json}); !parsed)
        return parsed;
    const auto application = commandLine.start<QCoreApplication>();
    return openProject(commandLine.request()).transform([&](const std::shared_ptr<const Project>& project) {
        printWarnings(project->warnings);
        constexpr std::string_view row = "{:>6}  {:<32} {:<28} {:<20} {:>6} {:>6}  {}\n";
        std::string text = formatted(row, "type", "name", "class", "category", "radius", "height", "model or sprite");
        Json types = Json::array();
        const Port port = portForThings(project);
        for (const auto& [number, type] : project->tables.things) {
            // Without --port, the files' own things are listed even if the first map is for a port that lacks them.
            if (!type.ports.has(port) && (project->choice.port || !project->definitions->things.contains(number)))
                continue;
            const Json thing = jsonOfThing(*project, type);
            types.append(thing);
            text += formatted(row, number, type.name, type.className, groupOf(type), type.radius, type.height,
                              thing["model"].text().value_or(thing["sprite"].text().value_or("")));
        }
        if (commandLine.has(CommandLine::json))
            printJson(Json::object({{"types", types}}));
        else
            printText(text);
    });
}

} // namespace wadwright
