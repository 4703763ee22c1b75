// Checks for a start marker such as FF_START whose end marker is missing, and for a map that such markers hide.

#include "core/project/checks/startup_problems.h"

namespace wadwright {
namespace {

/// Returns the WAD's last start marker with that prefix, if no end marker follows it.
const Lump* unclosedMarkerIn(const Wad& wad, std::string_view prefix) {
    const Lump* unclosed = nullptr;
    for (const Lump& lump : wad.lumps()) {
        if (isMarker(lump.name, prefix, "_START"))
            unclosed = &lump;
        else if (isMarker(lump.name, prefix, "_END"))
            unclosed = nullptr;
    }
    return unclosed;
}

bool isMapHidden(const EngineStartup& startup) {
    return startup.stored && std::ranges::contains(std::span(startup.wads).subspan(1), startup.stored->wad.get()) &&
           !std::ranges::contains(startup.directory.unmarked, &startup.stored->marker(), &Resource::lump);
}

void checkMarkers(CheckRules& rules, const EngineStartup& startup) {
    if (startup.engine == Port::ZDoom)
        return;
    if (const auto& marker = startup.directory.fatalMarker) {
        addStartupError(rules, Check::BadLumps, "F_START", marker->label() + " has no end marker", startup.port);
        return;
    }
    if (isMapHidden(startup))
        addFileProblem(rules, Check::BadLumps, Severity::Error, "S_START",
                       formatted("The map comes after a start marker such as SS_START or FF_START, with no end marker "
                                 "in between, so {} engines do not find it",
                                 titleOf(startup.port)));
    // Only Chocolate Doom leaves an end marker among the other lumps, and only if it has no start marker.
    if (const auto unmatchedEnd = std::ranges::find(startup.directory.unmarked, "S_END", &Resource::name);
        unmatchedEnd != startup.directory.unmarked.end())
        addFileProblem(rules, Check::BadLumps, Severity::Warning, "S_START",
                       unmatchedEnd->label() +
                           " has no start marker, so Vanilla engines treat the lumps before it as sprites");
    for (const Wad* wad : startup.wads)
        for (const char* prefix : {"S", "F"})
            if (const Lump* marker = unclosedMarkerIn(*wad, prefix))
                addFileProblem(rules, Check::BadLumps, Severity::Warning, "S_START",
                               formatted("{}: {} has no end marker, so engines skip or misread the lumps after it",
                                         wad->label(), marker->name));
}

} // namespace

StartupCheck markersCheck() {
    return checkMarkers;
}

} // namespace wadwright
