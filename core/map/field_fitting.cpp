#include "core/map/field_fitting.h"

#include "core/base/text.h"
#include "core/map/field_values.h"
#include "core/map/flag_fields.h"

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

    /// The flag, if the target lacks it.
    template <class Element>
    [[nodiscard]] const FlagType* lacked(std::string_view key) const {
        const FlagType* flag = flagType<Element>(key);
        if (!flag || m_target.hasFlag(*flag))
            return nullptr;
        // GZDoom has a bit for the first in the Doom format. Only Hexen heeds the others, and none minds them.
        const bool isKept = key == "midtex3d" ? m_job.isTo(MapFormat::Doom) && m_target.port() == Port::ZDoom
                                              : key.starts_with("class") && hasHexenSpecials(m_target.dialect());
        return isKept ? nullptr : flag;
    }

    void listDropped(std::string_view key, PortSet ports) {
        m_losses.add(formatted("field {} is dropped: {}", key, m_job.whyLacking(ports)));
    }

    template <class Element>
    void dropLackedFlags(Element& element) {
        std::erase_if(element.fields, [&](const Field& field) {
            const FlagType* flag = lacked<Element>(field.key);
            if (flag && field.value != Field::Value(false) &&
                (flag->use != FlagType::Use::Activation || element.special != 0))
                listDropped(field.key, flag->ports);
            return flag != nullptr;
        });
    }

    /// Hexen's namespace says what monsters do with a flag for each way of activation.
    void spellOutMonsters(Linedef& line) const {
        for (const auto& [players, monsters] :
             {std::pair("playercross", "monstercross"), {"playeruse", "monsteruse"}, {"playerpush", "monsterpush"}}) {
            if (field::flag(line.fields, players))
                putFlag(line.fields, monsters);
        }
        if (!field::flag(line.fields, "impact"))
            takeFlag(line.fields, "monsteractivate");
    }

    void fitFlags(Linedef& line) {
        const auto isLost = [&](std::string_view key) { return field::flag(line.fields, key) && lacked<Linedef>(key); };
        if (isLost("anycross") && hasHexenSpecials(m_target.dialect())) {
            putFlag(line.fields, "playercross");
            putFlag(line.fields, "monstercross");
        }
        if (isLost("monsteractivate") && m_target.dialect().space == "hexen")
            spellOutMonsters(line);
        if (isLost("blockeverything"))
            line.flags.set(LineFlag::Blocking);
        if (isLost("blockplayers") && (line.flags.has(LineFlag::BlockMonsters) || line.flags.has(LineFlag::Blocking))) {
            takeFlag(line.fields, "blockplayers");
            line.flags.set(LineFlag::Blocking);
        }
        if (const FlagType* flag = line.flags.has(LineFlag::PassUse) ? lacked<Linedef>("passuse") : nullptr) {
            line.flags.set(LineFlag::PassUse, false);
            if (line.special != 0)
                listDropped(flag->udmf, flag->ports);
        }
        dropLackedFlags(line);
    }

    void fitFlags(Thing& thing) {
        const bool hasAllies = m_job.isTo(MapFormat::Udmf) && m_target.hasInMap({Port::ZDoom});
        if (!hasAllies && takeFlag(thing.fields, "strifeally"))
            thing.flags.set(ThingFlag::Friend);
        if (const FlagType* flag = thing.flags.has(ThingFlag::Friend) ? lacked<Thing>("friend") : nullptr) {
            thing.flags.set(ThingFlag::Friend, false);
            listDropped(flag->udmf, flag->ports);
        }
        // Every other format has these two in every port.
        for (const auto& [mode, key] : {std::pair(ThingFlag::Deathmatch, "dm"), {ThingFlag::Coop, "coop"}}) {
            if (const FlagType* flag = m_job.isTo(MapFormat::Doom) ? lacked<Thing>(key) : nullptr;
                flag && !thing.flags.has(mode)) {
                thing.flags.set(mode);
                m_losses.add(formatted("flag {} cannot be turned off: {}", key, m_job.whyLacking(flag->ports)));
            }
        }
        dropLackedFlags(thing);
    }

    /// Engines skip a field that they do not know, so it can stay. Only GZDoom may make use of one.
    void listIfIgnored(const Field& field) {
        const Dialect& from = m_job.source.dialect();
        const bool wasRead = from.format == MapFormat::Udmf && from.space != "dsda" && hasZDoomAdditions(m_job.source);
        if (wasRead && !m_target.hasInMap({Port::ZDoom}) && field.key != namelessBitsKey &&
            field.value != Field::Value(false))
            m_losses.add(formatted("field {} has no effect: {}", field.key, m_job.whyLacking({Port::ZDoom})));
    }

    /// False if it is not a number.
    bool fitNumber(Field& field, const KnownField& known) {
        const auto* integer = std::get_if<std::int64_t>(&field.value);
        const auto* real = std::get_if<double>(&field.value);
        if (!integer && !real)
            return false;
        const bool isWhole = known.type == KnownField::Type::Whole;
        // A colour may use all 32 bits.
        const double limit = isWhole ? std::numeric_limits<std::uint32_t>::max() : std::numeric_limits<double>::max();
        const double value = integer ? static_cast<double>(*integer) : *real;
        const double fitting = std::clamp(isWhole ? std::floor(value + 0.5) : value, known.min.value_or(-limit),
                                          known.max.value_or(limit));
        if (fitting != value)
            m_losses.add(formatted("field {} is rounded to the nearest value that engines take", field.key));
        if (isWhole)
            field.value = static_cast<std::int64_t>(fitting);
        else if (fitting != value)
            field.value = fitting;
        return true;
    }

    bool fitType(Field& field, const KnownField& known) {
        if (known.type == KnownField::Type::Flag)
            return std::holds_alternative<bool>(field.value);
        return known.type == KnownField::Type::Text ? std::holds_alternative<std::string>(field.value)
                                                    : fitNumber(field, known);
    }

    /// False if the field must go.
    template <class Element>
    bool fitField(Field& field) {
        const bool isFlag = flagType<Element>(field.key) != nullptr;
        const KnownField* known = m_target.tables().field(kindName<Element>, field.key);
        if (!isFlag && !known) {
            listIfIgnored(field);
            return true;
        }
        if (!isFlag && !m_target.field(kindName<Element>, field.key)) {
            if (field.value != Field::Value(false))
                listDropped(field.key, known->ports);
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
