// The rules of Vault, as pure functions of a game.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "core/vault/safe.hpp"
#include "core/vault/view.hpp"

namespace sg {

// Why a guess was rejected. A rejected guess does not use an attempt.
enum class Refusal : std::uint8_t { NotANumber, OutOfRange, AlreadyTried };

constexpr std::string_view id_of(Refusal refusal) {
    return std::array{"not_a_number", "out_of_range", "already_tried"}[static_cast<int>(refusal)];
}

// Returns the typed number, or the reason why it is refused. Accepts spaces, leading zeros and full-width
// digits. A huge number gives OutOfRange. Against a liar or a secret that flees, any number in the open range
// may be guessed again.
std::variant<int, Refusal> check_guess(const VaultView& view, std::string_view typed);

// Plays one legal guess and records it in the view, including whether the answer was a lie. Screens must use
// `view_of` instead, which hides that.
void play_guess(VaultView& view, Safe& safe, int guess);

// Replays the game's moves, which must all be legal. The game must have no `solver_refusal`.
VaultView view_of(const VaultGame& game);

}  // namespace sg
