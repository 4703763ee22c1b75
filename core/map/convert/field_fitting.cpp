#include "core/map/convert/field_fitting.h"

#include "core/base/text.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/field_values.h"

#include <algorithm>
#include <limits>
#include <span>

namespace wadwright {
namespace {

class FieldFitter {
public:
    explicit FieldFitter(ConversionJob& job) : m_job(job), m_target(job.target), m_losses(job.losses) {}

    template <class Element>
    void fit(Element& element) {
        if constexpr (std::same_as<Element, Linedef> || std::same_as<Element, Thing>)
            fitFlags(element);
        if (!m_job.isTo(MapFormat::Udmf))
            return;
        for (Field& field : std::exchange(element.fields, {}))
            if (fitField<Element>(field))
                element.fields.push_back(std::move(field));
    }

private:
    template <class Element>
    [[nodiscard]] const FlagType* flagType(std::string_view key) const {
        const std::span<const FlagType> flags = std::same_as<Element, Linedef> ? m_target.tables().lineFlags
                                                : std::same_as<Element, Thing> ? m_target.tables().thingFlags
                                                                               : std::span<const FlagType>();
        const auto found = std::ranges::find(flags, key, &FlagType::udmf);
        return found == flags.end() ? nullptr : &*found;
    }

    /// Returns the flag if the target does not support it, and null otherwise.
    template <class Element>
    [[nodiscard]] const FlagType* unsupportedFlag(std::string_view key) const {
        const FlagType* flag = flagType<Element>(key);
        if (!flag || m_target.hasFlag(*flag))
            return nullptr;
        // GZDoom has a bit for midtex3d in the Doom format. Only Hexen uses the player class flags, but they are
        // harmless in the other games.
        const bool isKept = key == "midtex3d" ? m_job.isTo(MapFormat::Doom) && m_target.port() == Port::ZDoom
                                              : key.starts_with("class") && hasHexenSpecials(m_target.dialect());
        return isKept ? nullptr : flag;
    }

    void reportDropped(std::string_view key, PortSet ports) {
        m_losses.add(formatted("field {} is dropped: {}", key, m_job.whyUnsupported(ports)));
    }

    template <class Element>
    void dropUnsupportedFlags(Element& element) {
        std::erase_if(element.fields, [&](const Field& field) {
            const FlagType* flag = unsupportedFlag<Element>(field.key);
            if (flag && field.value != Field::Value(false) &&
                (flag->use != FlagType::Use::Activation || element.special != 0))
                reportDropped(field.key, flag->ports);
            return flag != nullptr;
        });
    }

    /// Replaces monsteractivate with the separate monster flags that the "hexen" namespace has for each activation
    /// type.
    void expandMonsterActivate(Linedef& line) const {
        for (const auto& [players, monsters] :
             {std::pair("playercross", "monstercross"), {"playeruse", "monsteruse"}, {"playerpush", "monsterpush"}}) {
            if (field::flag(line.fields, players))
                putFlag(line.fields, monsters);
        }
        if (!field::flag(line.fields, "impact"))
            takeFlag(line.fields, "monsteractivate");
    }

    void fitFlags(Linedef& line) {
        const auto isSetButUnsupported = [&](std::string_view key) {
            return field::flag(line.fields, key) && unsupportedFlag<Linedef>(key);
        };
        if (isSetButUnsupported("anycross") && hasHexenSpecials(m_target.dialect())) {
            putFlag(line.fields, "playercross");
            putFlag(line.fields, "monstercross");
        }
        if (isSetButUnsupported("monsteractivate") && m_target.dialect().udmfNamespace == "hexen")
            expandMonsterActivate(line);
        if (isSetButUnsupported("blockeverything"))
            line.flags.set(LineFlag::Blocking);
        if (isSetButUnsupported("blockplayers") &&
            (line.flags.has(LineFlag::BlockMonsters) || line.flags.has(LineFlag::Blocking))) {
            takeFlag(line.fields, "blockplayers");
            line.flags.set(LineFlag::Blocking);
        }
        if (const FlagType* flag = line.flags.has(LineFlag::PassUse) ? unsupportedFlag<Linedef>("passuse") : nullptr) {
            line.flags.set(LineFlag::PassUse, false);
            if (line.special != 0)
                reportDropped(flag->udmf, flag->ports);
        }
        dropUnsupportedFlags(line);
    }

