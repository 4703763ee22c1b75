#include "core/edit/operations/geometry/add_thing.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/document/transaction.h"
#include "core/map/dialect.h"
#include "core/map/hexen_bits.h"

namespace wadwright {

Result<ThingId> addThing(Document& document, Thing thing) {
    Transaction edit(document, "Add thing");
    thing.position = roundedFor(edit.map().format, thing.position);
    if (edit.map().format == MapFormat::Hexen && (thing.otherFlagBits & hexen::allClasses) == 0)
        thing.otherFlagBits |= hexen::allClasses;
    const auto isClass = [](const Field& field) { return field.key.starts_with("class"); };
    if (edit.map().format == MapFormat::Udmf && hasHexenSpecials(edit.map()) &&
        std::ranges::none_of(thing.fields, isClass))
        thing.fields.insert(thing.fields.end(), {{"class1", true}, {"class2", true}, {"class3", true}});
    return edit.commit(edit.add(std::move(thing)));
}

} // namespace wadwright
