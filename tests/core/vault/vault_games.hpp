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
    return with_guesses({.terms = {.law = liar_law, .attempts = 11}, .secret = secret, .lie_on = lie_on},
                        guesses);
}

inline constexpr Law alarm_law = *law_named("alarm");
inline constexpr Law echo_law = *law_named("echo");
inline constexpr Law toll_law = *law_named("toll");
inline constexpr Law runner_law = *law_named("runner");

// A game on 1-100. `attempts` is the purse under a toll.
inline VaultGame game_under(const Law& law, int attempts, int secret, const std::vector<int>& guesses) {
    return with_guesses({.terms = {.law = law, .attempts = attempts}, .secret = secret}, guesses);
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
