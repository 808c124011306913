// Finds the folder that the zip was unpacked to.
#pragma once

#include <windows.h>

#include <filesystem>

namespace sg::win32 {

inline std::filesystem::path program_folder() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return std::filesystem::path(name).parent_path();
}

}  // namespace sg::win32
