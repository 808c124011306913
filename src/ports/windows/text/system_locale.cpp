#include "text/system_locale.hpp"

#include <windows.h>

#include <array>

namespace sg {

// The language of Windows' own menus, and not that of the user's dates and numbers.
std::string system_locales() {
    std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(), name.size());
    return name.data();
}

std::optional<std::tm> local_calendar_time(std::time_t seconds) {
    std::tm parts{};
    return localtime_s(&parts, &seconds) == 0 ? std::optional(parts) : std::nullopt;
}

}  // namespace sg
