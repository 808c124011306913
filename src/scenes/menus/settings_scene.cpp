#include "scenes/menus/settings_scene.hpp"

#include <algorithm>

#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"
#include "scenes/widgets/setting_items.hpp"

namespace sg {
namespace {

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
            switch_item(context, "settings.swap_confirm", &Settings::swap_confirm),
            {"settings.camera", "camera", [&context] { context.navigator.open({Place::Camera}); }}};
}

}  // namespace

SettingsScene::SettingsScene(const Context& cabinet)
    : Screen(cabinet), menu_(cabinet, {240, 112, 800, 52}, setting_items(cabinet)) {}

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
