#include "scenes/online/servers_scene.hpp"

#include "scenes/online/addressing.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr float servers_head_height = 126;
constexpr float server_row_height = 48;
constexpr int rows_after_servers = 3;

Rect servers_panel(std::size_t servers) {
    const float rows = (server_row_height + 8) * (real(servers) + rows_after_servers);
    return Rect::around({stage.w / 2, 338}, 820, servers_head_height + rows + theme::padding);
}

}  // namespace

ServersScene::ServersScene(const Context& ctx, Memos& memos, AddressUse purpose)
    : Screen(ctx),
      memos_(memos),
      panel_(servers_panel(memos.servers().size())),
      menu_(ctx, {panel_.x + 32, panel_.y + servers_head_height, panel_.w - 64, server_row_height},
            items(purpose)) {}

std::vector<MenuItem> ServersScene::items(AddressUse purpose) const {
    const auto to_keypad = [this, purpose](const std::string& text) {
        return [this, keypad = route::Address{purpose, text}] {
            context.navigator.close();
            context.navigator.open(keypad);
        };
    };
    const auto forget = [this] {
        memos_.forget_servers();
        context.navigator.close();
    };
    const std::vector<std::string> servers = memos_.servers();
    std::vector<MenuItem> items;
    items.reserve(servers.size() + rows_after_servers);
    for (const std::string& address : servers)
        items.push_back(
            {.icon = "globe",
             .activate = [this, address, purpose] { take_address(context, memos_, address, purpose); },
             .value = [address] { return address; }});
    items.push_back({"servers.add", "plus", to_keypad("")});
    items.push_back({"servers.edit", "pen", to_keypad(servers.empty() ? "" : servers.front())});
    items.push_back({"servers.forget", "erase", forget});
    return items;
}

void ServersScene::handle(const Input& input) {
    if (input.action == Action::Back)
        context.go_back();
    else
        menu_.handle(input);
}

void ServersScene::draw(Canvas& canvas) const {
    canvas.panel(panel_, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    canvas.text(context.text("entry.heading.address"), {stage.w / 2, panel_.y + 50},
                neon(theme::heading, theme::gold));
    canvas.text(context.text("servers.about"), {stage.w / 2, panel_.y + 98},
                caption(theme::muted, Align::Centre));
    menu_.draw(canvas);
}

}  // namespace sg
