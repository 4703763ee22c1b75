#include "views/properties/number_input.h"

#include <QStringList>

#include <cmath>
#include <utility>

namespace wadwright {

std::optional<NumberInput> NumberInput::parse(const QString& text) {
    const QString trimmed = text.trimmed().replace(',', '.');
    const qsizetype operatorIndex = QStringList{"++", "--", "**", "//"}.indexOf(trimmed.left(2));
    bool isNumber = false;
    const double operand = trimmed.mid(operatorIndex < 0 ? 0 : 2).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(operand))
        return std::nullopt;
    return NumberInput{static_cast<Operation>(operatorIndex + 1), operand};
}

double NumberInput::appliedTo(double old, bool isInteger) const {
    const auto roundIfInteger = [isInteger](double value) { return isInteger ? std::round(value) : value; };
    switch (operation) {
    case Operation::Set: return operand;
    case Operation::Add: return old + operand;
    case Operation::Subtract: return old - operand;
    case Operation::Multiply: return roundIfInteger(old * operand);
    case Operation::Divide: return roundIfInteger(old / operand);
    }
    std::unreachable();
}

} // namespace wadwright
