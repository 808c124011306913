// Asking for a server's address, and acting on the answer.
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

// Closes the dialog that asked. Nothing is sent to the address until a further press.
inline void take_address(const Context& context, Memos& memos, const std::string& address,
                         AddressUse purpose) {
    memos.set(Memo::Address, address);
    context.navigator.close();
    if (purpose == AddressUse::Join) context.navigator.open(route::RoomCode{});
}

}  // namespace sg
