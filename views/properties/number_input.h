#pragma once

#include <QString>

#include <optional>

namespace wadwright {

/// A typed number: "64" or "-8" as it is, or "++8", "--8", "**2" and "//2" for a change to each old value.
struct NumberInput {
    enum class Operation { Set, Add, Subtract, Multiply, Divide };

    Operation operation = Operation::Set;
    double operand = 0;

    /// Nothing if the text is none of those. The decimal mark is a point or a comma, in every locale.
    [[nodiscard]] static std::optional<NumberInput> parse(const QString& text);
    /// With `whole`, a product or a quotient is rounded. What was typed never is.
    [[nodiscard]] double appliedTo(double old, bool whole) const;
};

} // namespace wadwright
