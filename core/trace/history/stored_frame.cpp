#include "core/trace/history/stored_frame.h"

#include <cstring>
#include <type_traits>

namespace wadwright {
namespace {

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

struct Writer {
    std::vector<std::byte>& bytes;

    void raw(const void* data, std::size_t size) {
        bytes.insert(bytes.end(), static_cast<const std::byte*>(data), static_cast<const std::byte*>(data) + size);
    }
    void length(const auto& list) {
        const std::size_t size = list.size();
        raw(&size, sizeof size);
    }
    bool presence(const auto& optional) {
        const bool present = optional.has_value();
        raw(&present, sizeof present);
        return present;
    }
};

struct Reader {
    std::span<const std::byte>& bytes;

    void raw(void* data, std::size_t size) {
        if (size > 0)
            std::memcpy(data, bytes.data(), size);
        bytes = bytes.subspan(size);
    }
    void length(auto& list) {
        std::size_t size = 0;
        raw(&size, sizeof size);
        list.resize(size);
    }
    bool presence(auto& optional) {
        bool present = false;
        raw(&present, sizeof present);
        if (present)
            optional.emplace();
        return present;
    }
};

/// Serialises or deserialises a frame, depending on the stream, so that the format is defined only once.
void transfer(auto stream, auto& frame) {
    const auto value = [&](Plain auto& plain) { stream.raw(&plain, sizeof plain); };
    const auto list = [&](auto& items) {
        stream.length(items);
        stream.raw(items.data(), std::span(items).size_bytes());
    };
    value(frame.record.number);
    value(frame.record.count);
    list(frame.record.events);
    stream.length(frame.record.writes);
    for (auto& run : frame.record.writes) {
        value(run.first);
        list(run.matrices);
    }
    if (stream.presence(frame.record.ranges))
        list(*frame.record.ranges);
    if (stream.presence(frame.structure)) {
        list(frame.structure->name);
        value(frame.structure->description.elementBytes);
        list(frame.structure->description.spans);
        value(frame.structure->staticSegment);
        value(frame.structure->skinnedSegment);
    }
}

} // namespace

LayoutStructure LayoutStructure::of(const Layout& layout) {
    return {std::string(layout.name()), layout.describe(), layout.segment(InstanceKind::Static),
            layout.segment(InstanceKind::Skinned)};
}

void StoredFrame::appendTo(std::vector<std::byte>& bytes) const {
    transfer(Writer{bytes}, *this);
}

StoredFrame StoredFrame::takeFrom(std::span<const std::byte>& bytes) {
    StoredFrame frame;
    transfer(Reader{bytes}, frame);
    return frame;
}

} // namespace wadwright
