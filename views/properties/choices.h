#pragma once

// Lists and searches the named values that a property field offers: thing types, specials, locks and textures.

#include "core/game/target_engine.h"
#include "core/project/project.h"
#include "core/search/matcher.h"

#include <QPixmap>

namespace wadwright {

struct Choice {
    QString text; ///< This text is shown in the list, and is put into the field when it is chosen.
    SearchEntry entry;
    int number = 0;
    /// If this is not empty, it says why the target engine lacks the choice. Such a choice is not listed, and typing
    /// its name is an error.
    QString unavailable;
};
using Choices = std::vector<Choice>;

/// Returns the available choices that match `search`, with the best first.
[[nodiscard]] Choices matching(const Choices& choices, const QString& search);
/// Returns the choice that `search` names in full, or else the only choice that matches it.
[[nodiscard]] Result<Choice> onlyMatch(const Choices& choices, const QString& search);

[[nodiscard]] Choices thingChoices(const TargetEngine& target);
[[nodiscard]] Choices lineSpecialChoices(const TargetEngine& target);
[[nodiscard]] Choices actionChoices(const TargetEngine& target);
[[nodiscard]] Choices lockChoices(const TargetEngine& target);
[[nodiscard]] Choices sectorSpecialChoices(const TargetEngine& target);
[[nodiscard]] Choices textureChoices(const TextureSet& textures, TextureKind kind);

// Each `describe` function returns a display name, with a note if the target engine lacks the thing, special or lock.
[[nodiscard]] QString describeThing(const TargetEngine& target, int type);
[[nodiscard]] QString describeLineSpecial(const TargetEngine& target, int number);
[[nodiscard]] QString describeAction(const TargetEngine& target, int number);
[[nodiscard]] QString describeLock(const TargetEngine& target, int number);

/// Returns a square of `side` device-independent pixels with the texture in its centre. The pixmap is null if no open
/// file has the texture.
[[nodiscard]] QPixmap thumbnailOf(const TextureSet& textures, TextureKind kind, const QString& name, int side,
                                  double pixelRatio);

} // namespace wadwright
