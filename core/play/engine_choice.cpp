#include "core/play/engine_choice.h"

#include "core/map/convert/conversion.h"
#include "core/map/element_kinds.h"
#include "core/project/checks/project_rules.h"

namespace wadwright {
namespace {

struct PlayableForm {
    Map map;
    TargetEngine target;
};

/// Returns whether `other` supports every special, thing type and field that the map uses and `target` supports.
bool supportsAllUsedFeatures(const TargetEngine& other, const TargetEngine& target, const Map& map) {
    bool hasAll = true;
    const auto require = [&](const auto& supports) { hasAll = hasAll && (supports(other) || !supports(target)); };
    forEachKind([&]<class Element> {
        for (const Id<Element> id : elementsOf<Element>(map).ids()) {
            const Element& element = elementsOf<Element>(map)[id];
            for (const Field& field : element.fields)
                require([&](const TargetEngine& engine) { return engine.field(kindName<Element>, field.key); });
            if constexpr (std::same_as<Element, Sector>)
                require([&](const TargetEngine& engine) { return engine.hasSectorSpecial(element.special); });
            if constexpr (std::same_as<Element, Linedef> || std::same_as<Element, Thing>)
                require([&](const TargetEngine& engine) { return engine.action(element.special); });
            if constexpr (std::same_as<Element, Thing>)
                require([&](const TargetEngine& engine) { return engine.thing(element.type); });
        }
    });
    return hasAll;
}

/// Returns the combinations of map format and target in which the map can be played, in order of preference.
std::vector<PlayableForm> playableForms(const std::shared_ptr<const Project>& project, Map map,
                                        const TargetEngine& target) {
    std::vector<PlayableForm> forms;
    const auto add = [&](Map form, const TargetEngine& formTarget) {
        forms.push_back({std::move(form), formTarget});
        // A map with Hexen-style action specials is assumed to be for GZDoom, because most are. DSDA-Doom is a second
        // choice if nothing in the map or the files needs more than it supports.
        const TargetEngine dsda = formTarget.with(Port::Dsda);
        if (!project->choice.port && formTarget.port() == Port::ZDoom && hasHexenSpecials(formTarget.dialect()) &&
            targetFor(project, Map{}, {}).port() != Port::ZDoom &&
            supportsAllUsedFeatures(dsda, formTarget, forms.back().map))
            forms.push_back({forms.back().map, dsda});
    };
    add(std::move(map), target);
    if (target.dialect().format == MapFormat::Udmf) {
        const MapFormat format = hasHexenSpecials(target.dialect()) ? MapFormat::Hexen : MapFormat::Doom;
        if (const auto binary = convertMap(forms.front().map, target.with(Dialect{format}));
            binary && binary->losses.empty())
            add(binary->map, targetFor(project, binary->map, {}));
    }
    return forms;
}

std::optional<QVersionNumber> minVersionToLoad(const EngineType& type, const TargetEngine& target) {
    return type.minVersionForFormat(target.game(), target.dialect());
}

std::optional<QVersionNumber> minVersionToPlay(const EngineType& type, const TargetEngine& target) {
    const auto forFormat = minVersionToLoad(type, target);
    const auto forPort = type.minVersionForPort(target.port());
    return forFormat && forPort ? std::max(forFormat, forPort) : std::nullopt;
}

/// Returns a description such as "Doom maps for Boom in the Doom format".
std::string describeMaps(const TargetEngine& target) {
    return formatted("{} maps for {} in {}", titleOf(target.game()), titleOf(target.port()),
                     describe(target.dialect()));
}

/// Returns a list such as "DSDA-Doom 0.27 or later, UZDoom or GZDoom", or an empty string if no engine fits.
std::string listSuitableEngines(std::span<const PlayableForm> forms) {
    QStringList names;
    for (const EngineType& type : engineTypes()) {
        std::optional<QVersionNumber> first;
        for (const PlayableForm& form : forms)
            if (const auto version = minVersionToPlay(type, form.target); version && (!first || version < first))
                first = version;
        if (first && type.family != EngineFamily::Generic)
            names << (first->isNull() ? type.name : type.name + ' ' + first->toString() + " or later");
    }
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return (names.isEmpty() ? last : names.join(", ") + " or " + last).toStdString();
}

} // namespace

Result<EngineChoice> chooseEngine(const std::shared_ptr<const Project>& project, Map map, const TargetEngine& target,
                                  const std::optional<Engine>& chosen, std::span<const Engine> installed) {
    std::vector<PlayableForm> forms = playableForms(project, std::move(map), target);
    std::string reason = "no installed engine plays " + describeMaps(target);
    if (chosen) {
        for (PlayableForm& form : forms)
            if (chosen->isAtLeast(minVersionToPlay(*chosen->type, form.target)))
                return EngineChoice{*chosen, std::move(form.map), form.target};
        if (chosen->type == &unknownEngineType())
            return EngineChoice{*chosen, std::move(forms.front().map), target};
        for (PlayableForm& form : forms) {
            if (!chosen->isAtLeast(minVersionToLoad(*chosen->type, form.target)))
                continue;
            const std::string warning =
                formatted("{} is made for {}, which {} does not support, so it may not play correctly", form.map.name,
                          titleOf(form.target.port()), chosen->name.toStdString());
            return EngineChoice{*chosen, std::move(form.map), form.target, {warning}};
        }
        reason = std::ranges::contains(chosen->type->games, target.game())
                     ? formatted("{} does not read {} maps in {}", chosen->name.toStdString(), titleOf(target.game()),
                                 describe(target.dialect()))
                     : formatted("{} does not play {}", chosen->name.toStdString(), titleOf(target.game()));
    }
    for (PlayableForm& form : forms) {
        for (const Engine& engine : installed) {
            if (!engine.isAtLeast(minVersionToPlay(*engine.type, form.target)))
                continue;
            EngineChoice choice{engine, std::move(form.map), form.target};
            if (chosen)
                choice.warnings.push_back(formatted("{}, so {} is used", reason, engine.name.toStdString()));
            return choice;
        }
    }
    const std::string engines = listSuitableEngines(forms);
    if (engines.empty())
        return fail("{}; convert the map, or choose another port or engine", reason);
    return fail("{}; {} {}{}", reason, chosen ? "use" : "install", engines,
                chosen ? "" : ", or choose an engine yourself");
}

} // namespace wadwright
