#include "core/scene/map_copy.h"

#include "core/base/sorted.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

/// `adapt` converts an element of the source into one of the target. `compare` receives the target's element before and
/// after the copy.
template <class Element>
void copyElements(const Elements<Element>& source, std::vector<Id<Element>>& ids, Elements<Element>& target,
                  const auto& adapt, const auto& compare) {
    sortUnique(ids);
    for (const Id<Element> id : ids) {
        std::optional<Element> after = source.find(id);
        if (after)
            adapt(*after);
        compare(id, target.exchange(id, after), after);
    }
}

/// Returns the fields that determine which sectors move and which surfaces scroll.
std::tuple<int, std::vector<int>, std::array<int, 5>> specialAndTag(const auto& element) {
    if (!element)
        return {};
    if constexpr (requires { element->args; })
        return {element->special, tagsOf(element->tag, element->fields), element->args};
    else
        return {element->special, tagsOf(element->tag, element->fields), {}};
}

bool blocksSound(const std::optional<Linedef>& line) {
    return line && line->flags.has(LineFlag::BlockSound);
}

} // namespace

CopiedEdit copyEdit(const Map& edited, const ChangeSet& changes, Map& copy) {
    // As long as no switch has been pressed, this also keeps the name ids of both maps the same.
    for (NameId name{copy.names.size()}; name.index < edited.names.size(); ++name.index)
        copy.names.intern(edited.names.spelling(name));
    const auto rename = [&](auto&... names) { ((names = copy.names.intern(edited.names.spelling(names))), ...); };
    const auto nothing = [](const auto&...) {};

    CopiedEdit edit{changes};
    copyElements(edited.vertices, edit.changes.vertices, copy.vertices, nothing, nothing);
    copyElements(edited.things, edit.changes.things, copy.things, nothing, nothing);
    copyElements(
        edited.sidedefs, edit.changes.sidedefs, copy.sidedefs,
        [&](Sidedef& side) { rename(side.upperTexture, side.middleTexture, side.lowerTexture); }, nothing);
    copyElements(edited.linedefs, edit.changes.linedefs, copy.linedefs, nothing,
                 [&](LinedefId, const std::optional<Linedef>& before, const std::optional<Linedef>& after) {
                     edit.specialsOrTagsChanged |= specialAndTag(before) != specialAndTag(after);
                     edit.soundAreasChanged |= blocksSound(before) != blocksSound(after);
                 });
    copyElements(
        edited.sectors, edit.changes.sectors, copy.sectors,
        [&](Sector& sector) { rename(sector.floorTexture, sector.ceilingTexture); },
        [&](SectorId id, const std::optional<Sector>& before, const std::optional<Sector>& after) {
            edit.specialsOrTagsChanged |= specialAndTag(before) != specialAndTag(after);
            edit.soundAreasChanged |= before.has_value() != after.has_value();
            if (before && after && before->floorTexture != after->floorTexture)
                edit.sectorsWithNewFloorFlat.push_back(id);
        });
    return edit;
}

} // namespace wadwright
