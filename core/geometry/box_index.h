#pragma once

#include "core/base/box.h"
#include "core/map/elements.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace wadwright {

/// A spatial index that finds the boxes touching a query box in O(log n). It wraps an R-tree from Boost.Geometry and
/// keeps the Boost headers out of this one.
class BoxIndex {
public:
    /// The id of each box is its index in `boxes`. Empty boxes are not indexed.
    explicit BoxIndex(std::span<const Box2> boxes = {});
    BoxIndex(BoxIndex&& other) noexcept;
    BoxIndex& operator=(BoxIndex&& other) noexcept;
    ~BoxIndex();

    /// Does nothing for an empty box.
    void insert(std::uint32_t id, const Box2& box);
    /// `box` must be the box that `id` was inserted with.
    void remove(std::uint32_t id, const Box2& box);

    /// Returns the bounding box of all boxes, in constant time.
    [[nodiscard]] Box2 bounds() const;
    /// Returns the ids of the boxes that touch `box`, in ascending order.
    [[nodiscard]] std::vector<std::uint32_t> touching(const Box2& box) const;
    /// Like `touching`, but returns typed ids, for an index of map elements.
    template <class Element>
    [[nodiscard]] std::vector<Id<Element>> idsTouching(const Box2& box) const {
        return touching(box) | std::views::transform([](std::uint32_t number) { return Id<Element>{number}; }) |
               std::ranges::to<std::vector>();
    }

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace wadwright
