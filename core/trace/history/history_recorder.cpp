#include "core/trace/history/history_recorder.h"

#include "core/base/text.h"

#include <algorithm>

namespace wadwright {

void WriteSources::update(const BufferView& buffer, LabelPool& labels) {
    if (m_cursor.history != buffer.log->cursor().history)
        m_sourceIndices.clear();
    m_sourceIndices.resize(buffer.capacity());
    buffer.log->forEachWriteSince(
        std::exchange(m_cursor, buffer.log->cursor()), [&](Range range, const std::source_location& source) {
            auto known = std::ranges::find_if(m_sources, [&](const auto& entry) {
                return entry.first.line() == source.line() && entry.first.file_name() == source.file_name();
            });
            if (known == m_sources.end()) {
                const std::string_view path = source.file_name();
                known = m_sources.emplace(
                    known, source,
                    labels.labelOf(formatted("{}:{}", path.substr(path.find_last_of("/\\") + 1), source.line())));
            }
            std::fill_n(m_sourceIndices.begin() + range.first, range.count,
                        static_cast<std::uint8_t>(known - m_sources.begin()));
        });
}

void WriteSources::forEachPart(Range range, const std::function<void(Range, Label)>& visit) const {
    for (std::uint32_t first = range.first, end = first; first < range.end(); first = end) {
        while (end < range.end() && m_sourceIndices[end] == m_sourceIndices[first])
            ++end;
        visit({first, end - first}, m_sources[m_sourceIndices[first]].second);
    }
}

StoredFrame HistoryRecorder::record(const Layout& layout, FrameRecord frame, LabelPool& labels) {
    const BufferView view = layout.matrices().view();
    m_recorder.record(layout, frame);
    m_sources.update(view, labels);
    // One write with a list of slots for each line of code takes far less memory than one for each run.
    std::map<Label, std::size_t> writeIndices;
    for (const MatrixRun& run : std::exchange(frame.writes, {}))
        m_sources.forEachPart({run.first, run.size()}, [&](Range part, Label source) {
            const std::size_t index = writeIndices.try_emplace(source, frame.writes.size()).first->second;
            if (index == frame.writes.size())
                frame.writes.push_back({.source = source});
            for (std::uint32_t slot = part.first; slot < part.end(); ++slot) {
                frame.writes[index].slots.push_back(slot);
                frame.writes[index].matrices.push_back(run.matrices[slot - run.first]);
            }
        });
    for (const Range range : view.catchUp(m_uploaded))
        frame.uploads.push_back({0, range});

    const bool structureChanged = frame.ranges || std::ranges::any_of(frame.events, [](const GameEvent& event) {
                                      return event.op != EventKind::Move;
                                  });
    return {std::move(frame),
            {structureChanged ? std::make_shared<const LayoutStructure>(LayoutStructure::of(layout)) : nullptr}};
}

} // namespace wadwright
