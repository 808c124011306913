// The way to a server's address, by list or by keypad, and on from it.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

// The list, or the keypad if there is nothing to list.
inline void ask_for_address(const Context& context, Addressing purpose) {
    const Place place = context.session.memos().servers().empty() ? Place::NewAddress : Place::Servers;
    context.navigator.open({place, static_cast<int>(purpose)});
}

// Closes the dialog that asked. Nothing is sent to the address until a further press.
inline void take_address(const Context& context, const std::string& address, Addressing purpose) {
    context.session.memos().set(Memo::Address, address);
    context.navigator.close();
    if (purpose == Addressing::Join)
        context.navigator.open({Place::MemoEntry, static_cast<int>(Memo::RoomCode)});
}

}  // namespace sg
