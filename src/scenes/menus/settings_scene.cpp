#include "scenes/menus/settings_scene.hpp"

#include "scenes/widgets/labels.hpp"
#include "scenes/widgets/setting_items.hpp"

namespace sg {
namespace {

MenuItem link_item(const Context& context, const char* label_id, std::string_view icon, const Route& to) {
    return {label_id, icon, [&context, to] { context.navigator.open(to); }};
}

std::vector<MenuItem> general_items(const Context& context, Preferences& preferences) {
    std::vector<MenuItem> items = setting_items(context, preferences, SettingsPage::General);
    items.push_back(link_item(context, "settings.profiles", "person", route::Profiles{}));
    items.push_back(link_item(context, "settings.history", "book", route::History{}));
    return items;
}

std::vector<MenuItem> access_items(const Context& context, Preferences& preferences, LiveVault& vault) {
    std::vector<MenuItem> items = setting_items(context, preferences, SettingsPage::Access);
    items.push_back(vault_switch(context, vault, "settings.timers", &VaultOptions::countdown));
    return items;
}

std::vector<MenuItem> control_items(const Context& context, Preferences& preferences) {
    std::vector<MenuItem> items = setting_items(context, preferences, SettingsPage::Controls);
    items.insert(items.begin(), link_item(context, "settings.remap", "pad", route::Remap{}));
    items.push_back(link_item(context, "settings.camera", "camera", route::Camera{}));
    return items;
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
