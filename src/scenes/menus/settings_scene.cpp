#include "scenes/menus/settings_scene.hpp"

#include "scenes/widgets/setting_items.hpp"

namespace sg {
SettingsScene::SettingsScene(const Context& ctx, Preferences& preferences, LiveVault& vault)
    : Screen(ctx), tabs_(ctx, {"settings.general", "settings.access", "settings.controls"}, 232) {
    std::vector<MenuItem> general = setting_items(ctx, preferences, SettingsPage::General);
    general.push_back(open_item(ctx, "settings.profiles", "person", route::Profiles{}));
    general.push_back(open_item(ctx, "settings.history", "book", route::History{}));

    std::vector<MenuItem> access = setting_items(ctx, preferences, SettingsPage::Access);
    access.push_back(vault_switch(ctx, vault, "settings.timers", &VaultOptions::countdown));

    std::vector<MenuItem> controls = setting_items(ctx, preferences, SettingsPage::Controls);
    controls.insert(controls.begin(), open_item(ctx, "settings.remap", "pad", route::Remap{}));
    controls.push_back(open_item(ctx, "settings.camera", "camera", route::Camera{}));

    for (const auto& items : {general, access, controls})
        menus_.emplace_back(ctx, Rect{240, 122, 800, 56}, items);
}

std::vector<Hint> SettingsScene::hints() const {
    const bool opens = !menus_[tabs_.current()].focused().icon.empty();
    return {opens ? Hint{Action::Confirm, "hint.select"} : Hint{Action::Right, "hint.change"},
            {Action::NextTab, "hint.next_page"},
            {Action::Back, "hint.back"}};
}

TouchNeeds SettingsScene::touch_needs() const {
    const Menu& menu = menus_[tabs_.current()];
    return {.slider = menu.slider(), .words = context.text(menu.focused().label_id + "_about")};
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
    constexpr Rect explanation{240, 580, 800, 72};
    const Menu& menu = menus_[tabs_.current()];
    draw_heading(canvas, context.text("menu.settings"));
    tabs_.draw(canvas);
    const Layer layer(canvas, tabs_.arrival());
    menu.draw(canvas);
    canvas.panel(explanation, {theme::ground, theme::raised});
    draw_icon(canvas, "info", {explanation.x + 36, explanation.centre().y}, 28, theme::gold);
    draw_paragraph(canvas, context.text(menu.focused().label_id + "_about"),
                   {explanation.x + 68, explanation.y, explanation.w - 84, explanation.h},
                   caption(theme::ink));
}

}  // namespace sg
