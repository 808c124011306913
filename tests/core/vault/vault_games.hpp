// Vault games for tests, from a secret and a list of guesses.
#pragma once

#include "core/vault/rules.hpp"

namespace sg {

inline constexpr int timed_out = 0;

// Each attempt takes two seconds.
inline VaultGame with_guesses(VaultGame game, const std::vector<int>& guesses) {
    for (const int guess : guesses) {
        game.clock_ms += 2000;
        game.moves.push_back(
            {guess == timed_out ? VaultMove::Kind::Timeout : VaultMove::Kind::Guess, guess, game.clock_ms});
    }
    return game;
}

inline VaultGame classic_game(int secret, const std::vector<int>& guesses, int attempts = 7) {
    return with_guesses({.terms = {.attempts = attempts}, .secret = secret}, guesses);
}

inline VaultGame liar_game(int secret, int lie_on, const std::vector<int>& guesses) {
    return with_guesses(
        {.terms = {.kind = VaultKind::Liar, .attempts = 11}, .secret = secret, .lie_on = lie_on}, guesses);
}

inline VaultGame with_clue(VaultGame game, Clue clue) {
    game.moves.push_back({VaultMove::Kind::OpenClue, static_cast<int>(clue), game.clock_ms});
    return game;
}

inline VaultGame given_up(VaultGame game) {
    game.moves.push_back({VaultMove::Kind::GiveUp, 0, game.clock_ms});
    return game;
}

}  // namespace sg
