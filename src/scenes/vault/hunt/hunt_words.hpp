// What the Oracle says about its plans in Set the safe.
#pragma once

#include <string>

#include "core/vault/hunt/hunter.hpp"
#include "text/catalogue.hpp"

namespace sg {

std::string remark_text(const Catalogue& text, const HuntRemark& remark);
// Names the hunches behind an opened plan. If the remark backs the heaviest, gives that hunch and the remark.
std::string bet_text(const Catalogue& text, std::span<const Hunch> hunches,
                     const std::optional<HuntRemark>& remark);
// Names the habit that weighs most in the sealed plan.
std::string watching_text(const Catalogue& text, PickHabit habit);

}  // namespace sg
