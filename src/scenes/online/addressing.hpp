// Asks the player for a server's address, and handles the answer.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

// Opens the list of known servers, or the keypad if the list is empty.
inline void ask_for_address(const Context& context, Memos& memos, AddressUse purpose) {
    if (memos.servers().empty())
        context.navigator.open(route::Address{purpose});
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

}  // namespace sg
