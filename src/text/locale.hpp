// The system's language and its local time.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace sg {

// Returns the language code for a POSIX locale such as zh_TW.UTF-8. Given a colon-separated list, uses the
// first locale that the game supports.
std::string language_for_locale(std::string_view locales);
std::string system_language();

// These two format as 2031-07-04 and 18:05:09, in every language.
std::string format_date(std::chrono::sys_seconds at);
std::string format_time(std::chrono::sys_seconds at);
std::string format_utc_date(std::chrono::sys_days day);
// Formats a number with `places` decimals. Never returns "-0.0".
std::string format_decimal(double number, int places);

struct WeekHour {
    int weekday = 0;  // 0 is Monday
    int hour = 0;
};
WeekHour local_week_hour(std::chrono::sys_seconds at);

}  // namespace sg
