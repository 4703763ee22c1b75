#pragma once

#include <QCoreApplication>

namespace wadwright {

/// Translates text like QObject::tr, for code outside a class.
inline QString tr(const char* text) {
    return QCoreApplication::translate("Wadwright", text);
}

} // namespace wadwright
