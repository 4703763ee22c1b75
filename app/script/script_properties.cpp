#include "app/script/script_host.h"
#include "core/edit/document/target_limits.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/properties/properties.h"

#include <QJSValueIterator>

#include <cmath>

namespace wadwright {
namespace {

/// Calls `visit` with `id` converted to the id type of that kind of element.
void withId(const QString& kind, int id, auto visit) {
    forEachKind([&]<class Element> {
        if (kind == QLatin1StringView(kindName<Element>))
            visit(Id<Element>{static_cast<std::uint32_t>(id)});
    });
}

std::optional<Field::Value> valueOf(const QJSValue& value) {
    constexpr double maxExactInteger = 0x1p53;
    if (value.isBool())
        return value.toBool();
    if (value.isString())
        return value.toString().toStdString();
    if (!value.isNumber())
        return std::nullopt;
    const double number = value.toNumber();
    if (number == std::floor(number) && std::abs(number) <= maxExactInteger)
        return static_cast<std::int64_t>(number);
    return number;
}

struct ToScript {
    QJSValue operator()(bool flag) const { return flag; }
    QJSValue operator()(std::int64_t number) const { return static_cast<double>(number); }
    QJSValue operator()(double number) const { return number; }
    QJSValue operator()(const std::string& text) const { return QString::fromStdString(text); }
};

} // namespace

std::optional<Field::Value> ScriptHost::valueFor(const QString& name, const QJSValue& value) const {
    auto given = valueOf(value);
    auto* real = given ? std::get_if<double>(&*given) : nullptr;
    if (const std::string key = name.toLower().toStdString();
        real && *real != std::floor(*real) && m_document.map().format == MapFormat::Udmf && isIntegerInUdmf(key)) {
        *real = std::floor(*real + 0.5);
        m_options.warn(formatted("UDMF allows only whole numbers for {}, so the script's fractions were rounded", key));
    }
    return given;
}

QByteArray ScriptHost::ids(const QString& kind) const {
    // The engine would treat a null QByteArray as a detached ArrayBuffer.
    QByteArray list("");
    withId(kind, 0, [&]<class Element>(Id<Element>) {
        for (const Id<Element> id : elementsOf<Element>(m_document.map()).ids())
            list.append(reinterpret_cast<const char*>(&id.index), sizeof id.index);
    });
    return list;
}

bool ScriptHost::exists(const QString& kind, int id) const {
    bool found = false;
    withId(kind, id, [&]<class Element>(Id<Element> element) {
        found = elementsOf<Element>(m_document.map()).contains(element);
    });
    return found;
}

QStringList ScriptHost::names(const QString& kind, int id) const {
    QStringList list;
    withId(kind, id, [&](auto element) {
        for (const std::string& name : propertyNames(m_document.map(), element))
            list << QString::fromStdString(name);
    });
    return list;
}

QJSValue ScriptHost::get(const QString& kind, int id, const QString& name) const {
    std::optional<Field::Value> value;
    withId(kind, id, [&](auto element) { value = propertyOf(m_document.map(), element, name.toStdString()); });
    return value ? std::visit(ToScript{}, *value) : QJSValue();
}

void ScriptHost::set(const QString& kind, int id, const QString& name, const QJSValue& value) {
    withId(kind, id, [&](auto element) {
        valueOrThrow(changeProperty(m_document, element, name.toStdString(), valueFor(name, value)));
    });
}

void ScriptHost::setOnSide(int line, bool isBack, const QString& name, const QJSValue& value) {
    const LineSide side{{static_cast<std::uint32_t>(line)}, isBack};
    valueOrThrow(changeProperty(m_document, side, name.toStdString(), valueFor(name, value)));
}

bool ScriptHost::isShared(int sidedef) const {
    return m_document.index().usersOf({static_cast<std::uint32_t>(sidedef)}).size() > 1;
}

int ScriptHost::addThing(int type, double x, double y, const QJSValue& properties) {
    Transaction edit(m_document, "Add thing");
    Result<ThingId> thing = wadwright::addThing(m_document, thingOfType(type, {x, y}));
    for (QJSValueIterator property(properties); thing && property.next();)
        thing = changeProperty(m_document, *thing, property.name().toStdString(),
                               valueFor(property.name(), property.value()))
                    .transform([&] { return *thing; });
    return static_cast<int>(valueOrThrow(thing.and_then([&](ThingId id) { return edit.commit(id); })).index);
}

} // namespace wadwright
