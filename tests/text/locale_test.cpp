// Choosing a language from the system, and local time.
#include <gtest/gtest.h>
#include <cstdlib>
#include <ctime>

#include "text/locale.hpp"

namespace sg {
namespace {

TEST(Locale, ChineseTakesItsScriptFromTheTagOrElseTheRegion) {
    for (const char* locale : {"zh", "zh_CN.UTF-8", "zh_SG", "zh-Hans-HK"})
        EXPECT_EQ(language_for_locale(locale), "zh-Hans") << locale;
    for (const char* locale : {"zh_TW.UTF-8", "zh_HK", "zh_MO", "zh-Hant"})
        EXPECT_EQ(language_for_locale(locale), "zh-Hant") << locale;
}

TEST(Locale, AListGivesTheFirstLanguageWeHaveOrElseEnglish) {
    EXPECT_EQ(language_for_locale("fr:zh_CN:zh_TW"), "zh-Hans");
    for (const char* locale : {"", "C", "de_DE", "en_HK:zh_HK", "fr:en:zh"})
        EXPECT_EQ(language_for_locale(locale), "en") << locale;
}

TEST(Locale, TheFirstVariableWithAValueDecides) {
    setenv("LANGUAGE", "", 1);
    setenv("LC_ALL", "zh_TW.UTF-8", 1);
    setenv("LANG", "zh_CN.UTF-8", 1);
    EXPECT_EQ(system_language(), "zh-Hant");
}

TEST(Locale, DatesAndTimesAreLocal) {
    setenv("TZ", "CST-8", 1);
    tzset();
    const std::chrono::sys_seconds at{std::chrono::seconds(1'700'000'000)};
    EXPECT_EQ(format_date(at), "2023-11-15");
    EXPECT_EQ(format_time(at), "06:13:20");
}

}  // namespace
}  // namespace sg
