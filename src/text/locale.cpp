#include "text/locale.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

namespace sg {
namespace {

std::string local_time(std::chrono::sys_seconds at, bool date) {
    const std::time_t seconds = at.time_since_epoch().count();
    std::tm parts{};
    std::array<char, 32> text{};
    if (localtime_r(&seconds, &parts) == nullptr) return "?";
    return {text.data(), std::strftime(text.data(), text.size(), date ? "%Y-%m-%d" : "%H:%M:%S", &parts)};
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
    // The order that gettext uses.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return language_for_locale(value);
    return "en";
}

std::string format_date(std::chrono::sys_seconds at) {
    return local_time(at, true);
}

std::string format_time(std::chrono::sys_seconds at) {
    return local_time(at, false);
}

}  // namespace sg
