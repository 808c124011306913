// The card that states a safe's law during play, beside the trips or coins that are left.
#pragma once

#include "core/vault/view.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg {

void draw_law_card(Canvas& canvas, const Catalogue& text, const VaultView& view);

}  // namespace sg
