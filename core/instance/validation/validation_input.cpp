#include "core/instance/validation/validation_input.h"

#include "core/base/text.h"

#include <algorithm>
#include <ranges>

namespace wadwright {

std::string modelName(std::span<const std::string> names, ModelId model) {
    if (model < names.size())
        return names[model].empty() ? "an unnamed model" : names[model];
    return model == noModel ? "an unnamed mesh" : formatted("model {}", model);
}

std::string entityName(std::span<const std::string> names, ModelId model, TraceId id) {
    return formatted("{} {}", model == noModel ? "entity" : modelName(names, model), id.text());
}

std::string formatPoint(glm::vec3 point) {
    return formatted("({}, {}, {})", point.x, point.y, point.z);
}

std::string ValidationInput::nameOf(ModelId model) const {
    return modelName(modelNames, model);
}

std::string ValidationInput::nameOf(const LiveEntity& entity) const {
    return entityName(modelNames, entity.model, entity.traceId());
}

std::string ValidationInput::nameOf(const DrawCall& draw) const {
    std::string details;
    for (const auto& [prefix, label] : {std::pair{"mesh ", draw.mesh}, {"pass ", draw.pass}, {"", draw.source}})
        if (!label.empty())
            details += formatted("{}{}{}", details.empty() ? "" : ", ", prefix, label.text());
    return details.empty() ? nameOf(draw.model) : formatted("{} ({})", nameOf(draw.model), details);
}

std::string ValidationInput::describe(const ElementRange& range) const {
    const BufferSettings& settings = buffer(range.buffer).settings;
    return settings.describe(range.first, range.count) +
           (range.buffer == 0 ? "" : formatted(" of \"{}\"", settings.name));
}

std::string ValidationInput::sourceOfWrite(BufferId id, std::uint32_t element) const {
    for (const MatrixRun& run : record.writes | std::views::reverse)
        if (run.buffer == id && (run.slots.empty() ? clipped({run.first, run.size()}, ~0U).contains(element)
                                                   : std::ranges::contains(run.slots, element)))
            return inParentheses(run.source);
    for (const ElementWrite& write : record.elementWrites | std::views::reverse)
        if (write.buffer == id && clipped(write.range, ~0U).contains(element))
            return inParentheses(write.source);
    return {};
}

} // namespace wadwright
