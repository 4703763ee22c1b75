#include "core/definitions/actors/actor_syntax.h"

#include <cmath>

namespace wadwright {
namespace {

class Evaluator {
public:
    using Lookup = std::function<const Expression*(const std::string&)>;
    using Tokens = std::span<const std::string>;

    struct Value {
        double number = NAN; ///< NaN stands for an expression that cannot be computed.
        bool isInteger = false;
    };

    explicit Evaluator(const Lookup& constant) : m_constant(constant) {}

    Value whole(Tokens rest, int depth) {
        const Value value = sum(rest, depth);
        return rest.empty() ? value : Value();
    }

private:
    static bool accept(Tokens& rest, std::string_view mark) {
        const bool isMatch = !rest.empty() && rest.front() == mark;
        rest = rest.subspan(isMatch ? 1 : 0);
        return isMatch;
    }

    Value sum(Tokens& rest, int depth) {
        Value left = product(rest, depth);
        for (bool adds = false; (adds = accept(rest, "+")) || accept(rest, "-");) {
            const Value right = product(rest, depth);
            left = {left.number + (adds ? right.number : -right.number), left.isInteger && right.isInteger};
        }
        return left;
    }

    Value product(Tokens& rest, int depth) {
        Value left = factor(rest, depth);
        for (bool multiplies = false; (multiplies = accept(rest, "*")) || accept(rest, "/");) {
            const Value right = factor(rest, depth);
            if (!multiplies && right.number == 0)
                return {};
            const double exact = multiplies ? left.number * right.number : left.number / right.number;
            left.isInteger = left.isInteger && right.isInteger;
            left.number = left.isInteger ? std::trunc(exact) : exact;
        }
        return left;
    }

    Value factor(Tokens& rest, int depth) {
        // Constants that each use the next one twice would take exponential time.
        constexpr int maxSteps = 1000;
        if (rest.empty() || depth == definition_limits::chainLength || ++m_steps > maxSteps) {
            rest = {};
            return {};
        }
        const std::string& token = rest.front();
        rest = rest.subspan(1);
        if (token == "+" || token == "-") {
            const Value value = factor(rest, depth + 1);
            return {token == "-" ? -value.number : value.number, value.isInteger};
        }
        if (token == "(") {
            const Value value = sum(rest, depth + 1);
            return accept(rest, ")") ? value : Value();
        }
        if (const auto number = numberIn(token))
            return {*number, !token.contains('.')};
        const Expression* constant = m_constant(token);
        return constant ? whole(*constant, depth + 1) : Value();
    }

    const Lookup& m_constant;
    int m_steps = 0;
};

} // namespace

std::optional<double> evaluate(const Expression& expression,
                               const std::function<const Expression*(const std::string&)>& constant) {
    const double value = Evaluator(constant).whole(expression, 0).number;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace wadwright
