// What draw-svg does before it reads a player's file. Each port that builds the program implements it.
#pragma once

namespace sg {

// Puts this process under the limits of Drawing, and readies standard output for pixels.
void prepare_to_draw();

}  // namespace sg
