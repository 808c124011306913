// Menu rows for settings. A change takes effect and is saved at once.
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

// Returns one row for each of the `setting_specs` on this page.
std::vector<MenuItem> setting_items(const Context& context, Preferences& preferences, SettingsPage page);
MenuItem vault_switch(const Context& context, LiveVault& vault, const char* label_id,
                      bool VaultOptions::* member);

}  // namespace sg
