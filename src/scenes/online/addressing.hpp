// The way to a server's address, by list or by keypad, and on from it.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

// The list, or the keypad if there is nothing to list.
inline void ask_for_address(const Context& context, Memos& memos, AddressUse purpose) {
    if (memos.servers().empty())
        context.navigator.open(route::Address{purpose});
    else
        context.navigator.open(route::Servers{purpose});
}

// Closes the dialog that asked. Nothing is sent to the address until a further press.
inline void take_address(const Context& context, Memos& memos, const std::string& address,
                         AddressUse purpose) {
    memos.set(Memo::Address, address);
    context.navigator.close();
    if (purpose == AddressUse::Join) context.navigator.open(route::RoomCode{});
}

}  // namespace sg
