#include "core/geometry/box_index.h"

#include <algorithm>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/index/cartesian.hpp>

namespace wadwright {
namespace {

namespace bg = boost::geometry;
using TreeBox = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
using Entry = std::pair<TreeBox, std::uint32_t>;

/// Rejects empty boxes and NaN. An edit can hold a NaN coordinate until it is refused, and the tree could never find
/// such an entry again to remove it.
bool isIndexed(const Box2& box) {
    return box.low.x <= box.high.x && box.low.y <= box.high.y;
}

TreeBox treeBox(const Box2& box) {
    return {{box.low.x, box.low.y}, {box.high.x, box.high.y}};
}

} // namespace

struct SameBoxId {
    bool operator()(const Entry& a, const Entry& b) const { return a.second == b.second; }
};

struct BoxIndex::Tree : bg::index::rtree<Entry, bg::index::quadratic<16>, bg::index::indexable<Entry>, SameBoxId> {
    using rtree::rtree;
};

BoxIndex::BoxIndex(std::span<const Box2> boxes) {
    std::vector<Entry> entries;
    for (std::uint32_t i = 0; i < boxes.size(); ++i)
        if (isIndexed(boxes[i]))
            entries.emplace_back(treeBox(boxes[i]), i);
    m_tree = std::make_unique<Tree>(entries.begin(), entries.end());
}

BoxIndex::BoxIndex(BoxIndex&& other) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&& other) noexcept = default;
BoxIndex::~BoxIndex() = default;

void BoxIndex::insert(std::uint32_t id, const Box2& box) {
    if (isIndexed(box))
        m_tree->insert({treeBox(box), id});
}

void BoxIndex::remove(std::uint32_t id, const Box2& box) {
    if (isIndexed(box))
        m_tree->remove(Entry{treeBox(box), id});
}

Box2 BoxIndex::bounds() const {
    if (m_tree->empty())
        return {};
    const auto box = m_tree->bounds();
    return {{box.min_corner().get<0>(), box.min_corner().get<1>()},
            {box.max_corner().get<0>(), box.max_corner().get<1>()}};
}

std::vector<std::uint32_t> BoxIndex::touching(const Box2& box) const {
    std::vector<Entry> entries;
    m_tree->query(bg::index::intersects(treeBox(box)), std::back_inserter(entries));
    std::vector<std::uint32_t> found(entries.size());
    std::ranges::transform(entries, found.begin(), &Entry::second);
    std::ranges::sort(found);
    return found;
}

} // namespace wadwright
