#pragma once

#include "core/game/game_tables.h"
#include "core/game/map_format.h"

#include <memory>

namespace wadwright {

/// The engine that a map is made for: a game, a port, and the format in which that port is given the map. Editing,
/// the panels, conversion, the checks and Test Map all ask this what is allowed, so they cannot disagree.
///
/// The look-ups give only what the target has. `tables()` also holds what other ports have, for naming what a file
/// already contains.
class TargetEngine {
public:
    TargetEngine(std::shared_ptr<const GameTables> tables, Port port, Dialect dialect)
        : m_tables(std::move(tables)), m_port(port), m_dialect(std::move(dialect)) {}

    [[nodiscard]] const GameTables& tables() const { return *m_tables; }
    [[nodiscard]] Game game() const { return m_tables->game; }
    [[nodiscard]] Port port() const { return m_port; }
    [[nodiscard]] const Dialect& dialect() const { return m_dialect; }
    [[nodiscard]] TargetEngine with(Port port) const { return {m_tables, port, m_dialect}; }
    [[nodiscard]] TargetEngine with(Dialect dialect) const { return {m_tables, m_port, std::move(dialect)}; }

    /// For things, and for the behaviours in features.h.
    [[nodiscard]] bool has(PortSet ports) const { return ports.has(m_port); }
    /// For specials, flags and fields. The namespaces that are named after a game turn a port's additions off.
    [[nodiscard]] bool hasInMap(PortSet ports) const;
    /// Whether the port loads maps of this format at all.
    [[nodiscard]] bool readsFormat() const;

    [[nodiscard]] const ThingType* thing(int type) const;
    /// A Doom-format special, generalised ones included.
    [[nodiscard]] std::optional<LineSpecial> lineSpecial(int number) const;
    [[nodiscard]] const ActionSpecial* action(int number) const;
    [[nodiscard]] const SectorTable& sectorTable() const;
    /// The number and all of its higher bits.
    [[nodiscard]] bool hasSectorSpecial(int special) const;
    [[nodiscard]] bool hasFlag(const FlagType& flag) const;
    /// `element` is as "sidedef", and `key` is in lower case.
    [[nodiscard]] const KnownField* field(std::string_view element, std::string_view key) const;

    /// Why the target lacks something, as "needs Boom, and the target is Vanilla".
    [[nodiscard]] std::string whyNot(PortSet ports) const;

private:
    std::shared_ptr<const GameTables> m_tables;
    Port m_port;
    Dialect m_dialect;
};

/// The ports that load a game's maps of this format.
[[nodiscard]] PortSet portsReading(const Dialect& dialect, Game game);

/// The ports that have a sector special and all of its higher bits. None for a number that is not in the table.
[[nodiscard]] PortSet portsWithSectorSpecial(const SectorTable& table, int special);

} // namespace wadwright
