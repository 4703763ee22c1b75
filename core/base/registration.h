#pragma once

/// Appends the result of `function()` to the vector `list`. It also declares the function, so an entry that is defined
/// in a source file of its own, such as a check, a tool or a 2D layer, needs no header and only this one line.
/// The function must be in the namespace `wadwright`, take no arguments and return the vector's element type.
#define WADWRIGHT_REGISTER(list, function)                                                                             \
    extern decltype(list)::value_type function();                                                                      \
    (list).push_back(function())
