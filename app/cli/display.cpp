#include "app/cli/display.h"

#include "views/render/graphics_api.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace wadwright {

void prepareDisplay([[maybe_unused]] bool drawsOffscreen) {
    requestOpenGlVersion();
    // This silences the debug messages of the platform plugins.
    QLoggingCategory::setFilterRules("default.debug=false");
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const QByteArray requestedPlatform = qgetenv("QT_QPA_PLATFORM");
    // The offscreen platform has no Vulkan, and no OpenGL without a display.
    if (!requestedPlatform.isEmpty() && !(drawsOffscreen && requestedPlatform == "offscreen"))
        return;
    QByteArrayList platforms;
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms << "wayland";
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms << "xcb";
    // The vkkhrdisplay plugin warns that it found no monitor, which is expected here.
    if (drawsOffscreen && platforms.isEmpty())
        QLoggingCategory::setFilterRules("default.debug=false\ndefault.warning=false");
    if (drawsOffscreen)
        platforms << "vkkhrdisplay";
    qputenv("QT_QPA_PLATFORM", (platforms << "offscreen").join(';'));
#endif
}

Result<> checkDisplay() {
    if (QGuiApplication::platformName() == "offscreen")
        return fail("there is no display to open a window on. Set DISPLAY, or run it under xvfb-run; "
                    "the other commands need none");
    return {};
}

} // namespace wadwright
