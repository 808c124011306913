// The rules of Vault, as pure functions of a game.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "core/vault/view.hpp"

namespace sg {

// Why a guess was turned away. None costs an attempt.
enum class Refusal : std::uint8_t { NotANumber, OutOfRange, AlreadyTried };

// not_a_number, out_of_range, already_tried.
std::string_view id_of(Refusal refusal);

// Takes spaces, leading zeros and full-width digits. A huge number is out of range, not malformed.
// A safe that lies may be asked any number of the open range, tried or not.
std::variant<int, Refusal> check_guess(const VaultView& view, std::string_view typed);

// Replays the moves, which must each have been legal.
VaultView view_of(const VaultGame& game);

}  // namespace sg
