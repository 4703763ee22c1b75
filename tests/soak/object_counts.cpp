#include "tests/soak/object_counts.h"

#include "views/qt_workarounds/leaked_connections.h"

#include <QApplication>
#include <QMetaMethod>
#include <QWidget>
#include <QWindow>

#include <format>

namespace wadwright::test {
namespace {

/// Makes the protected function QObject::receivers() public.
struct Sender : QObject {
    using QObject::receivers;
};

void countWithChildren(const QObject& object, ObjectCounts& counts) {
    const QMetaObject& type = *object.metaObject();
    ++counts[type.className()];
    for (int index = 0; index < type.methodCount(); ++index) {
        if (const QMetaMethod method = type.method(index); method.methodType() == QMetaMethod::Signal) {
            const std::string name = method.methodSignature().toStdString();
            const std::string signal = std::to_string(QSIGNAL_CODE) + name;
            counts[type.className() + ("::" + name)] += (object.*&Sender::receivers)(signal.c_str());
        }
    }
    for (const QObject* child : object.children())
        countWithChildren(*child, counts);
}

} // namespace

ObjectCounts countObjects() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    ObjectCounts counts;
    countWithChildren(*qApp, counts);
    for (const QWidget* widget : QApplication::topLevelWidgets())
        if (!widget->parent())
            countWithChildren(*widget, counts);
    for (const QWindow* window : QApplication::topLevelWindows())
        countWithChildren(*window, counts);
    return counts;
}

std::string growthBetween(const ObjectCounts& before, const ObjectCounts& after) {
    std::string lines;
    for (const auto& [name, count] : after) {
        const int earlier = before.contains(name) ? before.at(name) : 0;
        if (count > earlier && !isLeakedByQt(name))
            lines += std::format("{}: {} to {}\n", name, earlier, count);
    }
    return lines;
}

} // namespace wadwright::test
