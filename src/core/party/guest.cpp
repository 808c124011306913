#include "core/party/guest.hpp"

#include <algorithm>

namespace sg {
namespace {

GuestLook least_used_look(std::span<const GuestLook> used) {
    const auto wear = [used](GuestLook look) {
        return std::array{std::ranges::count(used, look),
                          std::ranges::count(used, look.color, &GuestLook::color),
                          std::ranges::count(used, look.face, &GuestLook::face)};
    };
    GuestLook best;
    for (int color = 0; color < GuestLook::colors; ++color)
        for (int face = 0; face < GuestLook::faces; ++face)
            if (wear({face, color}) < wear(best)) best = {face, color};
    return best;
}

}  // namespace

const Guest* find_guest(std::span<const Guest> guests, GuestId id) {
    const auto found = std::ranges::find(guests, id, &Guest::id);
    return found == guests.end() ? nullptr : &*found;
}

Guest named_apart(Guest guest, std::span<const Guest> guests) {
    std::vector<std::string> taken;
    for (const Guest& other : guests)
        if (!other.removed && (guest.id == 0 || other.id != guest.id)) taken.push_back(other.name);
    guest.name = distinct_name(guest.name, taken);
    return guest;
}

Guest newcomer(const std::string& name, std::span<const Guest> guests) {
    std::vector<GuestLook> used;
    for (const Guest& other : guests)
        if (!other.removed) used.push_back(other.look);
    return named_apart({.name = name, .look = least_used_look(used)}, guests);
}

void tell_apart(std::span<Entrant> entrants) {
    std::vector<std::string> taken;
    std::vector<GuestLook> used;
    for (const Entrant& entrant : entrants)
        if (entrant.look) used.push_back(*entrant.look);
    for (Entrant& entrant : entrants) {
        if (!entrant.is_person()) continue;
        entrant.name = taken.emplace_back(distinct_name(entrant.name, taken));
        if (!entrant.look) entrant.look = used.emplace_back(least_used_look(used));
    }
}

}  // namespace sg
