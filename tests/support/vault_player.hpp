// Simulated players that finish games of Vault in a real session.
#pragma once

#include "core/vault/solver.hpp"
#include "session/session.hpp"

namespace sg {

enum class VaultPlayer : std::uint8_t { Best, Halving };

inline void play_vault(Session& session, VaultPlayer player, VaultChoice choice,
                       std::string_view heist_safe = {}) {
    LiveVault& vault = session.vault();
    vault.open(choice, heist_safe);
    const VaultView& view = vault.view();
    const Solver solver(view.terms.law, view.terms.range);
    while (!view.over()) {
        const int middle = view.open.midpoint();
        const int halving = middle == view.pending_guess ? middle + 1 : middle;
        const int guess = player == VaultPlayer::Best ? solver.best_guess(position_in(view)) : halving;
        if (vault.guess(std::to_string(guess))) vault.give_up();
        session.settle();
    }
}

// Plays every named law, and the first safes of the heist, both well and badly.
inline void play_every_vault(Session& session) {
    for (const NamedSafe& safe : named_safes)
        for (int game = 0; game < 6; ++game)
            play_vault(session, game % 3 == 2 ? VaultPlayer::Best : VaultPlayer::Halving, {.law = safe.law});
    for (const HeistSafe& safe : session.vault().heist().buildings.at(0).safes) {
        play_vault(session, safe.range.size() < 20 ? VaultPlayer::Best : VaultPlayer::Halving, heist_vault,
                   safe.id);
    }
    session.vault().leave();
}

}  // namespace sg
