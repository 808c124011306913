// An owning pointer for Windows' handles, and its errors as error codes.
#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace sg::win32 {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

// Windows reports failure as null or as INVALID_HANDLE_VALUE, depending on the call. Both give an empty
// handle.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace sg::win32
