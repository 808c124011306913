#include "text/system_locale.hpp"

#include <cstdlib>

namespace sg {

std::string system_locales() {
    // Check the variables in the same order as gettext.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') return value;
    return "";
}

std::optional<std::tm> local_calendar_time(std::time_t seconds) {
    std::tm parts{};
    return localtime_r(&seconds, &parts) != nullptr ? std::optional(parts) : std::nullopt;
}

}  // namespace sg
