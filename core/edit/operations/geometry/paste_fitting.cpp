#include "core/edit/operations/geometry/paste_fitting.h"

#include "core/edit/document/rejected_values.h"
#include "core/edit/properties/properties.h"
#include "core/map/convert/sector_equivalents.h"

namespace wadwright {
namespace {

class ClipboardFitter {
public:
    ClipboardFitter(Map clipboard, const TargetEngine& target, const EditDefaults& defaults, Losses& losses)
        : m_document(std::move(clipboard)), m_target(target), m_defaults(defaults), m_losses(losses) {}

    [[nodiscard]] const Map& map() const { return m_document.map(); }

    template <class Element>
    void fit(const Document& destination) {
        const RejectedValues rejected(m_target, map());
        std::optional<std::set<std::string>> tolerated;
        for (const Id<Element> id : elementsOf<Element>(map()).ids() | std::ranges::to<std::vector>()) {
            m_losses.at(kindName<Element>, id.index);
            for (const RejectedValue& value : rejected.of(id)) {
                // The paste itself moves the positions and rounds the integers.
                if (value.key == "x" || value.key == "y" || isIntegerInUdmf(value.key) || value.dependsOnLine)
                    continue;
                if (!tolerated)
                    tolerated = destination.toleratedValues<Element>();
                if (!tolerated->contains(value.reason))
                    replace(id, value);
            }
        }
    }

private:
    template <class Element>
    void replace(Id<Element> id, const RejectedValue& value) {
        if constexpr (std::same_as<Element, Thing>) {
            if (value.key == "type") {
                m_losses.add(value.reason + ", is left out");
                Transaction edit(m_document, "Paste");
                edit.remove(id);
                std::ignore = edit.commit();
                return;
            }
        } else if constexpr (std::same_as<Element, Sector>) {
            if (value.key == "special")
                return replaceSpecial(id, value);
            if (value.key == "texturefloor" || value.key == "textureceiling")
                return replaceTexture(
                    id, value, value.key == "texturefloor" ? m_defaults.floorTexture : m_defaults.ceilingTexture);
        } else if constexpr (std::same_as<Element, Linedef>) {
            if (value.isOnBack) {
                const LineSide side{id, *value.isOnBack};
                // A solid texture in place of a grate would hide the opening.
                const bool isGrate = value.key == "texturemiddle" && sidedefOn(map(), side.opposite());
                return replaceTexture(side, value, isGrate ? "-" : m_defaults.wallTexture);
            }
        }
        m_losses.add(value.reason + (!value.advice.empty() ? ", is removed"
                                     : value.nearest       ? ", so it gets the nearest valid value"
                                                           : ", so it is removed"));
        std::ignore = changeProperty(m_document, id, value.key, value.nearest);
    }

    void replaceTexture(auto element, const RejectedValue& value, const std::string& name) {
        m_losses.add(value.reason + (name == "-" ? ", is removed" : ", is replaced with " + name));
        std::ignore = changeProperty(m_document, element, value.key, name);
    }

    void replaceSpecial(SectorId id, const RejectedValue& value) {
        ConversionJob job{m_target, m_target};
        int special = map().sectors[id].special;
        convertSectorSpecial(special, job);
        special = m_target.hasSectorSpecial(special) ? special : 0;
        m_losses.add(value.reason + (special == 0 ? ", is removed" : formatted(", is replaced with {}", special)));
        std::ignore = changeProperty(m_document, id, value.key, std::int64_t{special});
    }

    Document m_document;
    const TargetEngine& m_target;
    const EditDefaults& m_defaults;
    Losses& m_losses;
};

} // namespace

Map fitToTarget(Map clipboard, const Document& destination, const TargetEngine& target, const EditDefaults& defaults,
                Losses& losses) {
    ClipboardFitter fitter(std::move(clipboard), target, defaults, losses);
    forEachKind([&]<class Element> { fitter.fit<Element>(destination); });
    return fitter.map();
}

void fitStitchedLines(Document& document, std::span<const LinedefId> lines, const std::set<std::string>& tolerated,
                      Losses& losses) {
    const RejectedValues rejected(*document.target(), document.map());
    for (const LinedefId line : lines) {
        losses.at(kindName<Linedef>, line.index);
        for (const RejectedValue& value : rejected.of(line)) {
            if (!value.dependsOnLine || tolerated.contains(value.reason))
                continue;
            losses.add(value.reason + ", is removed");
            std::ignore = changeProperty(document, line, value.key, value.nearest);
        }
    }
}

} // namespace wadwright
