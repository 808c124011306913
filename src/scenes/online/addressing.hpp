// Asks the player for a server's address, and handles the answer.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/profile/memos.hpp"

namespace sg {

// Opens the list of known servers, or the keypad if the list is empty.
inline void ask_for_address(const Context& context, Memos& memos, AddressUse purpose) {
    if (memos.servers().empty())
        context.navigator.open(
            route::Address{purpose, context.page != nullptr ? context.page->server() : ""});
    else
        context.navigator.open(route::Servers{purpose});
}

// Saves the address and closes the dialog. To join, it then asks for the room code; it does not connect yet.
inline void take_address(const Context& context, Memos& memos, const std::string& address,
                         AddressUse purpose) {
    memos.set(Memo::Address, address);
    context.navigator.close();
    if (purpose == AddressUse::Join) context.navigator.open(route::RoomCode{});
}

// The parts of a dialog that lists addresses.

inline constexpr float address_list_head = 126;
inline constexpr float address_row_height = 48;

inline Rect address_list_panel(std::size_t rows) {
    return Rect::around({stage.w / 2, 338}, 820,
                        address_list_head + (address_row_height + 8) * real(rows) + theme::padding);
}

inline Rect first_address_row(Rect panel) {
    return {panel.x + 32, panel.y + address_list_head, panel.w - 64, address_row_height};
}

inline std::vector<MenuItem> address_items(const Context& context, Memos& memos,
                                           const std::vector<std::string>& addresses, std::string_view icon,
                                           AddressUse purpose) {
    std::vector<MenuItem> items;
    items.reserve(addresses.size());
    for (const std::string& address : addresses)
        items.push_back({.icon = icon,
                         .activate = [&context, &memos, address,
                                      purpose] { take_address(context, memos, address, purpose); },
                         .value = [address] { return address; }});
    return items;
}

inline void draw_address_list(Canvas& canvas, Rect panel, std::string_view heading, std::string_view about) {
    canvas.panel(panel, dialog_panel(theme::gold));
    canvas.text(heading, {stage.w / 2, panel.y + 50}, neon(theme::heading, theme::gold));
    canvas.text(about, {stage.w / 2, panel.y + 98}, caption(theme::muted, Align::Centre));
}

}  // namespace sg
