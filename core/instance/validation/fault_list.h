#pragma once

#include "core/instance/validation/validation_input.h"

namespace wadwright {

/// Faults with the same key are taken to have the same cause.
struct FaultKey {
    FaultKind kind = FaultKind::RangePastEnd;
    BufferId buffer = 0;
    ModelId model = 0;
    /// For a stale slot, whether a move or a kill left it behind, if that is known.
    std::optional<EventKind> staleBy;

    [[nodiscard]] static FaultKey of(const Fault& fault);
    friend auto operator<=>(const FaultKey&, const FaultKey&) = default;
};

/// The first fault of a frame with each key, even if it is not listed.
using FirstFaults = std::map<FaultKey, Fault>;

/// Collects the faults of one frame.
class FaultList {
public:
    struct Place {
        FaultKind kind = FaultKind::RangePastEnd;
        ModelId model = noModel;
        BufferId buffer = 0;
        std::optional<std::uint32_t> element;
        std::optional<TraceId> entity;
        std::uint32_t elementCount = 1;
    };

    explicit FaultList(const ValidationInput& frame) : m_frame(frame.record.number), m_ignored(frame.options.ignored) {}

    /// Counts a fault, unless its kind is ignored. `message` is called only if the fault is listed or is the first with
    /// its key.
    void add(const Place& place, const auto& message) {
        if (std::optional<Fault> fault = count(place)) {
            fault->message = message();
            keep(*std::move(fault));
        }
    }
    /// Counts faults without listing them. There must have been enough of their kind to fill the list.
    void addUnlisted(FaultKind kind, std::uint64_t number);

    Verdict verdict;
    FirstFaults firstFaults;

private:
    std::optional<Fault> count(const Place& place);
    void keep(Fault fault);

    std::int64_t m_frame;
    FaultKinds m_ignored;
};

} // namespace wadwright
