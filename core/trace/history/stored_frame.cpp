#include "core/trace/history/stored_frame.h"

#include <cstring>
#include <tuple>
#include <type_traits>

namespace wadwright {
namespace {

template <class T, class... Types>
concept OneOf = (std::same_as<std::remove_const_t<T>, Types> || ...);

template <class T, template <class...> class Template>
constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

/// Lists the members of a type that cannot be copied as bytes. The bindings stop compiling if a member is added.
template <class T>
auto membersOf(T& value) {
    if constexpr (OneOf<T, StoredFrame, SceneStructure, BufferDescription>) {
        auto& [a, b] = value;
        return std::tie(a, b);
    } else if constexpr (OneOf<T, KeyFrame, BufferDeclaration, Palettes, ElementStore>) {
        auto& [a, b, c] = value;
        return std::tie(a, b, c);
    } else if constexpr (OneOf<T, LayoutStructure, VertexAttribute, ElementWrite, RendererState, EngineState::Saved>) {
        auto& [a, b, c, d] = value;
        return std::tie(a, b, c, d);
    } else if constexpr (OneOf<T, Allocations>) {
        auto& [a, b, c, d, e] = value;
        return std::tie(a, b, c, d, e);
    } else if constexpr (OneOf<T, BufferSettings, MatrixRun>) {
        auto& [a, b, c, d, e, f, g] = value;
        return std::tie(a, b, c, d, e, f, g);
    } else if constexpr (OneOf<T, FrameRecord>) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
    } else {
        static_assert(OneOf<T, DrawCall, DrawnBuffer>);
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
    }
}

template <class T>
concept Plain = std::is_trivially_copyable_v<T> && !std::same_as<T, bool>;

template <class T>
void store(std::vector<std::byte>& bytes, const T& value) {
    const auto raw = [&](std::span<const std::byte> data) { bytes.insert(bytes.end(), data.begin(), data.end()); };
    if constexpr (std::is_trivially_copyable_v<T>) {
        raw(std::as_bytes(std::span(&value, 1)));
    } else if constexpr (OneOf<T, RangeSet>) {
        store(bytes, value.ranges());
    } else if constexpr (isInstanceOf<T, std::optional> || isInstanceOf<T, std::shared_ptr>) {
        store(bytes, static_cast<bool>(value));
        if (value)
            store(bytes, *value);
    } else if constexpr (isInstanceOf<T, std::map>) {
        store(bytes, value.size());
        for (const auto& [key, mapped] : value) {
            store(bytes, key);
            store(bytes, mapped);
        }
    } else if constexpr (std::ranges::range<T>) {
        store(bytes, value.size());
        if constexpr (Plain<typename T::value_type>)
            raw(std::as_bytes(std::span(value)));
        else
            for (const typename T::value_type& item : value)
                store(bytes, item);
    } else {
        std::apply([&](const auto&... members) { (store(bytes, members), ...); }, membersOf(value));
    }
}

template <class T>
T restored(std::span<const std::byte>& bytes) {
    T value{};
    const auto raw = [&](std::span<std::byte> data) {
        std::ranges::copy(bytes.first(data.size()), data.begin());
        bytes = bytes.subspan(data.size());
    };
    if constexpr (std::is_trivially_copyable_v<T>) {
        raw(std::as_writable_bytes(std::span(&value, 1)));
    } else if constexpr (OneOf<T, RangeSet>) {
        value = RangeSet(restored<std::vector<Range>>(bytes));
    } else if constexpr (isInstanceOf<T, std::optional>) {
        if (restored<bool>(bytes))
            value = restored<typename T::value_type>(bytes);
    } else if constexpr (isInstanceOf<T, std::shared_ptr>) {
        using Pointee = std::remove_const_t<typename T::element_type>;
        if (restored<bool>(bytes))
            value = std::make_shared<Pointee>(restored<Pointee>(bytes));
    } else if constexpr (isInstanceOf<T, std::map>) {
        for (auto left = restored<std::size_t>(bytes); left > 0; --left) {
            const auto key = restored<typename T::key_type>(bytes);
            value.emplace_hint(value.end(), key, restored<typename T::mapped_type>(bytes));
        }
    } else if constexpr (std::ranges::range<T>) {
        value.resize(restored<std::size_t>(bytes));
        if constexpr (Plain<typename T::value_type>)
            raw(std::as_writable_bytes(std::span(value)));
        else
            for (auto&& item : value)
                item = restored<typename T::value_type>(bytes);
    } else {
        std::apply([&]<class... Members>(Members&... members) { ((members = restored<Members>(bytes)), ...); },
                   membersOf(value));
    }
    return value;
}

} // namespace

LayoutStructure LayoutStructure::of(const Layout& layout) {
    return {std::string(layout.name()), layout.describe(), layout.segment(InstanceKind::Static),
            layout.segment(InstanceKind::Skinned)};
}

void SceneStructure::update(const SceneStructure& changes) {
    layout = changes.layout ? changes.layout : layout;
    for (const auto& [buffer, description] : changes.blocks)
        blocks[buffer] = description;
}

const BufferDescription* SceneStructure::blocksOf(BufferId buffer) const {
    const auto found = blocks.find(buffer);
    return found == blocks.end() ? nullptr : found->second.get();
}

void StoredFrame::appendTo(std::vector<std::byte>& bytes) const {
    store(bytes, *this);
}

StoredFrame StoredFrame::takeFrom(std::span<const std::byte>& bytes) {
    return restored<StoredFrame>(bytes);
}

void KeyFrame::appendTo(std::vector<std::byte>& bytes) const {
    const std::size_t start = bytes.size();
    store(bytes, std::size_t{0});
    store(bytes, *this);
    const std::size_t size = bytes.size() - start;
    std::memcpy(&bytes[start], &size, sizeof size);
}

KeyFrame KeyFrame::takeFrom(std::span<const std::byte>& bytes) {
    bytes = bytes.subspan(sizeof(std::size_t));
    return restored<KeyFrame>(bytes);
}

void KeyFrame::skip(std::span<const std::byte>& bytes) {
    std::span<const std::byte> sizeBytes = bytes;
    bytes = bytes.subspan(restored<std::size_t>(sizeBytes));
}

} // namespace wadwright
