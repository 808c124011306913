#include "scenes/menus/settings_scene.hpp"

#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"
#include "scenes/widgets/setting_items.hpp"

namespace sg {
namespace {

MenuItem choice_item(const Context& context, Preferences& preferences, const char* label_id,
                     std::string Settings::* member, const char* group,
                     std::span<const std::string_view> choices) {
    const auto now = [&context, member] { return context.settings.*member; };
    return {.label_id = label_id,
            .value = [=, &context] { return context.text.in(group, now()); },
            .adjust =
                [=, &preferences](int by) {
                    change_setting(preferences, member, std::string(cycled(choices, now(), by)));
                }};
}

MenuItem link_item(const Context& context, const char* label_id, std::string_view icon, const Route& to) {
    return {label_id, icon, [&context, to] { context.navigator.open(to); }};
}

std::vector<MenuItem> general_items(const Context& context, Preferences& preferences) {
    return {slider_item(context, preferences, "settings.music", &Settings::music_volume, 0, 100, 10),
            slider_item(context, preferences, "settings.effects", &Settings::effects_volume, 0, 100, 10),
            switch_item(context, preferences, "settings.fullscreen", &Settings::fullscreen),
            choice_item(context, preferences, "settings.language", &Settings::language, "language",
                        language_choices),
            link_item(context, "settings.profiles", "person", route::Profiles{}),
            link_item(context, "settings.history", "book", route::History{})};
}

std::vector<MenuItem> access_items(const Context& context, Preferences& preferences, LiveVault& vault) {
    return {switch_item(context, preferences, "settings.large_text", &Settings::large_text),
            switch_item(context, preferences, "settings.high_contrast", &Settings::high_contrast),
            switch_item(context, preferences, "settings.reduced_motion", &Settings::reduced_motion),
            switch_item(context, preferences, "settings.shake_and_flash", &Settings::shake_and_flash),
            slider_item(context, preferences, "settings.animation_speed", &Settings::animation_speed, 50, 200,
                        25),
            switch_item(context, preferences, "settings.rumble", &Settings::rumble),
            vault_switch(context, vault, "settings.timers", &VaultOptions::countdown)};
}

std::vector<MenuItem> control_items(const Context& context, Preferences& preferences) {
    return {
        link_item(context, "settings.remap", "pad", route::Remap{}),
        choice_item(context, preferences, "settings.prompts", &Settings::prompts, "prompts", prompt_choices),
        switch_item(context, preferences, "settings.swap_confirm", &Settings::swap_confirm),
        slider_item(context, preferences, "settings.dead_zone", &Settings::dead_zone, 10, 70, 5),
        link_item(context, "settings.camera", "camera", route::Camera{})};
}

}  // namespace

SettingsScene::SettingsScene(const Context& ctx, Preferences& preferences, LiveVault& vault)
    : Screen(ctx), tabs_(ctx, {"settings.general", "settings.access", "settings.controls"}, 232) {
    for (const std::vector<MenuItem>& items :
         {general_items(ctx, preferences), access_items(ctx, preferences, vault),
          control_items(ctx, preferences)})
        menus_.emplace_back(ctx, Rect{240, 122, 800, 56}, items);
}

std::vector<Hint> SettingsScene::hints() const {
    const bool opens = !menus_[tabs_.current()].focused().icon.empty();
    return {opens ? Hint{Action::Confirm, "hint.select"} : Hint{Action::Right, "hint.change"},
            {Action::NextTab, "hint.next_page"},
            {Action::Back, "hint.back"}};
}

void SettingsScene::handle(const Input& input) {
    if (input.action == Action::Back)
        context.go_back();
    else if (!tabs_.handle(input))
        menus_[tabs_.current()].handle(input);
}

void SettingsScene::animate() {
    tabs_.step();
    menus_[tabs_.current()].step();
}

void SettingsScene::draw(Canvas& canvas) const {
    constexpr Rect gloss{240, 580, 800, 72};
    const Menu& menu = menus_[tabs_.current()];
    draw_heading(canvas, context.text("menu.settings"));
    tabs_.draw(canvas);
    const Layer layer(canvas, tabs_.arrival());
    menu.draw(canvas);
    canvas.panel(gloss, {theme::ground, theme::raised});
    draw_icon(canvas, "info", {gloss.x + 36, gloss.centre().y}, 28, theme::gold);
    draw_paragraph(canvas, context.text(menu.focused().label_id + "_about"),
                   {gloss.x + 68, gloss.y, gloss.w - 84, gloss.h}, caption(theme::ink));
}

}  // namespace sg
