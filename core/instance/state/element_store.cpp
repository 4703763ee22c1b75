#include "core/instance/state/element_store.h"

#include <algorithm>
#include <cstring>

namespace wadwright {
namespace {

/// Calls `visit` with a page number, an offset in that page, an offset in the range's bytes, and a size.
void forEachPagePart(Range range, std::uint32_t elementBytes, const auto& visit) {
    constexpr std::size_t pageBytes = sizeof(ElementStore::Page);
    const std::uint64_t start = std::uint64_t{range.first} * elementBytes;
    const std::uint64_t total = std::uint64_t{range.count} * elementBytes;
    for (std::uint64_t done = 0; done < total;) {
        const std::size_t inPage = (start + done) % pageBytes;
        const std::size_t size = std::min(pageBytes - inPage, total - done);
        visit((start + done) / pageBytes, inPage, done, size);
        done += size;
    }
}

} // namespace

void ElementStore::write(Range range, std::span<const std::byte> bytes, std::vector<Range>& changed) {
    RangeSet fresh({range});
    const RangeSet rewritten = known.within(range);
    fresh.remove(rewritten);
    changed.insert(changed.end(), fresh.ranges().begin(), fresh.ranges().end());
    for (const Range part : rewritten.ranges()) {
        const std::vector<std::byte> old = read(part);
        const auto now = bytes.subspan(std::size_t{part.first - range.first} * elementBytes);
        for (std::size_t index = 0; index < part.count; ++index)
            if (std::memcmp(&old[index * elementBytes], &now[index * elementBytes], elementBytes) != 0)
                appendElement(changed, part.first + static_cast<std::uint32_t>(index));
    }

    forEachPagePart(range, elementBytes,
                    [&](std::uint64_t number, std::size_t inPage, std::size_t from, std::size_t size) {
                        std::shared_ptr<Page>& page = pages[number];
                        if (page.use_count() != 1)
                            page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
                        std::memcpy(page->data() + inPage, &bytes[from], size);
                    });
    known.add(range);
}

void ElementStore::truncate(std::uint32_t end) {
    known.truncate(end);
    pages.erase(pages.upper_bound(std::uint64_t{end} * elementBytes / sizeof(Page)), pages.end());
}

std::vector<std::byte> ElementStore::read(Range range) const {
    std::vector<std::byte> bytes(std::size_t{range.count} * elementBytes);
    forEachPagePart(range, elementBytes,
                    [&](std::uint64_t number, std::size_t inPage, std::size_t to, std::size_t size) {
                        if (const auto page = pages.find(number); page != pages.end())
                            std::memcpy(&bytes[to], page->second->data() + inPage, size);
                    });
    return bytes;
}

} // namespace wadwright
