#pragma once

#include "core/base/error.h"

#include <type_traits>

// An engine may build this library with -fno-exceptions, and then has nothing to catch.
#ifdef __cpp_exceptions

namespace wadwright {

/// Returns an error message for the exception that is being handled. Call it only inside a catch block.
[[nodiscard]] Error errorOfCurrentException();

template <class Value>
struct AsResult {
    using Type = Result<Value>;
};
template <class Value>
struct AsResult<Result<Value>> {
    using Type = Result<Value>;
};

/// Calls `work` and turns any exception, such as `std::bad_alloc`, into an error. If `work` returns a `Result`, it is
/// passed on unchanged. All background work goes through this, because an exception that leaves a thread terminates the
/// program.
template <class Work>
[[nodiscard]] typename AsResult<std::invoke_result_t<const Work&>>::Type guarded(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<const Work&>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (...) {
        return std::unexpected(errorOfCurrentException());
    }
}

} // namespace wadwright

#endif
