#include "tests/support/registry.h"

#include <QFileInfo>

#include <map>

namespace wadwright::test {
namespace {

std::map<QString, Factory>& factories() {
    static std::map<QString, Factory> byStem;
    return byStem;
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    return factories().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

int runRegisteredTests(QStringList arguments) {
    if (arguments.size() == 1) {
        qCritical("Name the file whose tests to run:");
        for (const auto& [stem, factory] : factories())
            qCritical("  %s", qPrintable(stem));
        return 2;
    }
    const QString stem = arguments.takeAt(1);
    const auto found = factories().find(stem);
    if (found == factories().end()) {
        qCritical("No test class is registered in %s.cpp", qPrintable(stem));
        return 2;
    }
    return QTest::qExec(found->second().get(), arguments);
}

} // namespace wadwright::test
