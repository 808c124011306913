// The rules of Vault, as pure functions of a game.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "core/vault/view.hpp"

namespace sg {

// Why a guess was rejected. A rejected guess does not use an attempt.
enum class Refusal : std::uint8_t { NotANumber, OutOfRange, AlreadyTried };

constexpr std::string_view id_of(Refusal refusal) {
    return std::array{"not_a_number", "out_of_range", "already_tried"}[static_cast<int>(refusal)];
}

// Returns the typed number, or the reason why it is refused. Accepts spaces, leading zeros and full-width
// digits. A huge number gives OutOfRange. Against a liar, any number in the open range may be guessed again.
std::variant<int, Refusal> check_guess(const VaultView& view, std::string_view typed);

// Replays the game's moves, which must all be legal.
VaultView view_of(const VaultGame& game);

}  // namespace sg
