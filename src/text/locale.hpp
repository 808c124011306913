// The system's language and its local time.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace sg {

// The catalogue for a POSIX locale such as zh_TW.UTF-8, or for the first we have of a list with colons.
std::string language_for_locale(std::string_view locales);
std::string system_language();

// 2031-07-04 and 18:05:09, which read the same in every language we have.
std::string format_date(std::chrono::sys_seconds at);
std::string format_time(std::chrono::sys_seconds at);

}  // namespace sg
