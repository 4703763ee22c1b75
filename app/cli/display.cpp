#include "app/cli/display.h"

#include "views/render/graphics_api.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace wadwright {

void prepareDisplay([[maybe_unused]] bool drawsOffscreen) {
    requestOpenGlVersion();
    // Platform plugins chat about what they find.
    QLoggingCategory::setFilterRules("default.debug=false");
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const QByteArray asked = qgetenv("QT_QPA_PLATFORM");
    // The offscreen platform has no Vulkan, and no OpenGL without a display.
    if (!asked.isEmpty() && !(drawsOffscreen && asked == "offscreen"))
        return;
    QByteArrayList platforms;
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms << "wayland";
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms << "xcb";
    // That plugin warns that it found no monitor, which is why it was chosen.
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
