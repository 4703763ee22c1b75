#include "core/edit/properties/properties.h"

#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/properties/overriding_fields.h"
#include "core/edit/properties/property_table.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"

#include <cmath>

namespace wadwright {
namespace {

using Value = Field::Value;

struct PropertyReader {
    const Map& map;

    Value operator()(const double* number) const { return *number; }
    Value operator()(const int* number) const { return std::int64_t{*number}; }
    Value operator()(const NameId* name) const { return map.names.spelling(*name); }
    Value operator()(BitsProperty storage) const { return storage.isSet(); }
    template <class Flag>
    Value operator()(FlagProperty<Flag> storage) const {
        return storage.flags->has(storage.flag);
    }
    template <class Element>
    Value operator()(const Ref<Element>* ref) const {
        return ref->isNone() ? std::int64_t{-1} : std::int64_t{ref->number()};
    }
};

/// Writes a value to a property. An error message names the expected type, to follow the words "must be".
struct PropertyWriter {
    Transaction& edit;
    const Value& value;

    [[nodiscard]] Result<double> number() const {
        if (const auto* whole = std::get_if<std::int64_t>(&value))
            return static_cast<double>(*whole);
        if (const auto* real = std::get_if<double>(&value); real && std::isfinite(*real))
            return *real;
        return fail("a number");
    }
    [[nodiscard]] Result<int> integer() const {
        const Result<double> real = number();
        if (real && *real == std::floor(*real) && std::abs(*real) <= std::numeric_limits<int>::max())
            return static_cast<int>(*real);
        return fail("a whole number of up to 32 bits");
    }
    [[nodiscard]] Result<bool> boolean() const {
        if (const auto* on = std::get_if<bool>(&value))
            return *on;
        return fail("true or false");
    }

