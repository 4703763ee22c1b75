#pragma once

#include <QString>

#include <optional>

namespace wadwright {

/// A number typed into a field. "64" or "-8" sets the value; "++8", "--8", "**2" and "//2" change each old value.
struct NumberInput {
    enum class Operation { Set, Add, Subtract, Multiply, Divide };

    Operation operation = Operation::Set;
    double operand = 0;

    /// Returns nullopt if the text has none of those forms. The decimal mark can be a point or a comma, in every
    /// locale.
    [[nodiscard]] static std::optional<NumberInput> parse(const QString& text);
    /// Returns the new value. If `isInteger` is set, a product or a quotient is rounded. A typed value is never
    /// rounded.
    [[nodiscard]] double appliedTo(double old, bool isInteger) const;
};

} // namespace wadwright
