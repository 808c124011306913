#include "text/locale.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>

#include "text/system_locale.hpp"

namespace sg {
namespace {

std::tm calendar_time(std::chrono::sys_seconds at) {
    return local_calendar_time(at.time_since_epoch().count())
        .value_or(std::tm{.tm_mday = 1});  // fmt refuses day 0
}

}  // namespace

std::string language_for_locale(std::string_view locales) {
    while (!locales.empty() && !locales.starts_with("en")) {
        const std::string_view locale = locales.substr(0, locales.find(':'));
        const auto has = [&](std::string_view part) { return locale.find(part) != std::string_view::npos; };
        if (locale.starts_with("zh"))
            return !has("Hans") && (has("Hant") || has("TW") || has("HK") || has("MO")) ? "zh-Hant"
                                                                                        : "zh-Hans";
        locales.remove_prefix(std::min(locale.size() + 1, locales.size()));
    }
    return "en";
}

std::string system_language() {
    return language_for_locale(system_locales());
}

std::string format_date(std::chrono::sys_seconds at) {
    return fmt::format("{:%Y-%m-%d}", calendar_time(at));
}

std::string format_time(std::chrono::sys_seconds at) {
    return fmt::format("{:%H:%M:%S}", calendar_time(at));
}

std::string format_utc_date(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::string format_decimal(double number, int places) {
    if (std::abs(number) * std::pow(10, places) <= 0.5) number = 0;
    return fmt::format("{:.{}f}", number, places);
}

WeekHour local_week_hour(std::chrono::sys_seconds at) {
    const std::tm parts = calendar_time(at);
    return {(parts.tm_wday + 6) % 7, parts.tm_hour};
}

}  // namespace sg
