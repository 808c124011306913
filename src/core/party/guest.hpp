// The people who play on this machine, each with a name, a face and a colour.
#pragma once

#include "core/versus/bout.hpp"

namespace sg {

struct Guest {
    static constexpr std::size_t most = 16;

    GuestId id = 0;
    std::string name;
    GuestLook look;
    bool here = true;      // takes turns, and is entered in tournaments
    bool removed = false;  // off the guest list, but still named in the games that they played

    Entrant entrant() const { return {name, "", id, look}; }
    bool operator==(const Guest&) const = default;
};

// Returns the guest with this id, or null.
const Guest* find_guest(std::span<const Guest> guests, GuestId id);
// Returns the guest, with a number after the name if another guest has the same name.
Guest named_apart(Guest guest, std::span<const Guest> guests);
// Returns a guest with no id yet, a name that no other guest has, and the least used face and colour.
Guest newcomer(const std::string& name, std::span<const Guest> guests);
// Numbers the people who share a name, and gives a face and a colour to each who has none.
void tell_apart(std::span<Entrant> entrants);

}  // namespace sg
