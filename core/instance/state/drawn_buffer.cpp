#include "core/instance/state/drawn_buffer.h"

#include <bit>
#include <utility>

namespace wadwright {
namespace {

void resizeMatrices(DrawnBuffer& buffer, std::size_t size) {
    buffer.matrices.resize(size, glm::mat4(0));
    buffer.written.resize(size);
    buffer.infos.resize(size);
}

bool hasSameBits(const glm::mat4& a, const glm::mat4& b) {
    using Bits = std::array<std::uint32_t, 16>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

void markUnrecorded(DrawnBuffer& buffer, Range range) {
    buffer.unrecorded.add(range);
    const Range stored = clipped(range, static_cast<std::uint32_t>(buffer.matrices.size()));
    std::fill_n(buffer.written.begin() + stored.first, stored.count, false);
    std::fill_n(buffer.infos.begin() + stored.first, stored.count, MatrixInfo{});
}

} // namespace

void DrawnBuffer::configure(const BufferSettings& newSettings) {
    if (newSettings.storedBytes() != elements.elementBytes || newSettings.layout != settings.layout)
        elements = {newSettings.storedBytes()};
    if (newSettings.isStaged != settings.isStaged) {
        gpuMatrices = newSettings.isStaged ? matrices : std::vector<glm::mat4>();
        notUploaded = changedSinceUpload = {};
    }
    settings = newSettings;
}

void DrawnBuffer::resize(std::uint32_t newCount) {
    if (std::exchange(count, newCount) <= newCount)
        return;
    resizeMatrices(*this, std::min<std::size_t>(matrices.size(), count));
    gpuMatrices.resize(std::min<std::size_t>(gpuMatrices.size(), count));
    elements.truncate(count);
    for (RangeSet* set : {&unrecorded, &notUploaded, &changedSinceUpload})
        set->truncate(count);
}

void DrawnBuffer::write(const MatrixRun& run, std::vector<Range>& touched, std::vector<Range>& changed) {
    hadWrite = true;
    const auto writeUnrecorded = [&](Range range) {
        range = clipped(range, count);
        markUnrecorded(*this, range);
        touched.push_back(range);
        changed.push_back(range);
    };
    if (run.matrices.empty() && run.slots.empty())
        writeUnrecorded({run.first, run.unrecordedCount});
    for (std::size_t index = 0; index < std::max(run.matrices.size(), run.slots.size()); ++index) {
        if (run.slotAt(index) >= count)
            continue;
        const auto slot = static_cast<std::uint32_t>(run.slotAt(index));
        if (index >= run.matrices.size() || (run.setsOnlyTranslations && !isWritten(slot))) {
            writeUnrecorded({slot, 1});
            continue;
        }
        if (slot >= matrices.size())
            resizeMatrices(*this, std::size_t{slot} + 1);
        glm::mat4 matrix = run.setsOnlyTranslations ? matrices[slot] : run.matrices[index];
        matrix[3] = {glm::vec3(run.matrices[index][3]), matrix[3].w};
        appendElement(touched, slot);
        if (written[slot] && hasSameBits(matrices[slot], matrix))
            continue;
        if (!written[slot])
            unrecorded.remove({slot, 1});
        appendElement(changed, slot);
        matrices[slot] = matrix;
        written[slot] = true;
        infos[slot] = MatrixInfo::of(matrix);
    }
}

void DrawnBuffer::write(const ElementWrite& run, std::vector<Range>& touched, std::vector<Range>& changed) {
    hadWrite = true;
    const Range range = clipped(run.range, count);
    touched.push_back(range);
    if (!run.bytes.empty() && run.bytes.size() == std::size_t{run.range.count} * elements.elementBytes) {
        elements.write(range, run.bytes, changed);
    } else {
        elements.known.remove(range);
        changed.push_back(range);
    }
}

void DrawnBuffer::upload(BufferTraffic& traffic) {
    if (settings.isStaged) {
        notUploaded.add(traffic.written);
        changedSinceUpload.add(traffic.changed);
    }
    if (traffic.uploads.empty())
        return;
    hadUpload = true;
    for (const Range range : traffic.uploads)
        traffic.uploadedElements += range.count;
    const RangeSet uploaded(traffic.uploads);
    RangeSet missed = settings.isStaged ? changedSinceUpload : traffic.changed;
    const std::uint64_t changedCount = missed.size();
    missed.remove(uploaded);
    if (hadWrite)
        traffic.unchangedElements = traffic.uploadedElements - (changedCount - missed.size());
    if (!settings.isStaged)
        return;

    gpuMatrices.resize(matrices.size(), glm::mat4(0));
    changedSinceUpload.remove(missed);
    for (const Range range : changedSinceUpload.ranges()) {
        const Range stored = clipped(range, static_cast<std::uint32_t>(matrices.size()));
        std::copy_n(matrices.begin() + stored.first, stored.count, gpuMatrices.begin() + stored.first);
    }
    changedSinceUpload = std::move(missed);
    notUploaded.remove(uploaded);
}

} // namespace wadwright
