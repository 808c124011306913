// The scenery behind every screen, which dissolves from one place to the next.
#pragma once

#include <string_view>

#include "engine/canvas.hpp"

namespace sg {

enum class Scenery : std::uint8_t { City, Strongroom, Fairground, Casino, Sanctum, Arena };

// The scenery of a Duel against this opponent.
Scenery scenery_for(std::string_view opponent);

class Backdrop {
public:
    // Dissolves to the new scenery, or switches at once if nothing has been drawn yet.
    void change_to(Scenery wanted);
    void step();
    void draw(Canvas& canvas);

private:
    Scenery shown_ = Scenery::City;
    Scenery coming_ = Scenery::City;
    float seconds_ = 0;
    bool seen_ = false;
};

}  // namespace sg
