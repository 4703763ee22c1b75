#include "app/cli/trace_output.h"

#include "core/trace/file/trace_format.h"

#include <ranges>

namespace wadwright {
namespace {

constexpr std::uint64_t maxPrintedPerKind = 5;
constexpr std::size_t maxPrintedEpisodes = 10;

Json jsonOf(TraceId id) {
    return id.isUnsigned ? Json(static_cast<std::uint64_t>(id.bits)) : Json(id.bits);
}

Json modelJson(const TraceReport& report, ModelId model) {
    return model == noModel ? Json() : Json(report.modelNames[model]);
}

Json jsonOf(const TraceReport& report, const Episode& episode) {
    Json kinds = Json::array();
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        if (episode.kinds[kind])
            kinds.append(faultNames[kind]);
    return Json::object({{"first_frame", episode.firstFrame},
                         {"last_frame", episode.lastFrame},
                         {"frames", episode.frames},
                         {"kinds", kinds},
                         {"models", Json::array(episode.models | std::views::transform([&](ModelId model) {
                                                    return modelJson(report, model);
                                                }))},
                         {"buffer", report.buffers[episode.buffer].settings.name},
                         {"explanation", episode.explanation}});
}

Json jsonOf(const BufferReport& buffer) {
    return Json::object({{"name", buffer.settings.name},
                         {"kind", bufferKindNames[std::to_underlying(buffer.settings.kind)]},
                         {"count", buffer.count},
                         {"stride", buffer.settings.stride == 0 ? Json() : Json(buffer.settings.stride)},
                         {"written", buffer.written},
                         {"upload_calls", buffer.uploadCalls},
                         {"uploaded", buffer.uploaded},
                         {"unchanged", buffer.unchanged}});
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    return formatted("{} {}", count, count == 1 ? one : many);
}

std::string checkedText(const TraceReport& report) {
    const CheckedCounts& checked = report.checked;
    return formatted(
        "Checked in {}: {}, {}, {}{}.\n", counted(report.checkedFrames, "frame", "frames"),
        counted(checked.draws, "draw", "draws"), counted(checked.slots, "slot", "slots"),
        counted(checked.entities, "entity", "entities"),
        checked.heapOperations == 0 ? "" : ", " + counted(checked.heapOperations, "heap operation", "heap operations"));
}

std::string notesText(const TraceReport& report) {
    std::string text = report.notes.empty() ? "" : "\nNotes:\n";
    for (const Note& note : report.notes | std::views::take(maxPrintedPerKind))
        text += formatted("  frame {}: {}\n", note.frame, note.message);
    return report.notes.size() > maxPrintedPerKind ? text + "  and more; see --json\n" : text;
}

std::string episodesText(const TraceReport& report) {
    if (report.episodeCount < 2)
        return {};
    // A bug that comes and goes must not crowd out the others.
    std::vector<std::pair<const Episode*, std::uint64_t>> distinct;
    for (const Episode& episode : report.episodes) {
        const auto alike =
            report.episodeCount <= maxPrintedEpisodes
                ? distinct.end()
                : std::ranges::find_if(distinct, [&](const auto& entry) { return areAlike(*entry.first, episode); });
        if (alike != distinct.end())
            ++alike->second;
        else if (distinct.size() <= maxPrintedEpisodes)
            distinct.emplace_back(&episode, 0);
    }
    std::string text = formatted("\n{} episodes:\n", report.episodeCount);
    for (const auto& [episode, repeats] : distinct | std::views::take(maxPrintedEpisodes))
        text += formatted("  {}{}: {}.\n",
                          episode->frames == 1 ? formatted("frame {}", episode->firstFrame)
                                               : formatted("frames {} to {}", episode->firstFrame, episode->lastFrame),
                          repeats == 0 ? "" : formatted(", and {} more like it", repeats), episode->explanation);
    return distinct.size() > maxPrintedEpisodes ? text + "  and more; see --json\n" : text;
}

} // namespace

Result<std::filesystem::path> tracePathOf(const CommandLine& commandLine) {
    if (commandLine.files().size() != 1)
        return fail("give one trace, not {} files", commandLine.files().size());
    return commandLine.files().constFirst().toStdU16String();
}

Json jsonOf(const TraceReport& report) {
    Json faults = Json::array();
    for (const Fault& fault : report.faults)
        faults.append(
            Json::object({{"frame", fault.frame},
                          {"kind", nameOf(fault.kind)},
                          {"model", modelJson(report, fault.model)},
                          {"buffer", report.buffers[fault.buffer].settings.name},
                          {"slot", fault.slot},
                          {"entity", fault.entity ? jsonOf(TraceId{*fault.entity, fault.hasUnsignedId}) : Json()},
                          {"message", fault.message}}));
    Json counts = Json::object();
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        counts.set(faultNames[kind], report.counts[kind]);
    Json notes = Json::array();
    for (const Note& note : report.notes)
        notes.append(Json::object({{"frame", note.frame},
                                   {"kind", Note::kind},
                                   {"model", modelJson(report, note.model)},
                                   {"entity", jsonOf(note.entity)},
                                   {"message", note.message}}));
    const CheckedCounts& checked = report.checked;
    return Json::object({{"frames", report.frames},
                         {"checked", Json::object({{"frames", report.checkedFrames},
                                                   {"draws", checked.draws},
                                                   {"slots", checked.slots},
                                                   {"entities", checked.entities},
                                                   {"heap_operations", checked.heapOperations}})},
                         {"bad_frames", report.badFrames},
                         {"first_bad_frame", report.firstBadFrame},
                         {"explanation", report.firstBadFrame ? Json(report.explanation) : Json()},
                         {"fault_counts", counts},
                         {"episode_count", report.episodeCount},
                         {"episodes", Json::array(report.episodes | std::views::transform([&](const Episode& episode) {
                                                      return jsonOf(report, episode);
                                                  }))},
                         {"notes", notes},
                         {"buffers", Json::array(report.buffers | std::views::transform([](const BufferReport& buffer) {
                                                     return jsonOf(buffer);
                                                 }))},
                         {"faults", faults}});
}

std::string textOf(const TraceReport& report) {
    const std::string frames = counted(report.frames, "frame", "frames");
    if (!report.firstBadFrame)
        return frames + ", no faults.\n" + checkedText(report) + notesText(report);

    std::string text = formatted("{}, {} with faults. The first is frame {}:\n{}.\n\n", frames, report.badFrames,
                                 *report.firstBadFrame, report.explanation);
    std::size_t width = 15;
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        width = std::max(width, report.counts[kind] > 0 ? faultNames[kind].size() + 1 : 0);
    FaultCounts seen{};
    for (const Fault& fault : report.faults) {
        if (fault.frame != report.firstBadFrame)
            break;
        const std::uint64_t ordinal = ++seen[static_cast<std::size_t>(fault.kind)];
        if (ordinal <= maxPrintedPerKind + 1)
            text += formatted("  {:<{}} {}\n", nameOf(fault.kind), width,
                              ordinal <= maxPrintedPerKind ? fault.message : "and more; see --json");
    }
    text += episodesText(report) + notesText(report) + "\nIn all frames:\n";
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        if (report.counts[kind] > 0)
            text += formatted("  {:<{}} {}\n", faultNames[kind], width, report.counts[kind]);
    return text + "\n" + checkedText(report);
}

CommandStatus statusOf(const TraceReport& report) {
    return report.firstBadFrame ? CommandStatus::Faults : CommandStatus::NoFaults;
}

} // namespace wadwright
