#include "scenes/widgets/setting_items.hpp"

#include <algorithm>

namespace sg {

MenuItem slider_item(const Context& context, Preferences& preferences, const char* label_id,
                     int Settings::* member, int low, int high, int stride) {
    const auto now = [&context, member] { return context.settings.*member; };
    return {.label_id = label_id,
            .value = [&context, now] { return context.text("unit.percent", {{"number", now()}}); },
            .adjust =
                [=, &preferences](int by) {
                    change_setting(preferences, member, std::clamp(now() + by * stride, low, high));
                },
            .level = [=] { return real(now()) / real(high); }};
}

MenuItem switch_item(const Context& context, Preferences& preferences, const char* label_id,
                     bool Settings::* member) {
    const auto now = [&context, member] { return context.settings.*member; };
    return {.label_id = label_id,
            .value = [&context, now] { return context.text(now() ? "settings.on" : "settings.off"); },
            .adjust = [=, &preferences](int) { change_setting(preferences, member, !now()); }};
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
