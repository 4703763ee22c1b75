#include "core/instance/state/allocations.h"

#include "core/base/text.h"

#include <algorithm>

namespace wadwright {

std::string Allocation::name() const {
    return label.empty() ? formatted("allocation {}", id.text())
                         : formatted("allocation {} \"{}\"", id.text(), label.text());
}

std::string FreedRange::describe() const {
    return formatted("{} was {} in frame {}{}", allocation.name(), wasMoved ? "moved away" : "freed", frame,
                     inParentheses(source));
}

void Allocations::index() {
    furthest.reserve(live.size());
    for (std::uint32_t index = 0; index < live.size(); ++index) {
        const Allocation& allocation = live[index];
        const Allocation* before = index == 0 ? nullptr : &live[furthest.back()];
        if (before && allocation.count > 0 && allocation.first < before->end())
            overlapping.push_back(index);
        if (allocation.isOrphan())
            orphans.push_back(index);
        furthest.push_back(before && before->end() >= allocation.end() ? furthest.back() : index);
    }
}

const Allocation* Allocations::containing(std::int64_t first, std::int64_t count) const {
    const auto after = std::ranges::upper_bound(live, first, {}, &Allocation::first);
    if (after == live.begin())
        return nullptr;
    const auto nearest = static_cast<std::size_t>(after - live.begin()) - 1;
    for (const Allocation* candidate : {&live[nearest], &live[furthest[nearest]]})
        if (first + count <= candidate->end())
            return candidate;
    return nullptr;
}

const FreedRange* Allocations::lastFreed(std::int64_t first, std::int64_t count) const {
    const auto start = std::ranges::upper_bound(freed, first, {}, &FreedRange::end);
    const auto end = std::ranges::lower_bound(start, freed.end(), first + count, {}, &FreedRange::first);
    return start == end ? nullptr : &*std::ranges::max_element(start, end, {}, &FreedRange::frame);
}

} // namespace wadwright
