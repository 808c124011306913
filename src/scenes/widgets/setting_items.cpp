#include "scenes/widgets/setting_items.hpp"

#include <algorithm>

#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

MenuItem item_for(const Context& context, Preferences& preferences, std::string_view /*key*/,
                  SettingSpec::Percent kind) {
    const auto now = [&context, kind] { return context.settings.*kind.member; };
    return {.value = [&context, now] { return context.text("unit.percent", {{"number", now()}}); },
            .adjust =
                [=, &preferences](int by) {
                    change_setting(preferences, kind.member,
                                   std::clamp(now() + by * kind.step, kind.low, kind.high));
                },
            .level = [=] { return real(now()) / real(kind.high); }};
}

MenuItem item_for(const Context& context, Preferences& preferences, std::string_view /*key*/,
                  SettingSpec::Switch kind) {
    const auto now = [&context, kind] { return context.settings.*kind.member; };
    return {.value = [&context, now] { return context.text(now() ? "settings.on" : "settings.off"); },
            .adjust = [=, &preferences](int) { change_setting(preferences, kind.member, !now()); }};
}

MenuItem item_for(const Context& context, Preferences& preferences, std::string_view key,
                  SettingSpec::Choice kind) {
    const auto now = [&context, kind] { return context.settings.*kind.member; };
    return {.value = [=, &context] { return context.text.in(key, now()); },
            .adjust =
                [=, &preferences](int by) {
                    change_setting(preferences, kind.member, std::string(cycled(kind.choices, now(), by)));
                }};
}

}  // namespace

std::vector<MenuItem> setting_items(const Context& context, Preferences& preferences, SettingsPage page) {
    std::vector<MenuItem> items;
    for (const SettingSpec& spec : setting_specs) {
        if (spec.page != page) continue;
        items.push_back(
            std::visit([&](auto kind) { return item_for(context, preferences, spec.key, kind); }, spec.kind));
        items.back().label_id = "settings." + std::string(spec.key);
    }
    return items;
}

MenuItem vault_switch(const Context& context, LiveVault& vault, const char* label_id,
                      bool VaultOptions::* member) {
    return {
        .label_id = label_id,
        .value = [&context, &vault,
                  member] { return context.text(vault.options().*member ? "settings.on" : "settings.off"); },
        .adjust =
            [&vault, member](int) {
                VaultOptions options = vault.options();
                options.*member = !(options.*member);
                vault.set_options(options);
            }};
}

}  // namespace sg
