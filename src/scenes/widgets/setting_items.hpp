// Menu rows that change a setting, which takes effect and is saved at once.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

template <class Type>
void change_setting(const Context& context, Type Settings::* member, Type value) {
    Settings settings = context.session.settings();
    settings.*member = std::move(value);
    context.session.preferences().change(settings);
}

// A percentage.
MenuItem slider_item(const Context& context, const char* label_id, int Settings::* member, int low, int high,
                     int stride);
MenuItem switch_item(const Context& context, const char* label_id, bool Settings::* member);
MenuItem vault_switch(const Context& context, const char* label_id, bool VaultOptions::* member);

}  // namespace sg
