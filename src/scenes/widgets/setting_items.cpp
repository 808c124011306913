#include "scenes/widgets/setting_items.hpp"

#include <algorithm>

namespace sg {

MenuItem slider_item(const Context& context, const char* label_id, int Settings::* member, int low, int high,
                     int stride) {
    const auto now = [&context, member] { return context.session.settings().*member; };
    return {.label_id = label_id,
            .value = [&context, now] { return context.text("unit.percent", {{"number", now()}}); },
            .adjust =
                [=, &context](int by) {
                    change_setting(context, member, std::clamp(now() + by * stride, low, high));
                },
            .level = [=] { return real(now()) / real(high); }};
}

MenuItem switch_item(const Context& context, const char* label_id, bool Settings::* member) {
    const auto now = [&context, member] { return context.session.settings().*member; };
    return {.label_id = label_id,
            .value = [&context, now] { return context.text(now() ? "settings.on" : "settings.off"); },
            .adjust = [=, &context](int) { change_setting(context, member, !now()); }};
}

MenuItem vault_switch(const Context& context, const char* label_id, bool VaultOptions::* member) {
    LiveVault& vault = context.session.vault();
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
