// Finds one of Windows' standard folders.
#pragma once

#include <shlobj.h>

#include <filesystem>
#include <memory>

namespace sg::win32 {

// Returns an empty path if Windows has no such folder.
inline std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DEFAULT, nullptr, &name);
    const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    return SUCCEEDED(result) ? name : L"";
}

}  // namespace sg::win32
