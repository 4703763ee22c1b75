#include "core/instance/validation/fault_list.h"

namespace wadwright {

FaultKey FaultKey::of(const Fault& fault) {
    using enum FaultKind;
    // A missing upload, a faulty allocator or a culling rule affects whichever models happen to be there.
    if (fault.kind == NotDrawn)
        return {fault.kind, 0, noModel};
    return {fault.kind, fault.buffer,
            fault.kind == NotUploaded || fault.kind == Leak || fault.kind == AllocationOverlap ||
                    fault.kind == WrongJoints
                ? noModel
                : fault.model};
}

std::optional<Fault> FaultList::count(const Place& place) {
    const auto kind = static_cast<std::size_t>(place.kind);
    if (m_ignored[kind])
        return std::nullopt;
    Fault fault{m_frame,
                place.kind,
                place.model,
                place.element,
                place.entity.transform([](TraceId id) { return id.bits; }),
                {},
                place.buffer,
                place.elementCount,
                place.entity && place.entity->isUnsigned};
    if (++verdict.counts[kind] > Verdict::mostListedOfAKind && firstFaults.contains(FaultKey::of(fault)))
        return std::nullopt;
    return fault;
}

void FaultList::keep(Fault fault) {
    firstFaults.try_emplace(FaultKey::of(fault), fault);
    if (verdict.counts[static_cast<std::size_t>(fault.kind)] <= Verdict::mostListedOfAKind)
        verdict.faults.push_back(std::move(fault));
}

void FaultList::addUnlisted(FaultKind kind, std::uint64_t number) {
    if (!m_ignored[static_cast<std::size_t>(kind)])
        verdict.counts[static_cast<std::size_t>(kind)] += number;
}

} // namespace wadwright
