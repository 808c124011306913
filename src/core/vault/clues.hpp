// The hints of the classic game: what each says, and when it is offered.
#pragma once

#include "core/vault/view.hpp"

namespace sg {

bool is_prime(int number);
// Returns how close the guess is to the secret, from 0 to 10.
int heat_of(int guess, int secret, Range whole);

// Opens the clue, and computes its content from the current state of the game.
void unseal(VaultView& view, Clue clue, int secret);
// Sets the heat of the latest guess, if the Heat clue is open.
void update_heat(VaultView& view, int secret);
// Fills in the free hints, and the state of each unopened clue.
void offer_hints(VaultView& view);

}  // namespace sg
