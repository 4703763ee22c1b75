#include "core/sim/actors/monster_ai.h"

#include "core/base/tics.h"
#include "core/sim/actors/grid_cell.h"
#include "core/sim/actors/walking.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

constexpr double unitsPerTic = 2;
constexpr float degreesPerTic = 9;
constexpr double sightRange = 768;
/// This is longer than the game's melee range, so that an attacker does not fill the view.
constexpr double attackRange = 112;
constexpr std::uint32_t chaseTics = 6;

} // namespace

void MonsterAi::think(Actor& enemy, std::uint64_t tic, glm::dvec3 player) {
    const glm::dvec3 eye = glm::dvec3(enemy.placement.feet(m_map)) + glm::dvec3(0, 0, enemyHeight * 0.75);
    const double distance = glm::distance(eye, player);
    if (distance < sightRange && hasLineOfSight(m_map, m_geometry, eye, player)) {
        const bool attacks = distance < attackRange;
        enemy.heading = static_cast<float>(glm::degrees(std::atan2(player.y - eye.y, player.x - eye.x)));
        enemy.play(attacks ? ClipRole::Attack : ClipRole::Walk, tic);
        enemy.nextThinkTic =
            tic + (attacks ? std::max(enemy.ticsOf(ClipRole::Attack), chaseTics) : chaseTics + randomBelow(chaseTics));
        return;
    }
    const bool wanders = randomBelow(2) == 0;
    enemy.heading = wanders ? static_cast<float>(randomBelow(360)) : enemy.angle;
    enemy.play(wanders ? ClipRole::Walk : ClipRole::Idle, tic);
    enemy.nextThinkTic = tic + ticsPerSecond / 2 + randomBelow(ticsPerSecond);
}

std::span<const Side> MonsterAi::sidesAround(glm::dvec2 point) {
    constexpr double cellSize = 64;
    constexpr std::size_t maxCachedCells = 1 << 19;
    if (m_sidesByCell.size() >= maxCachedCells)
        clearWallCache();
    const glm::ivec2 cell = cellAt(point, cellSize);
    const auto [entry, isNew] = m_sidesByCell.try_emplace(keyOfCell(cell));
    if (isNew)
        entry->second = sidesNear(m_geometry, (glm::dvec2(cell) + 0.5) * cellSize, enemyRadius + cellSize * 0.71);
    return entry->second;
}

bool MonsterAi::act(Actor& enemy, std::uint64_t tic, glm::dvec3 player) {
    if (tic >= enemy.nextThinkTic)
        think(enemy, tic, player);
    if (enemy.heading == enemy.angle && enemy.playing.role != ClipRole::Walk)
        return false;
    const float turn = std::clamp(std::remainder(enemy.heading - enemy.angle, 360.0F), -degreesPerTic, degreesPerTic);
    enemy.angle = std::remainder(enemy.angle + turn, 360.0F);
    if (enemy.playing.role != ClipRole::Walk || std::abs(turn) == degreesPerTic)
        return turn != 0;

    const double angle = glm::radians(double{enemy.angle});
    const glm::dvec2 step = unitsPerTic * glm::dvec2(std::cos(angle), std::sin(angle));
    if (const auto moved =
            walk(m_map, m_geometry, enemy.placement, step, sidesAround(enemy.placement.position + step))) {
        enemy.placement = *moved;
        return true;
    }
    // The enemy is blocked, so it tries another direction for a second before it looks for the player again.
    enemy.heading = enemy.angle + static_cast<float>(60 + randomBelow(240));
    enemy.nextThinkTic = tic + ticsPerSecond;
    return turn != 0;
}

} // namespace wadwright