    void fitFlags(Thing& thing) {
        const bool supportsStrifeAllies = m_job.isTo(MapFormat::Udmf) && m_target.hasInMap({Port::ZDoom});
        if (!supportsStrifeAllies && takeFlag(thing.fields, "strifeally"))
            thing.flags.set(ThingFlag::Friend);
        if (const FlagType* flag = thing.flags.has(ThingFlag::Friend) ? unsupportedFlag<Thing>("friend") : nullptr) {
            thing.flags.set(ThingFlag::Friend, false);
            reportDropped(flag->udmf, flag->ports);
        }
        // Only the Doom format can lack these two flags. Every other format has them in every port.
        for (const auto& [mode, key] : {std::pair(ThingFlag::Deathmatch, "dm"), {ThingFlag::Coop, "coop"}}) {
            if (const FlagType* flag = m_job.isTo(MapFormat::Doom) ? unsupportedFlag<Thing>(key) : nullptr;
                flag && !thing.flags.has(mode)) {
                thing.flags.set(mode);
                m_losses.add(formatted("flag {} cannot be turned off: {}", key, m_job.whyUnsupported(flag->ports)));
            }
        }
        dropUnsupportedFlags(thing);
    }

    /// Reports a field that the target will ignore. Engines skip unknown fields, so it can stay, but only GZDoom may
    /// use it.
    void reportIfIgnored(const Field& field) {
        const Dialect& from = m_job.source.dialect();
        const bool wasRead =
            from.format == MapFormat::Udmf && from.udmfNamespace != "dsda" && hasZDoomAdditions(m_job.source);
        if (wasRead && !m_target.hasInMap({Port::ZDoom}) && field.key != unknownBitsKey &&
            field.value != Field::Value(false))
            m_losses.add(formatted("field {} has no effect: {}", field.key, m_job.whyUnsupported({Port::ZDoom})));
    }

    /// Rounds and clamps the value to the field's range. Returns false if the value is not a number.
    bool fitNumber(Field& field, const KnownField& known) {
        const auto* integer = std::get_if<std::int64_t>(&field.value);
        const auto* real = std::get_if<double>(&field.value);
        if (!integer && !real)
            return false;
        const bool isInteger = known.type == KnownField::Type::Integer;
        // A colour may use all 32 bits.
        const double limit = isInteger ? std::numeric_limits<std::uint32_t>::max() : std::numeric_limits<double>::max();
        const double value = integer ? static_cast<double>(*integer) : *real;
        const double fitted = std::clamp(isInteger ? std::floor(value + 0.5) : value, known.min.value_or(-limit),
                                         known.max.value_or(limit));
        if (fitted != value)
            m_losses.add(formatted("field {} is rounded to the nearest value that engines accept", field.key));
        if (isInteger)
            field.value = static_cast<std::int64_t>(fitted);
        else if (fitted != value)
            field.value = fitted;
        return true;
    }

    bool fitType(Field& field, const KnownField& known) {
        if (known.type == KnownField::Type::Flag)
            return std::holds_alternative<bool>(field.value);
        return known.type == KnownField::Type::Text ? std::holds_alternative<std::string>(field.value)
                                                    : fitNumber(field, known);
    }

    /// Returns false if the field must be removed.
    template <class Element>
    bool fitField(Field& field) {
        const bool isFlag = flagType<Element>(field.key) != nullptr;
        const KnownField* known = m_target.tables().field(kindName<Element>, field.key);
        if (!isFlag && !known) {
            reportIfIgnored(field);
            return true;
        }
        if (!isFlag && !m_target.field(kindName<Element>, field.key)) {
            if (field.value != Field::Value(false))
                reportDropped(field.key, known->ports);
            return false;
        }
        if (isFlag ? std::holds_alternative<bool>(field.value) : fitType(field, *known))
            return true;
        m_losses.add(formatted("field {} is dropped: its value has the wrong type", field.key));
        return false;
    }

    const ConversionJob& m_job;
    const TargetEngine& m_target;
    Losses& m_losses;
};

} // namespace

void fitFields(Map& map, ConversionJob& job) {
    FieldFitter fitter(job);
    changeAll(map, job.losses, [&](auto& element) { fitter.fit(element); });
}

} // namespace wadwright
