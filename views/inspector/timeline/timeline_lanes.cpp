#include "views/inspector/timeline/timeline_lanes.h"

#include "core/inspect/element_fields.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/text_formatting.h"

#include <QObject>

namespace wadwright {
namespace {

template <auto Member>
double frameValue(const LaneSample& sample) {
    return static_cast<double>(sample.frame.*Member);
}

QString asCount(double value) {
    return countText(static_cast<std::uint64_t>(std::min(value, 1e19)));
}

QString asBytes(double value) {
    return bytesText(static_cast<std::uint64_t>(std::min(value, 1e19)));
}

QString asTime(double value) {
    return value > 0 ? millisecondsText(value) : QString("–");
}

} // namespace

std::vector<LaneSet> laneSetsOf(const History* history, bool isLive) {
    RecordedParts parts{.uploads = isLive, .layoutTime = isLive};
    std::vector<std::pair<BufferId, QString>> buffers;
    if (history)
        history->withStatistics([&](const FrameStatistics& statistics) {
            parts = isLive ? parts : statistics.parts();
            for (BufferId id = 0; id < statistics.buffers().size(); ++id)
                if (!statistics.buffers()[id].holes.empty())
                    buffers.emplace_back(id, isLive && id == sceneBuffer::matrices
                                                 ? QObject::tr("matrices")
                                                 : toQString(statistics.buffers()[id].name));
        });
    const Lane uploaded{QObject::tr("Uploaded"), frameValue<&FrameSummary::bytesUploaded>, asBytes};
    const Lane draws{QObject::tr("Draws"), frameValue<&FrameSummary::draws>, asCount};
    const Lane triangles{QObject::tr("Triangles"), frameValue<&FrameSummary::triangles>, asCount};
    const Lane gpuTime{QObject::tr("GPU time"), frameValue<&FrameSummary::gpuMilliseconds>, asTime};

    std::vector<LaneSet> sets{
        {QObject::tr("Overview"),
         {{QObject::tr("Instances"), frameValue<&FrameSummary::instances>, asCount},
          parts.uploads ? uploaded : Lane{QObject::tr("Changed"), frameValue<&FrameSummary::bytesChanged>, asBytes},
          parts.layoutTime  ? Lane{QObject::tr("Layout time"), frameValue<&FrameSummary::layoutMilliseconds>, asTime}
          : parts.gpuTime   ? gpuTime
          : parts.triangles ? triangles
                            : draws}}};
    if (parts.uploads)
        sets.push_back({QObject::tr("Uploads"),
                        {uploaded,
                         {QObject::tr("Calls"), frameValue<&FrameSummary::uploadCalls>, asCount},
                         {QObject::tr("Unchanged"), frameValue<&FrameSummary::bytesUnchanged>, asBytes}}});
    if (parts.triangles || parts.gpuTime) {
        std::vector<Lane>& lanes = sets.emplace_back(QObject::tr("Draws"), std::vector{draws}).lanes;
        if (parts.triangles)
            lanes.push_back(triangles);
        if (parts.gpuTime)
            lanes.push_back(gpuTime);
    }
    const std::vector<Lane> holeLanes{
        {QObject::tr("Holes"), [](const LaneSample& sample) -> double { return sample.holes.count; }, asCount},
        {QObject::tr("Largest hole"), [](const LaneSample& sample) -> double { return sample.holes.largest; }, asCount},
        {QObject::tr("Fragmented"), [](const LaneSample& sample) { return 100 * sample.holes.fragmentation(); },
         [](double value) { return QString::number(value, 'f', 0) + '%'; }}};
    for (const auto& [id, name] : buffers)
        sets.push_back({QObject::tr("Holes in %1").arg(name), holeLanes, id});
    return sets;
}

void forEachSample(const History& history, const LaneSet& set, History::Extent range,
                   const std::function<void(std::size_t index, const LaneSample&)>& visit) {
    std::vector<HolesFrom> series{{}};
    history.withStatistics([&](const FrameStatistics& statistics) {
        if (!set.buffer || *set.buffer >= statistics.buffers().size())
            return;
        const std::deque<HolesFrom>& holes = statistics.buffers()[*set.buffer].holes;
        const auto first = std::ranges::upper_bound(holes, range.first, {}, &HolesFrom::index);
        series.insert(series.end(), first == holes.begin() ? first : std::prev(first),
                      std::ranges::lower_bound(first, holes.end(), range.end, {}, &HolesFrom::index));
    });
    auto current = series.begin();
    history.forEachSummary(range, [&](std::size_t index, const FrameSummary& frame) {
        while (std::next(current) != series.end() && std::next(current)->index <= index)
            ++current;
        visit(index, {frame, current->holes});
    });
}

} // namespace wadwright
