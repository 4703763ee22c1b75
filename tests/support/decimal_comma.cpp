#include "tests/support/decimal_comma.h"

#include "tests/support/files.h"

#include <QFile>
#include <QProcess>

#include <clocale>

namespace wadwright::test {

DecimalComma::DecimalComma() {
    const QString source =
        writeScratch("comma.txt", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    QProcess localedef;
    localedef.start("localedef", {"--force", "-i", source, scratchPath("comma")});
    localedef.waitForFinished();
    qputenv("LOCPATH", QFile::encodeName(scratchPath("")));
    if (!std::setlocale(LC_NUMERIC, "comma"))
        std::setlocale(LC_NUMERIC, "de_DE");
    QLocale::setDefault(QLocale::German);
}

DecimalComma::~DecimalComma() {
    QLocale::setDefault(m_before);
    qunsetenv("LOCPATH");
    std::setlocale(LC_NUMERIC, "C");
}

bool DecimalComma::isActive() {
    return *std::localeconv()->decimal_point == ',';
}

} // namespace wadwright::test
