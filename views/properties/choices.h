#pragma once

// What a field offers by name.

#include "core/game/target_engine.h"
#include "core/scene/project.h"

#include <QPixmap>

namespace wadwright {

struct Choice {
    QString text;     ///< As listed, and as put into the field.
    QString name;     ///< Typed in full, it means this choice even if others contain it.
    QString keywords; ///< Also searched.
    int number = 0;
    QString unavailable; ///< Why the target engine lacks it. Such a choice is not listed, and is refused by name.
};
using Choices = std::vector<Choice>;

/// Those that have every word of `search`, the one that it names first.
[[nodiscard]] Choices matching(const Choices& choices, const QString& search);
/// The choice that `search` names, or else the only one that matches.
[[nodiscard]] Result<Choice> onlyMatch(const Choices& choices, const QString& search);

[[nodiscard]] Choices thingChoices(const TargetEngine& target);
[[nodiscard]] Choices lineSpecialChoices(const TargetEngine& target);
[[nodiscard]] Choices actionChoices(const TargetEngine& target);
[[nodiscard]] Choices lockChoices(const GameTables& tables);
[[nodiscard]] Choices sectorSpecialChoices(const TargetEngine& target);
[[nodiscard]] Choices textureChoices(const TextureSet& textures, TextureKind kind);

/// These three say so if the target lacks it.
[[nodiscard]] QString describeThing(const TargetEngine& target, int type);
[[nodiscard]] QString describeLineSpecial(const TargetEngine& target, int number);
[[nodiscard]] QString describeAction(const TargetEngine& target, int number);
[[nodiscard]] QString describeLock(const GameTables& tables, int number);

/// A square of `side` points with the picture in its middle. Null if no open file has the picture.
[[nodiscard]] QPixmap thumbnailOf(const TextureSet& textures, TextureKind kind, const QString& name, int side,
                                  double pixelRatio);

} // namespace wadwright
