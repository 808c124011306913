// The hints of the classic game: what each says, and when it is offered.
#pragma once

#include "core/vault/view.hpp"

namespace sg {

bool is_prime(int number);
// 0 to 10.
int heat_of(int guess, int secret, Range whole);

// Fixes the clue's content as the game now stands.
void unseal(VaultView& view, Clue clue, int secret);
// Gives the latest guess its heat, if that clue is open.
void take_heat(VaultView& view, int secret);
// Fills in the free hints, and the state of each unopened clue.
void offer_hints(VaultView& view);

}  // namespace sg
