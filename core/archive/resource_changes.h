#pragma once

#include "core/archive/container.h"

#include <QStringList>

#include <map>

namespace wadwright {

/// Detects when the resources in the open files have changed on disk. A change that affects only maps, such as a save,
/// does not count.
class ResourceChanges {
public:
    struct PollResult {
        QStringList changed;
        bool isSettled = true; ///< False if a file is still being written. The caller should then poll again soon.
        QStringList toWatch;   ///< The files and folders that must be watched to notice a change.
    };

    /// Compares each container with its state when this object first saw its path, or last reported it as changed.
    [[nodiscard]] PollResult poll(std::span<const std::shared_ptr<const Container>> open);

private:
    struct TrackedFile {
        std::shared_ptr<const Container> container;
        QByteArray stamp; ///< The stamp when the resources were last compared. A stamp changes whenever the file does.
        QByteArray latestStamp; ///< The stamp at the last poll.
    };

    std::map<QString, TrackedFile> m_trackedFiles;
};

} // namespace wadwright
