#pragma once

// Ids, references and storage for map elements (vertices, linedefs, sidedefs, sectors and things).

#include <compare>
#include <cstdint>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

namespace wadwright {

/// Identifies one element for as long as its map exists. Ids are never reused. In a freshly read map, they equal the
/// indices in the file.
template <class Element>
struct Id {
    std::uint32_t index = 0;
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// One element's reference to another: none, an id, or a number from the file that pointed at nothing.
/// A dangling reference keeps that number, and never comes to mean an element added later.
template <class Element>
class Ref {
public:
    constexpr Ref() = default;
    constexpr Ref(Id<Element> id) : m_kind(Kind::Valid), m_number(id.index) {}

    /// Returns the reference for index `number` in a file that has `count` elements of this kind.
    [[nodiscard]] static constexpr Ref fromFile(std::uint32_t number, std::size_t count) {
        Ref ref{Id<Element>{number}};
        if (number >= count)
            ref.m_kind = Kind::Dangling;
        return ref;
    }

    [[nodiscard]] constexpr bool isNone() const { return m_kind == Kind::None; }
    [[nodiscard]] constexpr bool isDangling() const { return m_kind == Kind::Dangling; }
    [[nodiscard]] constexpr std::uint32_t number() const { return m_number; }
    [[nodiscard]] constexpr std::optional<Id<Element>> id() const {
        return m_kind == Kind::Valid ? std::optional(Id<Element>{m_number}) : std::nullopt;
    }
    friend constexpr bool operator==(Ref, Ref) = default;

private:
    enum class Kind : std::uint8_t { None, Valid, Dangling };
    Kind m_kind = Kind::None;
    std::uint32_t m_number = 0;
};

/// A map's elements of one kind. Removal leaves a tombstone, so it costs the same on any size of map.
template <class Element>
class Elements {
public:
    Id<Element> add(Element element) {
        m_elements.push_back(std::move(element));
        m_alive.push_back(true);
        ++m_count;
        return {idLimit() - 1};
    }

    void remove(Id<Element> id) {
        if (!contains(id))
            return;
        m_alive[id.index] = false;
        --m_count;
    }

    /// Stores `element` under `id`, or a tombstone if it is empty, and returns what was there before. Any ids between
    /// the highest so far and this one become tombstones.
    std::optional<Element> exchange(Id<Element> id, std::optional<Element> element) {
        if (id.index >= idLimit()) {
            m_elements.resize(std::size_t{id.index} + 1);
            m_alive.resize(m_elements.size());
        }
        std::optional<Element> before = find(id);
        m_count = m_count - (before ? 1 : 0) + (element ? 1 : 0);
        m_alive[id.index] = element.has_value();
        if (element)
            m_elements[id.index] = std::move(*element);
        return before;
    }

    /// Returns a copy of the element, or nothing if it does not exist.
    [[nodiscard]] std::optional<Element> find(Id<Element> id) const {
        return contains(id) ? std::optional(m_elements[id.index]) : std::nullopt;
    }

    [[nodiscard]] bool contains(Id<Element> id) const { return id.index < idLimit() && m_alive[id.index]; }

    /// Returns the id of the element that `ref` points to, or nothing if that element does not exist.
    [[nodiscard]] std::optional<Id<Element>> resolve(Ref<Element> ref) const {
        const auto id = ref.id();
        return id && contains(*id) ? id : std::nullopt;
    }

    [[nodiscard]] Element& operator[](Id<Element> id) { return m_elements[id.index]; }
    [[nodiscard]] const Element& operator[](Id<Element> id) const { return m_elements[id.index]; }

    /// Returns the ids of all existing elements in ascending order.
    [[nodiscard]] auto ids() const {
        return std::views::iota(std::uint32_t{0}, idLimit()) |
               std::views::filter([this](std::uint32_t index) -> bool { return m_alive[index]; }) |
               std::views::transform([](std::uint32_t index) { return Id<Element>{index}; });
    }

    [[nodiscard]] std::uint32_t size() const { return m_count; }
    /// Returns one more than the highest id ever assigned, which is the size that a table indexed by id needs.
    [[nodiscard]] std::uint32_t idLimit() const { return static_cast<std::uint32_t>(m_elements.size()); }

private:
    std::vector<Element> m_elements;
    std::vector<bool> m_alive;
    std::uint32_t m_count = 0;
};

} // namespace wadwright
