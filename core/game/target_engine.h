#pragma once

#include "core/game/game_tables.h"
#include "core/game/map_format.h"

#include <memory>

namespace wadwright {

struct TargetResources;

/// The engine that a map is made for: a game, a source port and a map format. Editing, the panels, conversion, the
/// checks and Test Map all ask this class what is allowed, so they cannot disagree.
///
/// The look-up functions return only what the target supports. `tables()` also holds what other ports support, so that
/// anything a file already contains can be named.
class TargetEngine {
public:
    TargetEngine(std::shared_ptr<const GameTables> tables, Port port, Dialect dialect,
                 std::shared_ptr<const TargetResources> resources = {})
        : m_tables(std::move(tables)), m_port(port), m_dialect(std::move(dialect)), m_resources(std::move(resources)) {}

    [[nodiscard]] const GameTables& tables() const { return *m_tables; }
    [[nodiscard]] Game game() const { return m_tables->game; }
    [[nodiscard]] Port port() const { return m_port; }
    [[nodiscard]] const Dialect& dialect() const { return m_dialect; }
    /// Returns what the open files add to the game, or null if that is not known.
    [[nodiscard]] const std::shared_ptr<const TargetResources>& resources() const { return m_resources; }
    [[nodiscard]] TargetEngine with(Port port) const { return {m_tables, port, m_dialect, m_resources}; }
    [[nodiscard]] TargetEngine with(Dialect dialect) const {
        return {m_tables, m_port, std::move(dialect), m_resources};
    }
    [[nodiscard]] TargetEngine with(std::shared_ptr<const TargetResources> resources) const {
        return {m_tables, m_port, m_dialect, std::move(resources)};
    }

    /// Returns whether the target's port is in the set. Use it for thing types and for the behaviours in features.h.
    [[nodiscard]] bool has(PortSet ports) const { return ports.has(m_port); }
    /// Like `has`, but for specials, flags and fields. It takes into account that the UDMF namespaces named after a
    /// game disable a port's extensions.
    [[nodiscard]] bool hasInMap(PortSet ports) const;
    /// Returns whether the port loads maps of this format at all.
    [[nodiscard]] bool readsFormat() const;

    [[nodiscard]] const ThingType* thing(int type) const;
    /// Looks up a Doom-format line special, including generalised ones.
    [[nodiscard]] std::optional<LineSpecial> lineSpecial(int number) const;
    [[nodiscard]] const ActionSpecial* action(int number) const;
    [[nodiscard]] const SectorTable& sectorTable() const;
    /// Returns whether the target supports the sector special's number and all of its generalised bits.
    [[nodiscard]] bool hasSectorSpecial(int special) const;
    [[nodiscard]] bool hasFlag(const FlagType& flag) const;
    /// Looks up a UDMF field. `element` is an element type such as "sidedef", and `key` is in lower case.
    [[nodiscard]] const KnownField* field(std::string_view element, std::string_view key) const;

    /// Explains why the target lacks a feature that `ports` have, for example "needs Boom, and the target is Vanilla".
    [[nodiscard]] std::string describeRequiredPort(PortSet ports) const;

private:
    std::shared_ptr<const GameTables> m_tables;
    Port m_port;
    Dialect m_dialect;
    std::shared_ptr<const TargetResources> m_resources;
};

/// Returns the ports that load the game's maps in this format.
[[nodiscard]] PortSet portsSupportingFormat(const Dialect& dialect, Game game);

/// Returns the ports that support a sector special and all of its generalised bits. The set is empty for a number that
/// is not in the table.
[[nodiscard]] PortSet portsWithSectorSpecial(const SectorTable& table, int special);

} // namespace wadwright
