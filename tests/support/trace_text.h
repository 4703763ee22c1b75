#pragma once

// These helpers write small traces as text. The JSON has single quotes, which `writeTrace` turns into double ones.

#include "core/trace/replay/trace_report.h"

#include <QStringList>

namespace wadwright::test {

/// Writes a version 2 trace, and returns its path. `header` and each frame are the keys of a line, without the braces.
QString writeTrace(const QStringList& frames, const QString& header = {}, const QString& name = "text.jsonl");
[[nodiscard]] Result<TraceReport> inspectText(const QStringList& frames, const QString& header = {},
                                              const InspectOptions& options = {});
/// Returns the frame and the kind of each fault, such as "1 stale-slot, 1 not-drawn", or the refusal's message.
[[nodiscard]] QString faultsIn(const QStringList& frames, const QString& header = {},
                               const InspectOptions& options = {});

/// Returns a matrix with a uniform scale, at a point of the X axis.
[[nodiscard]] QString matrixText(double x, double scale = 1);
/// Returns a spawn event at a point of the X axis. `more` holds further keys, each after a comma.
[[nodiscard]] QString spawnText(int id, const QString& model, double x, const QString& more = {});

/// Returns the keys of a frame in which imps 1 and 2 and crate 3 are spawned at x = 10, 20 and 30, and are written to
/// slots 0, 1 and 2. It has no draws.
[[nodiscard]] QString threeEntities();
/// Returns the key that draws those three correctly.
[[nodiscard]] QString threeEntitiesDrawn();

/// Returns the frames of an engine with staged vertex, index and joint buffers. Frame 0 loads two meshes and spawns two
/// imps. Frame 1 moves imp 1 and uploads both slots. Frame 2 frees the rock's vertices, which frames 2 and 3 still
/// draw. Frame 4 is correct again. Frame 5 kills imp 2, whose matrix is still drawn.
[[nodiscard]] QStringList meshEngineFrames();

} // namespace wadwright::test
