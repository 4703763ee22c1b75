#pragma once

#include <QLocale>

namespace wadwright::test {

/// While this object exists, the C library and Qt use a decimal comma, so 1.5 is written as 1,5.
class DecimalComma {
public:
    DecimalComma();
    ~DecimalComma();
    Q_DISABLE_COPY_MOVE(DecimalComma)

    /// Returns false if the system has no such locale, and no localedef to create one.
    [[nodiscard]] static bool isActive();

private:
    QLocale m_before;
};

} // namespace wadwright::test