    Result<> operator()(double* storage) const {
        return number().transform([&](double real) { *storage = real; });
    }
    Result<> operator()(int* storage) const {
        return integer().transform([&](int whole) { *storage = whole; });
    }
    Result<> operator()(NameId* storage) const {
        const auto* name = std::get_if<std::string>(&value);
        if (!name)
            return fail("a name");
        *storage = name->empty() ? NameId{} : edit.intern(*name);
        return {};
    }
    Result<> operator()(BitsProperty storage) const {
        return boolean().transform([&](bool on) { storage.set(on); });
    }
    template <class Flag>
    Result<> operator()(FlagProperty<Flag> storage) const {
        return boolean().transform([&](bool on) {
            storage.flags->set(storage.flag, on);
            storage.flags->set(storage.pairedFlag, on);
        });
    }
    template <class Element>
    Result<> operator()(Ref<Element>* storage) const {
        const int number = integer().value_or(-2);
        const Id<Element> id{static_cast<std::uint32_t>(number)};
        if (number == -1 && std::same_as<Element, Sidedef>)
            *storage = {};
        else if (elementsOf<Element>(edit.map()).contains(id))
            *storage = id;
        else
            return fail("the number of a {}", kindName<Element>);
        return {};
    }
};

Result<> setField(Fields& fields, const std::string& key, const std::optional<Value>& value) {
    const bool isIdentifier = !key.empty() && (key.front() < '0' || key.front() > '9') &&
                              key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    if (!isIdentifier)
        return fail("\"{}\" is not a valid field name; use letters, digits and _, and do not start with a digit", key);
    if (const auto* real = value ? std::get_if<double>(&*value) : nullptr; real && !std::isfinite(*real))
        return fail("{} must be a finite number", key);
    bool found = false;
    for (Field& field : fields) {
        if (value && field.key == key) {
            field.value = *value;
            found = true;
        }
    }
    if (!value)
        std::erase_if(fields, [&](const Field& field) { return field.key == key; });
    else if (!found)
        fields.push_back({key, *value});
    return {};
}

/// `description` names the element in error messages, for example "sector 3".
Result<> write(Transaction& edit, const std::vector<NamedProperty>& table, Fields& fields,
               const std::string& description, std::string_view name, const std::optional<Value>& value) {
    const std::string key = lowerCased(name);
    const auto known = std::ranges::find(table, key, &NamedProperty::name);
    if (known == table.end() && edit.map().format == MapFormat::Udmf)
        return setField(fields, key, value);
    if (known == table.end())
        return fail("{} has no property \"{}\" in this map's format", description, name);
    if (!value)
        return fail("{}: {} cannot be removed", description, key);
    if (const Result<> written = std::visit(PropertyWriter{edit, *value}, known->storage); !written)
        return fail("{}: {} must be {}", description, key, written.error().message);
    return {};
}

} // namespace

template <class Element>
std::vector<std::string> propertyNames(const Map& map, Id<Element> id) {
    Element element = elementsOf<Element>(map).find(id).value_or(Element{});
    std::vector<std::string> names;
    for (const NamedProperty& property : propertyTable(element, map.format))
        names.emplace_back(property.name);
    for (const Field& field : element.fields)
        if (!std::ranges::contains(names, field.key))
            names.push_back(field.key);
    return names;
}

template <class Element>
std::optional<Value> propertyOf(const Map& map, Id<Element> id, std::string_view name) {
    auto element = elementsOf<Element>(map).find(id);
    if (!element)
        return std::nullopt;
    const std::string key = lowerCased(name);
    for (const NamedProperty& property : propertyTable(*element, map.format))
        if (property.name == key)
            return std::visit(PropertyReader{map}, property.storage);
    const Field::Value* value = field::find(element->fields, key);
    return value ? std::optional(*value) : std::nullopt;
}

template <class Element>
Result<> changeProperty(Document& document, Id<Element> id, std::string_view name, const std::optional<Value>& value) {
    Transaction edit(document, formatted("Set {}", name));
    const std::string description = formatted("{} {}", kindName<Element>, id.index);
    auto element = elementsOf<Element>(edit.map()).find(id);
    if (!element)
        return fail("there is no {}", description);
    return write(edit, propertyTable(*element, edit.map().format), element->fields, description, name, value)
        .and_then([&] {
            // In a UDMF map with Doom specials, a line's tag is stored in both id and arg0, and engines differ in which
            // one they read.
            if constexpr (std::same_as<Element, Linedef>)
                if (edit.map().format == MapFormat::Udmf && !hasHexenSpecials(edit.map()) && lowerCased(name) == "id")
                    element->args[0] = element->tag;
            const Element before = elementsOf<Element>(edit.map())[id];
            if constexpr (requires { element->special; })
                dropOverridingFields(edit.map(), *element, before, lowerCased(name));
            edit.set(id, element);
            if constexpr (std::same_as<Element, Sector>) {
                shiftAbsoluteHeights(edit, id, false, element->floorHeight - before.floorHeight);
                shiftAbsoluteHeights(edit, id, true, element->ceilingHeight - before.ceilingHeight);
            }
            return edit.commit();
        });
}

Result<> changeProperty(Document& document, LineSide side, std::string_view name, const std::optional<Value>& value) {
    Transaction edit(document, formatted("Set {}", name));
    const std::string description = formatted("{} side of linedef {}", side.isBack ? "back" : "front", side.line.index);
    if (!edit.map().linedefs.contains(side.line) || !sidedefOn(edit.map(), side))
        return fail("there is no {}", description);
    Result<> written;
    changeSidedef(edit, side, [&](Sidedef& sidedef) {
        written =
            write(edit, propertyTable(sidedef, edit.map().format), sidedef.fields, "the " + description, name, value);
    });
    return written.and_then([&] { return edit.commit(); });
}

#define WADWRIGHT_PROPERTIES_OF(Element)                                                                               \
    template std::vector<std::string> propertyNames(const Map&, Id<Element>);                                          \
    template std::optional<Value> propertyOf(const Map&, Id<Element>, std::string_view);                               \
    template Result<> changeProperty(Document&, Id<Element>, std::string_view, const std::optional<Value>&)

WADWRIGHT_PROPERTIES_OF(Vertex);
WADWRIGHT_PROPERTIES_OF(Linedef);
WADWRIGHT_PROPERTIES_OF(Sidedef);
WADWRIGHT_PROPERTIES_OF(Sector);
WADWRIGHT_PROPERTIES_OF(Thing);

} // namespace wadwright
