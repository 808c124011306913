// The user's languages and time zone, as the system reports them. Each port implements it.
#pragma once

#include <ctime>
#include <optional>
#include <string>

namespace sg {

// Returns locales such as zh_TW.UTF-8 or zh-TW, best first, with colons between them.
std::string system_locales();
// Returns nothing for a time that the system cannot convert.
std::optional<std::tm> local_calendar_time(std::time_t seconds);

}  // namespace sg
