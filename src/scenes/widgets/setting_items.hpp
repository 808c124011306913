// Menu rows that change a setting, which takes effect and is saved at once.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/profile/preferences.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

template <class Type>
void change_setting(Preferences& preferences, Type Settings::* member, Type value) {
    Settings settings = preferences.current();
    settings.*member = std::move(value);
    preferences.change(settings);
}

// A percentage.
MenuItem slider_item(const Context& context, Preferences& preferences, const char* label_id,
                     int Settings::* member, int low, int high, int stride);
MenuItem switch_item(const Context& context, Preferences& preferences, const char* label_id,
                     bool Settings::* member);
MenuItem vault_switch(const Context& context, LiveVault& vault, const char* label_id,
                      bool VaultOptions::* member);

}  // namespace sg
