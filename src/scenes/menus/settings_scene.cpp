#include "scenes/menus/settings_scene.hpp"

#include <algorithm>

#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

template <class Type>
void change_setting(const Context& context, Type Settings::* member, Type value) {
    Settings settings = context.session.settings();
    settings.*member = std::move(value);
    context.session.preferences().change(settings);
}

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

MenuItem language_item(const Context& context) {
    const auto now = [&context] { return context.session.settings().language; };
    return {.label_id = "settings.language",
            .value = [&context, now] { return context.text.in("language", now()); },
            .adjust =
                [&context, now](int by) {
                    change_setting(context, &Settings::language,
                                   std::string(cycled(language_choices, now(), by)));
                }};
}

std::vector<MenuItem> setting_items(const Context& context) {
    return {slider_item(context, "settings.music", &Settings::music_volume, 0, 100, 10),
            slider_item(context, "settings.effects", &Settings::effects_volume, 0, 100, 10),
            switch_item(context, "settings.fullscreen", &Settings::fullscreen),
            language_item(context),
            switch_item(context, "settings.shake_and_flash", &Settings::shake_and_flash),
            switch_item(context, "settings.rumble", &Settings::rumble),
            slider_item(context, "settings.dead_zone", &Settings::dead_zone, Settings::min_dead_zone,
                        Settings::max_dead_zone, 5),
            switch_item(context, "settings.swap_confirm", &Settings::swap_confirm)};
}

}  // namespace

SettingsScene::SettingsScene(const Context& cabinet)
    : Screen(cabinet), menu_(cabinet, {240, 122, 800, 56}, setting_items(cabinet)) {}

void SettingsScene::handle(const Input& input) {
    if (input.action == Action::Back)
        context.go_back();
    else
        menu_.handle(input);
}

void SettingsScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.settings"));
    menu_.draw(canvas);
}

}  // namespace sg
